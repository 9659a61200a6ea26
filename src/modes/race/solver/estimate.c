#include "modes/race/solver/estimate.h"

#include <math.h>

void estimator_free(struct estimator *estimator)
{
    free(estimator->best_from);
    free(estimator->leg_into);
}

/* The shortest way from any cell of one target through `to` and, if `onward`, the gates after it. */
static int gap_between(struct distances *distances, int from, int to, bool onward)
{
    const cell_list *cells = &distances->track->cells[from];
    int least = DISTANCE_FAR;
    for (int i = 0; i < cells->count; i++)
        least = int_min(least, (onward ? distance_onward : distance_to)(distances, to, cells->items[i]));
    return int_max(0, least - 1);
}

int estimate_cells(struct distances *distances, const struct car *car)
{
    const struct track *track = distances->track;
    bool numbered = track->rules.order == GATES_NUMBERED;
    int finish = track_finish(track), laps_after = track->rules.laps - car->progress.laps - 1, cells = 0, lap = 0;
    for (int target = track->checkpoints; target < track_targets(track); target++) {
        if (laps_after && target < finish && (!numbered || target == track->checkpoints))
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
    int top = vec_span(track_top_speed(track));
    estimator->leg_into = mem_zeroed((size_t)track->checkpoints, sizeof *estimator->leg_into);
    for (int to = 0; to < track->checkpoints; to++) {
        int cells = DISTANCE_FAR;
        for (int from = 0; from < track->checkpoints; from++)
            if (from != to)
                cells = int_min(cells, distance_to(estimator->distances, to, track->cells[from].items[0]));
        estimator->leg_into[to] = int_divide_up(cells, int_max(top, 1));
    }
}

static int best_from(struct estimator *estimator, uint32_t set, int stop)
{
    size_t stops = (size_t)estimator->distances->track->checkpoints;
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
    for (int checkpoint = 0; checkpoint < track->checkpoints; checkpoint++) {
        if (progress_has(&car->progress, checkpoint))
            continue;
        int turn = distance_landing_turn(estimator->distances, car, checkpoint);
        all_legs += estimator->leg_into[checkpoint];
        first = int_min(first, turn - estimator->leg_into[checkpoint]);
        furthest = int_max(furthest, turn);
        exact = int_min(exact, set ? turn + best_from(estimator, set, checkpoint) : 0);
    }
    int later = track->checkpoints * (track->rules.laps - car->progress.laps - 1) + track->has_finish;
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
    int moves = int_max(1, distance_moves(track, cells, vec_span(car->velocity)));
    return track->checkpoints ? int_max(moves, moves_for_checkpoints(estimator, car)) : moves;
}

int estimate_greedy(struct estimator *estimator, const struct car *car)
{
    const struct track *track = estimator->distances->track;
    const double a = track->rules.acceleration;
    struct progress progress = car->progress;
    struct vec at = car->at;
    double moves = 0, speed = vec_span(car->velocity);
    while (!progress_is_complete(track, &progress)) {
        int nearest = NO_TARGET, cells = DISTANCE_FAR;
        for (int target = 0; target < track_targets(track); target++)
            if (progress_is_open(track, &progress, target) && distance_to(estimator->distances, target, at) < cells) {
                cells = distance_to(estimator->distances, target, at);
                nearest = target;
            }
        if (nearest == NO_TARGET)
            return estimate_admissible(estimator, car);
        moves += fmax(1, (sqrt(speed * speed + 2 * a * cells) - speed) / a);
        speed = 0;
        at = track->cells[nearest].items[track->cells[nearest].count / 2];
        progress_take(track, &progress, nearest);
    }
    return (int)ceil(moves);
}
