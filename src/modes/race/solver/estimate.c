#include "modes/race/solver/estimate.h"

#include <math.h>
#include <string.h>

void estimator_free(struct estimator *estimator)
{
    free(estimator->least_moves_cache);
    free(estimator->shortest_leg_into);
}

/* One is subtracted from the distance, because a single move can take two gates that are a step apart. */
static int gap_between(struct distances *distances, int from, int to, bool is_onward)
{
    return int_max(0, distance_between(distances, from, to, is_onward) - 1);
}

int estimate_distance(struct distances *distances, const struct car *car)
{
    const struct track *track = distances->track;
    bool are_gates_numbered = track->rules.order == GATES_NUMBERED;
    int finish = track_finish_target(track), later_lap_count = track->rules.laps - car->progress.laps_completed - 1;
    int this_lap_distance = 0, later_lap_distance = 0;
    for (int target = track->checkpoint_count; target < track_target_count(track); target++) {
        bool is_gate = target < finish;
        /* A later lap must go from the finish to each gate or, if they are numbered, to the first and then onward. */
        if (later_lap_count && is_gate && (!are_gates_numbered || target == track->checkpoint_count))
            later_lap_distance =
                int_max(later_lap_distance, gap_between(distances, finish, target, are_gates_numbered));
        if (is_gate && !progress_can_take(track, &car->progress, target))
            continue;
        int distance_via_target = (are_gates_numbered ? distance_onward : distance_to)(distances, target, car->at);
        if (!are_gates_numbered && track->has_finish && is_gate)
            distance_via_target += gap_between(distances, target, finish, /* is_onward */ false);
        this_lap_distance = int_max(this_lap_distance, distance_via_target);
    }
    /* Each gap between targets is shortened by one, so DISTANCE_FAR may have shrunk a little. */
    enum { MAX_SHRINKAGE = 99 };
    if (int_max(this_lap_distance, later_lap_distance) >= DISTANCE_FAR - MAX_SHRINKAGE)
        return DISTANCE_FAR;
    return int_min(this_lap_distance + later_lap_count * later_lap_distance, DISTANCE_FAR - 1);
}

static void find_shortest_legs(struct estimator *estimator)
{
    const struct track *track = estimator->distances->track;
    int top_speed = vec_chebyshev(track_top_speed(track));
    estimator->shortest_leg_into = mem_zeroed((size_t)track->checkpoint_count, sizeof *estimator->shortest_leg_into);
    for (int to = 0; to < track->checkpoint_count; to++) {
        int least_distance = DISTANCE_FAR;
        for (int from = 0; from < track->checkpoint_count; from++)
            if (from != to)
                least_distance =
                    int_min(least_distance, distance_to(estimator->distances, to, track->target_cells[from].items[0]));
        estimator->shortest_leg_into[to] = int_divide_up(least_distance, int_max(top_speed, 1));
    }
}

/* The fewest moves that take the rest of a set of checkpoints, starting from one of them at its best velocity. */
static int cached_least_moves_from(struct estimator *estimator, uint32_t remaining_set, int checkpoint)
{
    size_t checkpoint_count = (size_t)estimator->distances->track->checkpoint_count;
    if (!estimator->least_moves_cache)
        estimator->least_moves_cache = mem_zeroed(checkpoint_count << checkpoint_count, 1);
    uint8_t *cached = &estimator->least_moves_cache[remaining_set * checkpoint_count + (size_t)checkpoint];
    if (!*cached)
        *cached =
            (uint8_t)int_min(UINT8_MAX, subsets_least_cost_from(estimator->subsets, remaining_set, checkpoint) + 1);
    return *cached - 1;
}

/* Returns the greatest of three lower bounds: reaching some checkpoint and then making the shortest leg into each
 * other one; reaching the furthest; and reaching some checkpoint and going on as the table of subsets says. */
