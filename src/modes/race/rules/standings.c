#include "modes/race/rules/standings.h"

/* Every car has one turn a round, so its move count gives the round in which it finished. Within a round, the car that
 * needed the smaller fraction of its last move is ahead. The fractions are compared by cross-multiplying. */
static bool finished_ahead(const struct racer *a, const struct racer *b)
{
    if (a->status != RACER_FINISHED)
        return false;
    if (a->move_count != b->move_count)
        return a->move_count < b->move_count;
    int margin = b->finish.cells_needed * a->finish.cells_in_move - a->finish.cells_needed * b->finish.cells_in_move;
    if (margin != 0)
        return margin > 0;
    return a->finish.turn < b->finish.turn; /* both are 0 if the rules allow dead heats */
}

/* In a claim rally each checkpoint goes to the first car that lands on it, and the car with the most leads. Of two cars
 * with equally many, the car that reached that number first is ahead. */
static bool leads_in_claim_rally(const struct racer *a, const struct racer *b)
{
    if (a->status == RACER_RESIGNED || b->status == RACER_RESIGNED)
        return a->status != RACER_RESIGNED;
    if (a->claimed_count != b->claimed_count)
        return a->claimed_count > b->claimed_count;
    return a->total_at_last_claim < b->total_at_last_claim;
}

int standings_final_place(const struct race *race, int seat)
{
    const struct racer *racer = &race->racers[seat];
    if (racer->status != RACER_FINISHED)
        return 0;
    int place = 1;
    for (const struct racer *other = race->racers; other < race->racers + race->car_count; other++)
        if (race->is_claim_rally ? leads_in_claim_rally(other, racer) : finished_ahead(other, racer))
            place++;
    return place;
}

bool standings_is_photo_finish(const struct race *race)
{
    int fewest_moves = INT32_MAX, tied_count = 0;
    for (const struct racer *racer = race->racers; racer < race->racers + race->car_count; racer++) {
        if (racer->status != RACER_FINISHED || racer->move_count > fewest_moves)
            continue;
        tied_count = racer->move_count == fewest_moves ? tied_count + 1 : 1;
        fewest_moves = racer->move_count;
    }
    return tied_count > 1 && !race->is_claim_rally;
}

int standings_distance(const struct track *track, const struct car *car)
{
    int nearest = INT32_MAX;
    for (int target = 0; target < track_target_count(track); target++)
        if (progress_can_take(track, &car->progress, target))
            nearest = int_min(nearest, track_distance(track, target, car->at));
    return nearest;
}

int64_t standings_progress(const struct track *track, const struct car *car)
{
    return ((int64_t)progress_total(track, &car->progress) << 32) - standings_distance(track, car);
}

static bool is_ahead(const struct track *track, const struct race *race, int seat, int other)
{
    const struct racer *a = &race->racers[seat], *b = &race->racers[other];
    if (race->is_claim_rally)
        return leads_in_claim_rally(a, b);
    if (a->status == RACER_FINISHED || b->status == RACER_FINISHED)
        return b->status != RACER_FINISHED || finished_ahead(a, b);
    if (a->status != RACER_RACING || b->status != RACER_RACING)
        return a->status == RACER_RACING;
    return standings_progress(track, &a->car) > standings_progress(track, &b->car);
}

void standings_sort(const struct track *track, const struct race *race, int order[MAX_SEATS])
{
    for (int i = 1; i < race->car_count; i++) {
        int seat = order[i], slot = i;
        for (; slot && is_ahead(track, race, seat, order[slot - 1]); slot--)
            order[slot] = order[slot - 1];
        order[slot] = seat;
    }
}
