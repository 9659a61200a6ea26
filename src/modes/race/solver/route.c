/* A route is made by inserting each target where it adds least distance. Later passes remove and reinsert each. */
#include "modes/race/solver/route.h"

#include <string.h>

enum { INSERTION_PASSES = 4 };

struct planner {
    struct distances *distances;
    struct vec start;
    int first_free_position; /* the targets before this position have been taken, and cannot be moved */
    struct route route;
};

static struct vec middle_cell(const struct track *track, int target)
{
    const cell_list *cells = &track->target_cells[target];
    return cells->items[cells->count / 2];
}

/* Returns the distance to `target` from the middle cell of the target before `position`, or from the car. */
static int distance_from_previous(const struct planner *planner, int position, int target)
{
    if (position == planner->first_free_position)
        return distance_to(planner->distances, target, planner->start);
    int previous_target = planner->route.targets[position - 1];
    return distance_to(planner->distances, target, middle_cell(planner->distances->track, previous_target));
}

static void insert_at_cheapest(struct planner *planner, int target)
{
    const struct track *track = planner->distances->track;
    struct route *route = &planner->route;
    int last_position = track->has_finish ? route->count - 1 : route->count; /* Nothing goes after the finish. */
    int best_position = planner->first_free_position, least_extra_distance = INT32_MAX;
    for (int position = planner->first_free_position; position <= last_position; position++) {
        int extra_distance = distance_from_previous(planner, position, target);
        if (position < route->count)
            extra_distance += distance_to(planner->distances, route->targets[position], middle_cell(track, target)) -
                              distance_from_previous(planner, position, route->targets[position]);
        if (extra_distance < least_extra_distance) {
            least_extra_distance = extra_distance;
            best_position = position;
        }
    }
    memmove(&route->targets[best_position + 1], &route->targets[best_position],
            (size_t)(route->count - best_position) * sizeof(int16_t));
    route->targets[best_position] = (int16_t)target;
    route->count++;
}

static void remove_target(struct route *route, int target)
{
    int kept_count = 0;
    for (int i = 0; i < route->count; i++)
        if (route->targets[i] != target)
            route->targets[kept_count++] = route->targets[i];
    route->count = kept_count;
}

struct route route_by_distance(struct distances *distances, const struct car *car)
{
    const struct track *track = distances->track;
    struct planner planner = {
        .distances = distances, .start = car->at, .first_free_position = car->progress.taken_count};
    /* Targets below `movable_count` may come in any order: the checkpoints and, with GATES_ANY, the gates. */
    int movable_count = track->rules.order == GATES_ANY ? track_finish_target(track) : track->checkpoint_count;
    for (int target = 0; target < track_target_count(track); target++)
        if (progress_has(&car->progress, target))
            planner.route.targets[planner.route.count++] = (int16_t)target;
    for (int target = movable_count; target < track_target_count(track); target++)
        if (!progress_has(&car->progress, target))
            planner.route.targets[planner.route.count++] = (int16_t)target;
    for (int pass = 0; pass < INSERTION_PASSES; pass++)
        for (int target = 0; target < movable_count; target++)
            if (!progress_has(&car->progress, target)) {
                remove_target(&planner.route, target);
                insert_at_cheapest(&planner, target);
            }
    return planner.route;
}

struct route route_of_run(const struct track *track, const car_list *run)
{
    struct route route = {0};
    bool is_listed[TRACK_MAX_TARGETS] = {0};
    for (int i = 0; i < run->count; i++) {
        const struct progress *progress = &run->items[i].progress;
        bool is_lap_over = progress->laps_completed > run->items[0].progress.laps_completed;
        for (int target = 0; target < track_target_count(track); target++)
            if (!is_listed[target] && (is_lap_over || progress_has(progress, target))) {
                is_listed[target] = true;
                route.targets[route.count++] = (int16_t)target;
            }
    }
    return route;
}

int route_first_untaken_index(const struct route *route, const struct progress *progress)
{
    int position = 0;
    while (position < route->count && progress_has(progress, route->targets[position]))
        position++;
    return position;
}

bool route_has_choice(const struct track *track)
{
    if (track->checkpoint_count)
        return track_finish_target(track) > 1;
    return track->rules.order == GATES_ANY && track->gate_count > 1;
}