static int moves_for_checkpoints(struct estimator *estimator, const struct car *car)
{
    const struct track *track = estimator->distances->track;
    if (!estimator->shortest_leg_into)
        find_shortest_legs(estimator);
    uint32_t remaining_set = estimator->subsets ? subsets_remaining_stops(estimator->subsets, &car->progress) : 0;
    int leg_sum = 0, moves_to_furthest = 0, by_subsets = DISTANCE_FAR;
    int first_leg_extra = DISTANCE_FAR; /* the least change to leg_sum when one leg starts from the car instead */
    for (int checkpoint = 0; checkpoint < track->checkpoint_count; checkpoint++) {
        if (progress_has(&car->progress, checkpoint))
            continue;
        int moves = distance_moves_to_land(estimator->distances, car, checkpoint);
        leg_sum += estimator->shortest_leg_into[checkpoint];
        first_leg_extra = int_min(first_leg_extra, moves - estimator->shortest_leg_into[checkpoint]);
        moves_to_furthest = int_max(moves_to_furthest, moves);
        by_subsets = int_min(by_subsets,
                             remaining_set ? moves + cached_least_moves_from(estimator, remaining_set, checkpoint) : 0);
    }
    /* Each checkpoint of a later lap takes at least one move, and so does the finish. */
    int later_moves =
        track->checkpoint_count * (track->rules.laps - car->progress.laps_completed - 1) + track->has_finish;
    if (!moves_to_furthest) /* no checkpoint remains on this lap */
        return later_moves;
    return int_max(by_subsets, int_max(first_leg_extra + leg_sum, moves_to_furthest) + later_moves);
}

int estimate_admissible(struct estimator *estimator, const struct car *car)
{
    const struct track *track = estimator->distances->track;
    if (progress_is_complete(track, &car->progress))
        return 0;
    int distance = estimate_distance(estimator->distances, car);
    if (distance == DISTANCE_FAR)
        return ASTAR_DEAD_END;
    int moves = int_max(1, distance_least_moves(track, distance, vec_chebyshev(car->velocity)));
    return track->checkpoint_count ? int_max(moves, moves_for_checkpoints(estimator, car)) : moves;
}

/* Takes the nearest target that can be taken, and adds the leg to `*moves`. Returns the target, or NO_TARGET. */
static int take_nearest(struct distances *distances, struct progress *progress, struct vec at, double speed,
                        double *moves)
{
    const struct track *track = distances->track;
    const double acceleration = track->rules.acceleration;
    int nearest = NO_TARGET, least_distance = DISTANCE_FAR;
    for (int target = 0; target < track_target_count(track); target++) {
        int distance = progress_can_take(track, progress, target) ? distance_to(distances, target, at) : DISTANCE_FAR;
        if (distance < least_distance) {
            least_distance = distance;
            nearest = target;
        }
    }
    *moves += fmax(1, (sqrt(speed * speed + 2 * acceleration * least_distance) - speed) / acceleration);
    if (nearest != NO_TARGET)
        progress_take(track, progress, nearest);
    return nearest;
}

/* After its first leg, the greedy tour depends only on the target and the progress. Neighbouring states mostly share
 * both, and so do all the later laps, so the answer is cached. */
static const struct rest_of_lap *greedy_rest_of_lap(struct estimator *estimator, int target, struct progress progress)
{
    const struct track *track = estimator->distances->track;
    struct rest_of_lap *rest = progress.taken_count ? &estimator->partial_laps[target] : &estimator->whole_laps[target];
    progress.laps_completed = 0; /* so that every lap shares the entry */
    if (rest->is_known && memcmp(&rest->progress, &progress, sizeof progress) == 0)
        return rest;
    *rest = (struct rest_of_lap){.is_known = true, .progress = progress};
    while (target != NO_TARGET && !progress.laps_completed) {
        const cell_list *cells = &track->target_cells[target];
        target =
            take_nearest(estimator->distances, &progress, cells->items[cells->count / 2], /* speed */ 0, &rest->moves);
    }
    rest->last_target = target;
    return rest;
}

int estimate_greedy(struct estimator *estimator, const struct car *car)
{
    const struct track *track = estimator->distances->track;
    struct progress progress = car->progress;
    if (progress_is_complete(track, &progress))
        return 0;
    double moves = 0;
    int target = take_nearest(estimator->distances, &progress, car->at, vec_chebyshev(car->velocity), &moves);
    while (target != NO_TARGET && !progress_is_complete(track, &progress)) {
        const struct rest_of_lap *rest = greedy_rest_of_lap(estimator, target, progress);
        estimator->distances->lookup_count++; /* Callers measure work by this count, and a cached lap takes some. */
        moves += rest->moves;
        target = rest->last_target;
        progress = (struct progress){.laps_completed = progress.laps_completed + 1};
    }
    return target == NO_TARGET ? estimate_admissible(estimator, car) : (int)ceil(moves);
}
