#include "modes/race/rules/reach.h"

#include "search/astar.h"
#include "search/intern.h"

enum { HOPELESS_BUDGET = 300000, ORDER_BUDGET = 3000, DOOMED_BUDGET = 6000 };

struct survey {
    const struct track *track;
    bool crashing, last_lap;
    bool missing[TRACK_MAX_TARGETS];
    int missing_count;
};

static struct survey survey_start(const struct track *track, const struct progress *progress)
{
    struct survey survey = {.track = track, .last_lap = progress->laps + 1 == track->rules.laps};
    for (int target = 0; target < track_targets(track); target++) {
        survey.missing[target] = !survey.last_lap || !progress_has(progress, target);
        survey.missing_count += survey.missing[target];
    }
    return survey;
}

static void touch(struct survey *survey, struct vec at)
{
    int target = track_target_at(survey->track, at);
    if (target != NO_TARGET && survey->missing[target]) {
        survey->missing[target] = false;
        survey->missing_count--;
    }
}

static int first_missing(const struct survey *survey)
{
    for (int target = 0; target < track_targets(survey->track); target++)
        if (survey->missing[target])
            return target;
    return NO_TARGET;
}

/* A fast line can enter an arrow's cell from the side, but never from the front. */
static bool could_fly(char tile, struct vec step)
{
    return tile != TILE_WALL && vec_dot(tile_arrow(tile), step) >= 0;
}

static bool could_crawl(char tile, struct vec step)
{
    return !tile_blocks(tile, step) && tile != TILE_STONE && tile != TILE_ICE;
}

static void flood(struct survey *survey, struct vec from, bool (*may_enter)(char tile, struct vec step))
{
    const struct grid *grid = &survey->track->grid;
    bool *seen = mem_zeroed((size_t)grid_cells(grid), sizeof *seen);
    cell_list queue = {0};
    array_push(&queue, from);
    for (int i = 0; i < queue.count && survey->missing_count; i++)
        for (int point = 0; point < COMPASS_POINTS; point++) {
            struct vec step = vec_compass(point), next = vec_add(queue.items[i], step);
            if (!may_enter(grid_at(grid, next), step) || seen[grid_index(grid, next)])
                continue;
            seen[grid_index(grid, next)] = true;
            touch(survey, next);
            if (may_enter == could_fly || vec_is_zero(tile_arrow(grid_at(grid, next)))) /* a crawl can be retraced */
                array_push(&queue, next);
        }
    array_free(&queue);
    free(seen);
}

int reach_walled_off(const struct track *track, const struct car *car)
{
    struct survey survey = survey_start(track, &car->progress);
    flood(&survey, car->at, could_fly);
    return first_missing(&survey);
}

/* Touches what a move meets, if it lands or could end the race before it crashes. Returns whether it lands. */
static bool survey_line(struct survey *survey, struct vec from, struct vec velocity)
{
    const struct track *track = survey->track;
    struct line line = line_start(from, velocity);
    int length = 0, useful = 0;
    bool blocked = false;
    while (!blocked && line_next(&line)) {
        blocked = tile_blocks(grid_at(&track->grid, line.at), velocity);
        length += !blocked;
        if (survey->last_lap && (!track->has_finish || track_target_at(track, line.at) == track_finish(track)))
            useful = length;
    }
    bool lands = !blocked && track_can_stand(track, line.at);
    line = line_start(from, velocity);
    for (int i = 0; i < (lands ? length : useful) && line_next(&line); i++)
        if (grid_at(&track->grid, line.at) != TILE_CHECKPOINT || vec_equal(line.done, line.size))
            touch(survey, line.at);
    return lands;
}

static void survey_expand(void *context, struct astar *search, const struct astar_node *node)
{
    struct survey *survey = context;
    struct car car = car_unpack(node->key, &(struct progress){0});
    struct vec velocities[MOVE_MAX_CHOICES];
    for (int i = 0, count = move_choices(survey->track, &car, velocities); i < count; i++)
        if (survey_line(survey, car.at, velocities[i]))
            astar_add(search, car_pack(&(struct car){vec_add(car.at, velocities[i]), velocities[i], car.progress}, 0),
                      0, 0);
        else if (survey->crashing)
            astar_add(search, car_pack(&(struct car){.at = car.at}, 0), 0, 0);
}

