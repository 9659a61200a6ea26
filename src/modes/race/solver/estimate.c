#include "modes/race/solver/estimate.h"

#include <math.h>
#include <string.h>

void estimator_free(struct estimator *estimator)
{
    free(estimator->best_from);
    free(estimator->leg_into);
}

static int gap_between(struct distances *distances, int from, int to, bool onward)
{
    return int_max(0, distance_between(distances, from, to, onward) - 1);
}

int estimate_cells(struct distances *distances, const struct car *car)
{
    const struct track *track = distances->track;
    bool numbered = track->rules.order == GATES_NUMBERED;
    int finish = track_finish_target(track), laps_after = track->rules.laps - car->progress.laps_completed - 1,
        cells = 0, lap = 0;
    for (int target = track->checkpoint_count; target < track_target_count(track); target++) {
        if (laps_after && target < finish && (!numbered || target == track->checkpoint_count))
            lap = int_max(lap, gap_between(distances, finish, target, numbered));
        if (!progress_is_open(track, &car->progress, target) && target < finish)
            continue;
        int through = (numbered ? distance_onward : distance_to)(distances, target, car->at);
        if (!numbered && track->has_finish && target < finish)
            through += gap_between(distances, target, finish, false);
        cells = int_max(cells, through);
    }
    /* Each gap between targets is shortened by one, so "no way" may have shrunk a little. */
    if (int_max(cells, lap) >= DISTANCE_FAR - 99)
        return DISTANCE_FAR;
    return int_min(cells + laps_after * lap, DISTANCE_FAR - 1);
}

static void measure_legs(struct estimator *estimator)
{
    const struct track *track = estimator->distances->track;
    int top = vec_chebyshev(track_top_speed(track));
    estimator->leg_into = mem_zeroed((size_t)track->checkpoint_count, sizeof *estimator->leg_into);
    for (int to = 0; to < track->checkpoint_count; to++) {
        int cells = DISTANCE_FAR;
        for (int from = 0; from < track->checkpoint_count; from++)
            if (from != to)
                cells = int_min(cells, distance_to(estimator->distances, to, track->target_cells[from].items[0]));
        estimator->leg_into[to] = int_divide_up(cells, int_max(top, 1));
    }
}

static int best_from(struct estimator *estimator, uint32_t set, int stop)
{
    size_t stops = (size_t)estimator->distances->track->checkpoint_count;
    if (!estimator->best_from)
        estimator->best_from = mem_zeroed(stops << stops, 1);
    uint8_t *known = &estimator->best_from[set * stops + (size_t)stop];
    if (!*known)
        *known = (uint8_t)int_min(UINT8_MAX, subsets_best_from(estimator->subsets, set, stop) + 1);
    return *known - 1;
}

/* Returns the greatest of three lower bounds: reaching some checkpoint and then making the shortest leg into each
 * other one; reaching the furthest; and reaching some checkpoint and going on as the table of subsets says. */
static int moves_for_checkpoints(struct estimator *estimator, const struct car *car)
{
    const struct track *track = estimator->distances->track;
    if (!estimator->leg_into)
        measure_legs(estimator);
    uint32_t set = estimator->subsets ? subsets_left(estimator->subsets, &car->progress) : 0;
    int all_legs = 0, first = DISTANCE_FAR, exact = DISTANCE_FAR, furthest = 0;
    for (int checkpoint = 0; checkpoint < track->checkpoint_count; checkpoint++) {
        if (progress_has(&car->progress, checkpoint))
            continue;
        int turn = distance_landing_turn(estimator->distances, car, checkpoint);
        all_legs += estimator->leg_into[checkpoint];
        first = int_min(first, turn - estimator->leg_into[checkpoint]);
        furthest = int_max(furthest, turn);
        exact = int_min(exact, set ? turn + best_from(estimator, set, checkpoint) : 0);
    }
    int later = track->checkpoint_count * (track->rules.laps - car->progress.laps_completed - 1) + track->has_finish;
    return furthest ? int_max(exact, int_max(first + all_legs, furthest) + later) : later;
}

int estimate_admissible(struct estimator *estimator, const struct car *car)
{
    const struct track *track = estimator->distances->track;
    if (progress_is_complete(track, &car->progress))
        return 0;
    int cells = estimate_cells(estimator->distances, car);
    if (cells == DISTANCE_FAR)
        return ASTAR_DEAD_END;
    int moves = int_max(1, distance_moves(track, cells, vec_chebyshev(car->velocity)));
    return track->checkpoint_count ? int_max(moves, moves_for_checkpoints(estimator, car)) : moves;
}

/* Adds the leg to the nearest open target to `*moves`, and returns that target, or NO_TARGET if none is in reach. */
static int greedy_leg(struct distances *distances, const struct progress *progress, struct vec at, double speed,
                      double *moves)
{
    const struct track *track = distances->track;
    const double a = track->rules.acceleration;
    int nearest = NO_TARGET, cells = DISTANCE_FAR;
    for (int target = 0; target < track_target_count(track); target++) {
        int distance = progress_is_open(track, progress, target) ? distance_to(distances, target, at) : DISTANCE_FAR;
        if (distance < cells) {
            cells = distance;
            nearest = target;
        }
    }
    *moves += fmax(1, (sqrt(speed * speed + 2 * a * cells) - speed) / a);
    return nearest;
}

/* After its first leg, the tour depends only on the target and the progress. Neighbouring states mostly share those,
 * and so do all the later laps, so the answer is kept. */
static const struct rest_of_lap *greedy_rest_of_lap(struct estimator *estimator, int target, struct progress progress)
{
    const struct track *track = estimator->distances->track;
    struct rest_of_lap *rest = progress.taken_count ? &estimator->rests[target] : &estimator->laps[target];
    progress.laps_completed = 0;
    if (rest->is_known && memcmp(&rest->progress, &progress, sizeof progress) == 0)
        return rest;
    *rest = (struct rest_of_lap){.is_known = true, .progress = progress};
    while (target != NO_TARGET && !progress.laps_completed) {
        const cell_list *cells = &track->target_cells[target];
        target = greedy_leg(estimator->distances, &progress, cells->items[cells->count / 2], 0, &rest->moves);
        if (target != NO_TARGET)
            progress_take(track, &progress, target);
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
    int target = greedy_leg(estimator->distances, &progress, car->at, vec_chebyshev(car->velocity), &moves);
    if (target != NO_TARGET)
        progress_take(track, &progress, target);
    while (target != NO_TARGET && !progress_is_complete(track, &progress)) {
        const struct rest_of_lap *rest = greedy_rest_of_lap(estimator, target, progress);
        estimator->distances->lookups++;
        moves += rest->moves;
        target = rest->last_target;
        progress = (struct progress){.laps_completed = progress.laps_completed + 1};
    }
    return target == NO_TARGET ? estimate_admissible(estimator, car) : (int)ceil(moves);
}
