#include "modes/race/ai/claim_choice.h"

#include "base/rng.h"

/* Scores are in quarters of a move. */
enum {
    SHORTLIST = 6,
    QUARTERS = 4,
    LOST_RACE = 10,
    NARROW_WIN = 5,
    NARROW_MOVES = 2,
    LOYALTY = 3,
    LONGEST_LEG = 8,
    TIE_BREAKS = 3
};

static struct vec cell_of(const struct track *track, int checkpoint)
{
    return track->cells[checkpoint].items[0];
}

/* The nearest checkpoint to a cell, as the crow flies, of those that are in neither set. Ties go by the seed: to take
 * the first in reading order would favour some starts of a symmetric map. */
static int nearest_checkpoint(const struct track *track, struct vec at, const struct progress *taken,
                              const struct progress *skipped, uint64_t seed)
{
    int nearest = NO_TARGET;
    uint64_t least = UINT64_MAX;
    for (int i = 0; i < track->checkpoints; i++) {
        uint64_t rank =
            (uint64_t)vec_span(vec_sub(cell_of(track, i), at)) << 32 | rng_combine(~seed, (uint64_t)i) >> 32;
        if (rank < least && !progress_has(taken, i) && !progress_has(skipped, i)) {
            least = rank;
            nearest = i;
        }
    }
    return nearest;
}

/* By how many moves the seat would beat the quickest of its rivals to a checkpoint. It moves first, so 0 is a win. */
static int lead_to(struct distances *distances, const struct race *race, int seat, int checkpoint, int own_moves)
{
    int lead = DISTANCE_FAR;
    for (int other = 0; other < race->count; other++) {
        const struct racer *racer = &race->racers[other];
        if (other != seat && racer->status == RACER_RACING)
            lead = int_min(lead, racer->turns_to_miss + distance_landing_turn(distances, &racer->car, checkpoint) -
                                     own_moves);
    }
    return lead;
}

static struct claim_choice with_next(const struct track *track, const struct progress *taken, int target, uint64_t seed)
{
    struct progress itself = {0};
    progress_add(&itself, target);
    struct claim_choice choice = {target, nearest_checkpoint(track, cell_of(track, target), taken, &itself, seed), 0};
    if (choice.next != NO_TARGET)
        choice.leg = distance_moves(track, vec_span(vec_sub(cell_of(track, choice.next), cell_of(track, target))), 1);
    return choice;
}

struct claim_choice claim_choose(struct distances *distances, const struct race *race, int seat,
                                 const struct skill *skill, uint64_t seed, int last_target,
                                 const struct progress *ruled_out)
{
    const struct track *track = distances->track;
    const struct car *car = &race->racers[seat].car;
    struct claim_choice best = {NO_TARGET, NO_TARGET, 0};
    struct progress seen = *ruled_out;
    for (int listed = 0, least = INT32_MAX; listed < SHORTLIST;) {
        int target = nearest_checkpoint(track, vec_add(car->at, car->velocity), &car->progress, &seen, seed);
        if (target == NO_TARGET)
            break;
        progress_add(&seen, target);
        if (distance_to(distances, target, car->at) >= DISTANCE_FAR)
            continue;
        listed++;
        struct claim_choice choice = with_next(track, &car->progress, target, seed);
        int moves = distance_landing_turn(distances, car, target);
        int score = QUARTERS * moves + int_min(choice.leg, LONGEST_LEG) - (target == last_target ? LOYALTY : 0);
        score += (int)(rng_combine(seed, (uint64_t)target) % (uint64_t)(TIE_BREAKS + skill->misjudgement));
        int lead = skill->reads_rivals ? lead_to(distances, race, seat, target, moves) : DISTANCE_FAR;
        if (lead < 0)
            score += LOST_RACE;
        else if (lead <= NARROW_MOVES)
            score -= NARROW_WIN;
        if (score < least) {
            least = score;
            best = choice;
        }
    }
    if (skill->lookahead < 2)
        best.next = NO_TARGET;
    return best;
}