/* Slow states come first: there are few of them, and they reach nearly everything. */
static int survey_estimate(void *context, uint64_t key)
{
    (void)context;
    return vec_span(car_unpack(key, &(struct progress){0}).velocity);
}

static bool survey_is_complete(void *context, const struct astar_node *node)
{
    (void)node;
    return ((const struct survey *)context)->missing_count == 0;
}

int reach_hopeless(const struct track *track, const struct car *car, bool crashing)
{
    struct survey survey = survey_start(track, &car->progress);
    survey.crashing = crashing;
    if (vec_is_zero(car->velocity))
        flood(&survey, car->at, could_crawl);
    if (!survey.missing_count)
        return NO_TARGET;
    int walled_off = reach_walled_off(track, car);
    if (walled_off != NO_TARGET)
        return walled_off;
    struct astar *search = astar_new(&(struct astar_problem){.context = &survey,
                                                             .expand = survey_expand,
                                                             .estimate = survey_estimate,
                                                             .is_goal = survey_is_complete,
                                                             .weight = 1,
                                                             .memory_limit = SIZE_MAX});
    astar_add(search, car_pack(car, 0), 0, 0);
    bool exhausted = astar_advance(search, HOPELESS_BUDGET) == ASTAR_EXHAUSTED;
    astar_free(search);
    return exhausted ? first_missing(&survey) : NO_TARGET;
}

static bool has_one_way_finish(const struct track *track)
{
    const cell_list *finish = &track->cells[track_finish(track)];
    for (int i = 0; i < finish->count; i++)
        if (grid_at(&track->grid, finish->items[i]) != TILE_FINISH)
            return true;
    return false;
}

/* Tries every way of driving, crashes included. The table of cars seen is also the queue. */
static bool runs_out_of_ways(const struct track *track, const struct car *car)
{
    struct intern seen = {.size = sizeof *car};
    intern_add(&seen, car);
    bool hope = false;
    for (int next = 0; !hope && next < seen.count; next++) {
        struct car from = *(const struct car *)intern_get(&seen, next), after;
        struct vec velocities[MOVE_MAX_CHOICES];
        hope = next == ORDER_BUDGET;
        for (int i = 0, count = move_choices(track, &from, velocities); !hope && i < count; i++) {
            struct move move = move_make(track, &from, velocities[i], &after);
            hope = move.outcome == MOVE_FINISHES;
            intern_add(&seen, move_crashes(move) ? &(struct car){.at = from.at, .progress = from.progress} : &after);
        }
    }
    intern_free(&seen);
    return !hope;
}

/* Each target may be within reach and yet not all of them in order, which on a drivable map takes a one-way line. */
bool reach_must_retire(const struct track *track, const struct car *car)
{
    struct survey survey = survey_start(track, &car->progress);
    flood(&survey, car->at, could_crawl);
    return survey.missing_count && (reach_hopeless(track, car, true) != NO_TARGET ||
                                    (has_one_way_finish(track) && runs_out_of_ways(track, car)));
}

/* The table of cars seen is also the queue. */
bool reach_is_doomed(const struct track *track, const struct car *car)
{
    struct intern seen = {.size = sizeof *car};
    intern_add(&seen, car);
    bool escapes = false;
    for (int next = 0; !escapes && next < seen.count; next++) {
        struct car from = *(const struct car *)intern_get(&seen, next), after;
        escapes = next == DOOMED_BUDGET || !move_crashes(move_brake_to_rest(track, from));
        struct vec velocities[MOVE_MAX_CHOICES];
        for (int i = 0, count = move_choices(track, &from, velocities); !escapes && i < count; i++) {
            struct move move = move_make(track, &from, velocities[i], &after);
            escapes = move.outcome == MOVE_FINISHES;
            if (move.outcome == MOVE_DRIVES)
                intern_add(&seen, &after);
        }
    }
    intern_free(&seen);
    return !escapes;
}
