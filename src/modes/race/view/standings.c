#include "modes/race/view/standings.h"

#include "modes/race/solver/estimate.h"

enum { CAMERA_LOYALTY = 4 /* cells by which another fight must be closer to draw the camera away */ };

/* A sort key that is less for the car further ahead: by the place if it has finished, then by the targets taken, then
 * by the distance to the nearest target that it may take next. */
static int64_t standing_key(struct distances *distances, const struct race *race, int seat)
{
    const struct track *track = distances->track;
    const struct racer *racer = &race->racers[seat];
    if (racer->status != RACER_RACING)
        return racer->status == RACER_FINISHED ? INT64_MIN + race_place(race, seat) : INT64_MAX;
    int nearest = DISTANCE_FAR;
    for (int target = 0; target < track_targets(track); target++)
        if (progress_is_open(track, &racer->car.progress, target))
            nearest = int_min(nearest, distance_to(distances, target, racer->car.at));
    return nearest - (int64_t)progress_total(track, &racer->car.progress) * 2 * DISTANCE_FAR;
}

void standings_sort(struct distances *distances, const struct race *race, int order[MAX_SEATS])
{
    for (int i = 1; i < race->count; i++) {
        int seat = order[i], at = i;
        for (; at && standing_key(distances, race, order[at - 1]) > standing_key(distances, race, seat); at--)
            order[at] = order[at - 1];
        order[at] = seat;
    }
}

void standings_rank(struct distances *distances, const struct race *race, int order[MAX_SEATS])
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        order[seat] = seat;
    standings_sort(distances, race, order);
}

int standings_gap(struct distances *distances, const struct car *behind, const struct car *ahead)
{
    return int_clamp(estimate_cells(distances, behind) - estimate_cells(distances, ahead), 0, 999);
}

int standings_closest_fight(struct distances *distances, const struct race *race, int favourite)
{
    int order[MAX_SEATS], best = NOBODY, least = INT32_MAX;
    standings_rank(distances, race, order);
    for (int i = 0; i < race->count; i++) {
        const struct racer *racer = &race->racers[order[i]], *ahead = &race->racers[order[int_max(0, i - 1)]];
        if (racer->status != RACER_RACING)
            continue;
        int gap = i && ahead->status == RACER_RACING ? vec_span(vec_sub(ahead->car.at, racer->car.at)) + i
                                                     : GRID_MAX_SIDE + i;
        gap -= order[i] == favourite ? CAMERA_LOYALTY : 0;
        if (gap < least) {
            least = gap;
            best = order[i];
        }
    }
    return best == NOBODY ? order[0] : best;
}
