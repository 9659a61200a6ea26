#include "modes/race/ai/briefing.h"

#include <math.h>

enum { ATLAS_MIB = 320, CRUISE = 4, FURTHEST = 4096 };

struct briefing *briefing_new(const struct track *track, const struct car *from, uint64_t seed)
{
    struct briefing *briefing = mem_zeroed(1, sizeof *briefing);
    struct solve_options options = SOLVE_DEFAULTS;
    options.seed = seed;
    briefing->track = briefing->distances.track = track;
    briefing->from = from ? *from : (struct car){.at = track->starts.items[0]};
    briefing->solver = solver_new(track, from, &options, SOLVER_BRISK);
    return briefing;
}

void briefing_free(struct briefing *briefing)
{
    if (!briefing)
        return;
    solver_free(briefing->solver);
    distances_free(&briefing->distances);
    free(briefing);
}

static int cruising_time(const struct track *track, int cells)
{
    int speed = track->rules.max_speed ? int_min(CRUISE, track->rules.max_speed) : CRUISE;
    return int_min(cells, FURTHEST) * MOVE_PARTS / speed;
}

/* Gates in a fixed order are measured all the way round, which makes for smooth lines through them. */
static int cells_to(struct briefing *briefing, int target, struct vec at)
{
    const struct track *track = briefing->track;
    bool onward = !track->checkpoints && track->rules.order == GATES_NUMBERED;
    return (onward ? distance_onward : distance_to)(&briefing->distances, target, at);
}

/* Generous, so that taking a target never looks like a step back. */
static int leg_time(struct briefing *briefing, int from, int to)
{
    const struct track *track = briefing->track;
    int cells = 0;
    for (int i = 0; i < track->cells[from].count; i++)
        cells = int_max(cells, cells_to(briefing, to, track->cells[from].items[i]));
    int time = cruising_time(track, cells);
    if (to < track->checkpoints)
        time =
            int_max(time, (int)(2 * MOVE_PARTS * sqrt((double)int_min(cells, FURTHEST) / track->rules.acceleration)));
    return time + MOVE_PARTS / CRUISE;
}

static void time_route(struct briefing *briefing)
{
    const struct track *track = briefing->track;
    const struct route *route = &briefing->route;
    bool onward = !track->checkpoints && track->rules.order == GATES_NUMBERED;
    for (int i = route->count - 2; i >= 0; i--)
        briefing->beyond[i] =
            briefing->beyond[i + 1] +
            (onward ? MOVE_PARTS / CRUISE : leg_time(briefing, route->targets[i], route->targets[i + 1]));
    briefing->lap = briefing->beyond[0] + leg_time(briefing, route->targets[route->count - 1], route->targets[0]);
    briefing->lap = int_min(briefing->lap, INT32_MAX / 4 / track->rules.laps);
}

static int route_length(struct briefing *briefing, const struct route *route)
{
    struct vec at = briefing->from.at;
    int cells = 0;
    for (int i = 0; i < route->count; i++) {
        cells += distance_to(&briefing->distances, route->targets[i], at);
        at = briefing->track->cells[route->targets[i]].items[0];
    }
    return cells;
}

/* Of the routes that take a run of checkpoints backward, the shortest on the map. */
static void vary_route(struct briefing *briefing)
{
    enum { LONGEST_RUN = 16 };
    const struct route best = briefing->route;
    int least = INT32_MAX, checkpoints = briefing->track->checkpoints;
    for (int first = 0; first < best.count; first++)
        for (int last = first; last < int_min(best.count, first + LONGEST_RUN) && best.targets[last] < checkpoints;
             last++) {
            struct route route = best;
            for (int i = first; i <= last; i++)
                route.targets[i] = best.targets[first + last - i];
            int cells = last > first ? route_length(briefing, &route) : INT32_MAX;
            if (cells < least) {
                least = cells;
                briefing->route = route;
            }
        }
}

bool briefing_advance(struct briefing *briefing, int64_t nodes)
{
    if (briefing->ready || !solver_advance(briefing->solver, nodes))
        return briefing->ready;
    const car_list *run = solver_run(briefing->solver);
    briefing->route =
        run->count ? route_of_run(briefing->track, run) : route_by_distance(&briefing->distances, &briefing->from);
    if (briefing->contrary)
        vary_route(briefing);
    briefing->atlas = solver_atlas(briefing->solver, &briefing->exact);
    if (briefing->atlas)
        briefing->cached_stages = atlas_set_cache(briefing->atlas, ATLAS_MIB * MIB);
    time_route(briefing);
    briefing->ready = true;
    return true;
}

int briefing_guess(struct briefing *briefing, const struct car *car)
{
    const struct track *track = briefing->track;
    if (progress_is_complete(track, &car->progress))
        return 0;
    int position = route_position(&briefing->route, &car->progress), target = briefing->route.targets[position];
    int time = cruising_time(track, cells_to(briefing, target, car->at));
    if (target < track->checkpoints)
        time = time / 4 + distance_landing_turn(&briefing->distances, car, target) * MOVE_PARTS;
    return 1 + time + briefing->beyond[position] + (track->rules.laps - 1 - car->progress.laps) * briefing->lap;
}
