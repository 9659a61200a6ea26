#include "modes/race/ai/claim_choice.h"

#include "base/rng.h"

/* Scores are in quarters of a move, and the lowest score wins. */
enum {
    SHORTLIST_LENGTH = 6, /* how many of the nearest checkpoints are scored */
    QUARTERS_PER_MOVE = 4,
    RIVAL_FIRST_PENALTY = 10,
    NARROW_WIN_BONUS = 5,
    NARROW_WIN_MOVES = 2, /* the greatest lead, in moves, that counts as a narrow win */
    SAME_TARGET_BONUS = 3,
    MAX_ONWARD_SCORE = 8, /* each move on to the next checkpoint scores a quarter, up to this many */
    TIE_BREAK_RANGE = 3   /* the range of the random noise that every driver adds */
};

static struct vec cell_of(const struct track *track, int checkpoint)
{
    return track->target_cells[checkpoint].items[0];
}

/* The checkpoint nearest to a cell, ignoring walls, that is in neither of the sets `taken` and `skipped`; or NO_TARGET.
 * The seed breaks ties, because taking the first in reading order would favour some starts of a symmetric map. */
static int nearest_checkpoint(const struct track *track, struct vec cell, const struct progress *taken,
                              const struct progress *skipped, uint64_t seed)
{
    int nearest = NO_TARGET;
    uint64_t best_rank = UINT64_MAX;
    for (int i = 0; i < track->checkpoint_count; i++) {
        uint64_t distance = (uint64_t)vec_chebyshev(vec_sub(cell_of(track, i), cell));
        uint64_t tie_break = rng_combine(~seed, (uint64_t)i) >> 32, rank = distance << 32 | tie_break;
        if (rank < best_rank && !progress_has(taken, i) && !progress_has(skipped, i)) {
            best_rank = rank;
            nearest = i;
        }
    }
    return nearest;
}

/* By how many moves the seat would beat its quickest rival to a checkpoint. The seat moves first, so 0 is a win. */
static int lead_over_rivals(struct distances *distances, const struct race *race, int seat, int checkpoint,
                            int own_moves)
{
    int lead = DISTANCE_FAR;
    for (int other = 0; other < race->car_count; other++) {
        const struct racer *racer = &race->racers[other];
        if (other != seat && racer->status == RACER_RACING)
            lead = int_min(lead, racer->turns_to_miss + distance_moves_to_land(distances, &racer->car, checkpoint) -
                                     own_moves);
    }
    return lead;
}

static struct claim_choice choice_with_next_target(const struct track *track, const struct progress *taken, int target,
                                                   uint64_t seed)
{
    struct progress only_target = {0};
    progress_set_bit(&only_target, target);
    struct vec cell = cell_of(track, target);
    int next = nearest_checkpoint(track, cell, taken, &only_target, seed), moves = 0;
    if (next != NO_TARGET)
        moves = distance_least_moves(track, vec_chebyshev(vec_sub(cell_of(track, next), cell)), /* speed */ 1);
    return (struct claim_choice){.target = target, .next_target = next, .moves_to_next = moves};
}

struct claim_choice claim_choose(struct distances *distances, const struct race *race, int seat,
                                 const struct skill *skill, uint64_t seed, int last_target,
                                 const struct progress *ruled_out)
{
    const struct track *track = distances->track;
    const struct car *car = &race->racers[seat].car;
    struct claim_choice best = {.target = NO_TARGET, .next_target = NO_TARGET};
    struct progress seen = *ruled_out;
    for (int scored_count = 0, best_score = INT32_MAX; scored_count < SHORTLIST_LENGTH;) {
        int target = nearest_checkpoint(track, vec_add(car->at, car->velocity), &car->progress, &seen, seed);
        if (target == NO_TARGET)
            break;
        progress_set_bit(&seen, target);
        if (distance_to(distances, target, car->at) >= DISTANCE_FAR)
            continue;
        scored_count++;
        struct claim_choice choice = choice_with_next_target(track, &car->progress, target, seed);
        int moves = distance_moves_to_land(distances, car, target);
        int score = QUARTERS_PER_MOVE * moves + int_min(choice.moves_to_next, MAX_ONWARD_SCORE) -
                    (target == last_target ? SAME_TARGET_BONUS : 0);
        score += (int)(rng_combine(seed, (uint64_t)target) % (uint64_t)(TIE_BREAK_RANGE + skill->misjudgement));
        int lead = skill->reads_rivals ? lead_over_rivals(distances, race, seat, target, moves) : DISTANCE_FAR;
        if (lead < 0)
            score += RIVAL_FIRST_PENALTY;
        else if (lead <= NARROW_WIN_MOVES)
            score -= NARROW_WIN_BONUS;
        if (score < best_score) {
            best_score = score;
            best = choice;
        }
    }
    if (skill->lookahead < 2) /* A driver that plans only one move ahead ignores what comes after its target. */
        best.next_target = NO_TARGET;
    return best;
}
