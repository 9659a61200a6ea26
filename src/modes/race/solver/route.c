/* Routes are made by cheapest insertion, and improved by taking each target out and inserting it again. */
#include "modes/race/solver/route.h"

#include <string.h>

enum { IMPROVING_PASSES = 4 };

struct planner {
    struct distances *distances;
    struct vec start;
    int first; /* the places before it are settled */
    struct route route;
};

/* From the target before `place` to `target`, as if a target were its middle cell. */
static int leg(const struct planner *planner, int place, int target)
{
    if (place == planner->first)
        return distance_to(planner->distances, target, planner->start);
    const cell_list *cells = &planner->distances->track->target_cells[planner->route.targets[place - 1]];
    return distance_to(planner->distances, target, cells->items[cells->count / 2]);
}

static void insert_at_cheapest(struct planner *planner, int target)
{
    const struct track *track = planner->distances->track;
    const cell_list *cells = &track->target_cells[target];
    struct route *route = &planner->route;
    int best = planner->first, least = INT32_MAX;
    for (int place = planner->first; place <= route->count - track->has_finish; place++) {
        int extra = leg(planner, place, target);
        if (place < route->count)
            extra += distance_to(planner->distances, route->targets[place], cells->items[cells->count / 2]) -
                     leg(planner, place, route->targets[place]);
        if (extra < least) {
            least = extra;
            best = place;
        }
    }
    memmove(&route->targets[best + 1], &route->targets[best], (size_t)(route->count++ - best) * sizeof(int16_t));
    route->targets[best] = (int16_t)target;
}

static void remove_target(struct route *route, int target)
{
    int kept = 0;
    for (int i = 0; i < route->count; i++)
        if (route->targets[i] != target)
            route->targets[kept++] = route->targets[i];
    route->count = kept;
}

struct route route_by_distance(struct distances *distances, const struct car *car)
{
    const struct track *track = distances->track;
    struct planner planner = {distances, car->at, car->progress.taken_count, {0}};
    int movable = track->rules.order == GATES_ANY ? track_finish_target(track) : track->checkpoint_count;
    for (int target = 0; target < track_target_count(track); target++)
        if (progress_has(&car->progress, target))
            planner.route.targets[planner.route.count++] = (int16_t)target;
    for (int target = movable; target < track_target_count(track); target++)
        if (!progress_has(&car->progress, target))
            planner.route.targets[planner.route.count++] = (int16_t)target;
    for (int pass = 0; pass < IMPROVING_PASSES; pass++)
        for (int target = 0; target < movable; target++)
            if (!progress_has(&car->progress, target)) {
                remove_target(&planner.route, target);
                insert_at_cheapest(&planner, target);
            }
    return planner.route;
}

struct route route_of_run(const struct track *track, const car_list *run)
{
    struct route route = {0};
    bool listed[TRACK_MAX_TARGETS] = {0};
    for (int i = 0; i < run->count; i++) {
        const struct progress *progress = &run->items[i].progress;
        bool lap_over = progress->laps_completed > run->items[0].progress.laps_completed;
        for (int target = 0; target < track_target_count(track); target++)
            if (!listed[target] && (lap_over || progress_has(progress, target))) {
                listed[target] = true;
                route.targets[route.count++] = (int16_t)target;
            }
    }
    return route;
}

int route_position(const struct route *route, const struct progress *progress)
{
    int position = 0;
    while (position < route->count && progress_has(progress, route->targets[position]))
        position++;
    return position;
}

bool route_is_free(const struct track *track)
{
    if (track->checkpoint_count)
        return track_finish_target(track) > 1;
    return track->rules.order == GATES_ANY && track->gate_count > 1;
}
