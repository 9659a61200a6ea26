#include "modes/race/ai/track_analysis.h"

#include <math.h>

/* Estimates assume a steady speed, and cap distances so that their sums cannot overflow. */
enum { CRUISING_SPEED = 4, TIME_PER_CELL = MOVE_PARTS / CRUISING_SPEED, MAX_DISTANCE = 4096 };
enum { MAX_RACE_TIME = INT32_MAX / 4, TABLE_CACHE_MIB = 320 };

struct track_analysis *track_analysis_new(const struct track *track, const struct car *from, uint64_t seed)
{
    struct track_analysis *analysis = mem_zeroed(1, sizeof *analysis);
    struct solve_options options = SOLVE_DEFAULTS;
    options.seed = seed;
    analysis->track = analysis->distances.track = track;
    analysis->from = from ? *from : (struct car){.at = track->starts.items[0]};
    analysis->solver = solver_new(track, from, &options, SOLVER_QUICK);
    return analysis;
}

void track_analysis_free(struct track_analysis *analysis)
{
    if (!analysis)
        return;
    solver_free(analysis->solver);
    distances_free(&analysis->distances);
    free(analysis);
}

static int cruising_time(const struct track *track, int distance)
{
    int speed = track->rules.max_speed ? int_min(CRUISING_SPEED, track->rules.max_speed) : CRUISING_SPEED;
    return int_min(distance, MAX_DISTANCE) * MOVE_PARTS / speed;
}

/* Where the targets have a fixed order, a distance is measured through the target to the end of the lap, which gives
 * smooth paths through the gates. Such a distance includes the later targets, so each adds only a token time. */
static bool measures_to_lap_end(const struct track *track)
{
    return !track->checkpoint_count && track->rules.order == GATES_NUMBERED;
}

static int distance_to_target(struct track_analysis *analysis, int target, struct vec cell)
{
    if (measures_to_lap_end(analysis->track))
        return distance_onward(&analysis->distances, target, cell);
    return distance_to(&analysis->distances, target, cell);
}

/* Overestimates the time between two targets, so that taking a target never looks like a step back. */
static int leg_time(struct track_analysis *analysis, int from, int to)
{
    const struct track *track = analysis->track;
    int distance = 0;
    for (int i = 0; i < track->target_cells[from].count; i++)
        distance = int_max(distance, distance_to_target(analysis, to, track->target_cells[from].items[i]));
    int time = cruising_time(track, distance);
    if (to < track->checkpoint_count) /* allow time to drive from rest to rest, since the car must land there */
        time = int_max(
            time, (int)(2 * MOVE_PARTS * sqrt((double)int_min(distance, MAX_DISTANCE) / track->rules.acceleration)));
    return time + TIME_PER_CELL;
}

static void compute_route_times(struct track_analysis *analysis)
{
    const struct track *track = analysis->track;
    const struct route *route = &analysis->route;
    for (int i = route->count - 2; i >= 0; i--)
        analysis->time_after[i] =
            analysis->time_after[i + 1] +
            (measures_to_lap_end(track) ? TIME_PER_CELL : leg_time(analysis, route->targets[i], route->targets[i + 1]));
    analysis->lap_time =
        analysis->time_after[0] + leg_time(analysis, route->targets[route->count - 1], route->targets[0]);
    analysis->lap_time = int_min(analysis->lap_time, MAX_RACE_TIME / track->rules.laps);
}

static int route_length(struct track_analysis *analysis, const struct route *route)
{
    struct vec cell = analysis->from.at;
    int distance = 0;
    for (int i = 0; i < route->count; i++) {
        distance += distance_to(&analysis->distances, route->targets[i], cell);
        cell = analysis->track->target_cells[route->targets[i]].items[0];
    }
    return distance;
}

/* Replaces the route by the shortest of its 2-opt variants, each of which reverses two or more checkpoints in a row. */
static void vary_route(struct track_analysis *analysis)
{
    enum { MAX_REVERSED_COUNT = 16 };
    const struct route old = analysis->route;
    int best_distance = INT32_MAX, checkpoint_count = analysis->track->checkpoint_count;
    for (int first = 0; first < old.count; first++)
        for (int last = first;
             last < int_min(old.count, first + MAX_REVERSED_COUNT) && old.targets[last] < checkpoint_count; last++) {
            struct route route = old;
            for (int i = first; i <= last; i++)
                route.targets[i] = old.targets[first + last - i];
            int distance = last > first ? route_length(analysis, &route) : INT32_MAX;
            if (distance < best_distance) {
                best_distance = distance;
                analysis->route = route;
            }
        }
}

bool track_analysis_advance(struct track_analysis *analysis, int64_t nodes)
{
    if (analysis->is_ready || !solver_advance(analysis->solver, nodes))
        return analysis->is_ready;
    if (!distances_prepare(&analysis->distances, nodes * DISTANCE_CELLS_PER_NODE))
        return false;
    const car_list *best_path = solver_best_run(analysis->solver);
    analysis->route = best_path->count ? route_of_run(analysis->track, best_path)
                                       : route_by_distance(&analysis->distances, &analysis->from);
    if (analysis->varies_route)
        vary_route(analysis);
    analysis->cost_to_go = solver_cost_to_go(analysis->solver, &analysis->is_exact);
    if (analysis->cost_to_go)
        analysis->cached_stage_count = cost_to_go_set_cache(analysis->cost_to_go, TABLE_CACHE_MIB * MIB);
    compute_route_times(analysis);
    analysis->is_ready = true;
    return true;
}

int track_analysis_estimate(struct track_analysis *analysis, const struct car *car)
{
    const struct track *track = analysis->track;
    if (progress_is_complete(track, &car->progress))
        return 0;
    int route_index = route_first_untaken_index(&analysis->route, &car->progress),
        target = analysis->route.targets[route_index];
    int time = cruising_time(track, distance_to_target(analysis, target, car->at));
    if (target < track->checkpoint_count) /* the moves to land on it matter most, and the distance only a little */
        time = time / 4 + distance_moves_to_land(&analysis->distances, car, target) * MOVE_PARTS;
    int later_laps = track->rules.laps - 1 - car->progress.laps_completed;
    return 1 + time + analysis->time_after[route_index] + later_laps * analysis->lap_time; /* 0 means finished */
}
