#include "modes/race/rules/standings.h"

/* Every car has one turn a round, so its moves tell the round in which it finished. Within a round, the car that needed
 * the smaller fraction of its last move is ahead. */
static bool finished_ahead(const struct racer *a, const struct racer *b)
{
    if (a->status != RACER_FINISHED)
        return false;
    if (a->moves != b->moves)
        return a->moves < b->moves;
    int margin = b->finish.cell * a->finish.cells - a->finish.cell * b->finish.cells;
    return margin ? margin > 0 : a->finish.turn < b->finish.turn;
}

/* Of two cars that hold as many checkpoints, the one that got to that number first is ahead. */
static bool has_claimed_more(const struct racer *a, const struct racer *b)
{
    if (a->status == RACER_RESIGNED || b->status == RACER_RESIGNED)
        return a->status != RACER_RESIGNED;
    return a->claimed != b->claimed ? a->claimed > b->claimed : a->last_claim < b->last_claim;
}

int race_place(const struct race *race, int seat)
{
    const struct racer *racer = &race->racers[seat];
    if (racer->status != RACER_FINISHED)
        return 0;
    int place = 1;
    for (const struct racer *other = race->racers; other < race->racers + race->count; other++)
        if (race->claim ? has_claimed_more(other, racer) : finished_ahead(other, racer))
            place++;
    return place;
}

bool standings_is_photo_finish(const struct race *race)
{
    int fewest = INT32_MAX, cars = 0;
    for (const struct racer *racer = race->racers; racer < race->racers + race->count; racer++) {
        if (racer->status != RACER_FINISHED || racer->moves > fewest)
            continue;
        cars = racer->moves == fewest ? cars + 1 : 1;
        fewest = racer->moves;
    }
    return cars > 1 && !race->claim;
}

int standings_distance(const struct track *track, const struct car *car)
{
    int nearest = INT32_MAX;
    for (int target = 0; target < track_targets(track); target++)
        if (progress_is_open(track, &car->progress, target))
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
    if (race->claim)
        return has_claimed_more(a, b);
    if (a->status == RACER_FINISHED || b->status == RACER_FINISHED)
        return b->status != RACER_FINISHED || finished_ahead(a, b);
    if (a->status != RACER_RACING || b->status != RACER_RACING)
        return a->status == RACER_RACING;
    return standings_progress(track, &a->car) > standings_progress(track, &b->car);
}

void standings_sort(const struct track *track, const struct race *race, int order[MAX_SEATS])
{
    for (int i = 1; i < race->count; i++) {
        int seat = order[i], at = i;
        for (; at && is_ahead(track, race, seat, order[at - 1]); at--)
            order[at] = order[at - 1];
        order[at] = seat;
    }
}
