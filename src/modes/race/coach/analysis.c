#include "modes/race/coach/analysis.h"

#include <stdio.h>

#include "modes/race/ai/track_analysis.h"
#include "modes/race/rules/rules.h"

enum { SWEEP_MAP_MIB = 16, TABLE_CACHE_MIB = 20 * SWEEP_MAP_MIB };

/* The race as one of the player's turns began, or at its end. */
struct position {
    int turn, move_count, crash_count; /* move_count includes turns still to be missed, but not a delayed start */
    struct car car;
    struct race race;
};

struct coach {
    const struct track *track;
    struct cost_to_go *cost_to_go;
    ARRAY(struct position) positions;
    struct coach_report report;
};

static void collect_positions(struct coach *coach, const struct game *original, int seat)
{
    struct game *game = game_copy(original);
    for (int turn = 0; turn <= game->log.count; turn++) {
        if (turn < game->log.count && game->log.items[turn].seat != seat)
            continue;
        game_seek(game, turn);
        const struct race *race = game->state;
        const struct racer *racer = &race->racers[seat];
        int moves = racer->move_count + racer->turns_to_miss - game->setup.seats[seat].delay_turns;
        coach->report.move_count = moves;
        array_push(&coach->positions, (struct position){turn, moves, racer->crash_count, racer->car, *race});
    }
    game_free(game);
}

/* The number of turns for which a path holds its speed along `heading` before it first brakes. */
static int turns_until_braking(const car_list *best_path, struct vec heading)
{
    int turns = 0;
    while (turns + 1 < best_path->count &&
           vec_dot(best_path->items[turns + 1].velocity, heading) >= vec_dot(best_path->items[turns].velocity, heading))
        turns++;
    return turns;
}

/* Says in words how the move that was made differs from the first move of the best path. */
static void explain_mistake(const struct coach *coach, const struct position *before, const struct car *after,
                            const car_list *best_path, struct text *text)
{
    static const char *const number_words[MAX_BETTER_PATH_LENGTH] = {"one",  "two",     "three",   "four",
                                                                     "five", "several", "several", "several"};
    const struct car *car = &before->car, *better = &best_path->items[1];
    struct vec heading = vec_is_zero(car->velocity) ? better->velocity : car->velocity;
    struct vec velocity_error = vec_sub(after->velocity, better->velocity);
    int error_along = vec_dot(velocity_error, heading);                             /* positive if too fast */
    int error_across = heading.x * velocity_error.y - heading.y * velocity_error.x; /* positive if too far right */
    int turns_early = turns_until_braking(best_path, heading);
    if (race_blocker(coach->track, &before->race, coach->report.seat, better->at) != NOBODY)
        text_add(text, "A rival was on the best square.");
    else if (grid_at(&coach->track->grid, better->at) == TILE_CHECKPOINT &&
             !progress_has(&car->progress, track_target_at(coach->track, better->at)))
        text_add(text, "Passed up a checkpoint that was within reach.");
    else if (abs(error_across) > abs(error_along))
        text_printf(text, "Steered too far to the %s.", error_across > 0 ? "right" : "left");
    else if (error_along > 0)
        text_add(text, vec_dot(vec_sub(better->velocity, car->velocity), heading) < 0
                           ? "Braked late: too fast for what came next."
                           : "Sped up too soon for what came next.");
    else if (turns_early && vec_dot(vec_sub(after->velocity, car->velocity), heading) < 0)
        text_printf(text, "Braked %s turn%s early.", number_words[turns_early - 1], text_plural(turns_early));
    else
        text_add(text, turns_early ? "There was room to go faster." : "Braked harder than was needed.");
}

/* Records the mistake made at `before`. `recovered` is the next position from which the car can finish. */
static void add_mistake(struct coach *coach, const struct position *before, const struct position *recovered,
                        int moves_lost)
{
    const struct position *next = before + 1;
    struct mistake mistake = {.turn = before->turn,
                              .move_number = before->move_count + 1,
                              .moves_lost = moves_lost,
                              .is_crash = recovered->crash_count > before->crash_count,
                              .actual_cell = next->car.at};
    if (moves_lost < 0 && !mistake.is_crash) { /* Only a boost can beat the table, so there is no better move. */
        snprintf(mistake.reason, sizeof mistake.reason, "A boost gained time.");
        array_push(&coach->report.mistakes, mistake);
        return;
    }
    car_list best_path = {0};
    struct text reason = {0};
    array_push(&best_path, before->car);
    while (best_path.count < MAX_BETTER_PATH_LENGTH &&
           !progress_is_complete(coach->track, &array_last(&best_path).progress) &&
           cost_to_go_extend(coach->cost_to_go, &best_path, /* seed */ 0))
        continue;
    for (; mistake.better_path_length < best_path.count; mistake.better_path_length++)
        mistake.better_path[mistake.better_path_length] = best_path.items[mistake.better_path_length].at;
    const struct position *before_crash = recovered - 1;
    int turns_missed = recovered->move_count - before_crash->move_count - 1; /* less the crashing move itself */
    if (mistake.is_crash)
        text_printf(&reason, "%s, and missed %d turn%s.",
                    recovered == next ? "Crashed" : "Too fast: crashed soon after", turns_missed,
                    text_plural(turns_missed));
    else if (best_path.count > 1)
        explain_mistake(coach, before, &next->car, &best_path, &reason);
    if (best_path.count > 1)
        mistake.better_command.argument = vec_sub(best_path.items[1].velocity, before->car.velocity);
    snprintf(mistake.reason, sizeof mistake.reason, "%s", text_string(&reason));
    array_push(&coach->report.mistakes, mistake);
    text_free(&reason);
    array_free(&best_path);
}

static int moves_to_finish(const struct coach *coach, const struct position *position)
{
    return cost_to_go_moves(coach->cost_to_go, &position->car, COST_NO_LIMIT);
}

/* A car that must crash has no cost to go, so everything from the move that made the crash certain to the crash itself
 * counts as one mistake. `start_loss_reason` is the reason to give for moves that were lost before the first move.
 * The report's par is lowered if the table knows a quicker way from the start. */
static void find_mistakes(struct coach *coach, const char *start_loss_reason)
{
    const struct position *before = coach->positions.items, *last = &array_last(&coach->positions);
    int cost = before ? moves_to_finish(coach, before) : COST_NO_WAY;
    if (cost == COST_NO_WAY)
        return;
    coach->report.par = int_min(coach->report.par, cost);
    if (cost > coach->report.par) {
        struct mistake mistake = {.moves_lost = cost - coach->report.par, .actual_cell = before->car.at};
        snprintf(mistake.reason, sizeof mistake.reason, "%s", start_loss_reason);
        array_push(&coach->report.mistakes, mistake);
    }
    for (const struct position *after = before + 1; after <= last; after++) {
        int next_cost = moves_to_finish(coach, after);
        if (next_cost == COST_NO_WAY)
            continue;
        int moves_lost = after->move_count - before->move_count + next_cost - cost;
        if (moves_lost || after->crash_count > before->crash_count)
            add_mistake(coach, before, after, moves_lost);
        before = after;
        cost = next_cost;
    }
}

/* A *route* is an order of taking the checkpoints. Where there are too many routes for an exact table, the player is
 * judged along their own route or, if that is incomplete, the solver's. */
static void find_mistakes_on_own_route(struct coach *coach, struct track_analysis *analysis)
{
    car_list driven_path = {0};
    for (int i = 0; i < coach->positions.count; i++)
        array_push(&driven_path, coach->positions.items[i].car);
    struct route route = route_of_run(coach->track, &driven_path);
    if (route.count < track_target_count(coach->track))
        route = analysis->route;
    struct sweep_map *map = sweep_map_new_within(coach->track, SWEEP_MAP_MIB * MIB);
    sweep_map_find_clear_moves(map, INT64_MAX);
    coach->cost_to_go = cost_to_go_new(map, &(struct progress){0}, &route);
    cost_to_go_set_cache(coach->cost_to_go, TABLE_CACHE_MIB * MIB);
    cost_to_go_build(coach->cost_to_go, INT64_MAX / 2);
    find_mistakes(coach, "Another order of checkpoints, or another start, is quicker.");
    cost_to_go_free(coach->cost_to_go);
    sweep_map_free(map);
    array_free(&driven_path);
}

struct coach_report coach_analyse(const struct game *game, int seat)
{
    struct coach coach = {.track = game->world, .report = {.seat = seat}};
    struct track_analysis *analysis = track_analysis_new(coach.track, /* from the starts */ NULL, /* seed */ 0);
    while (!track_analysis_advance(analysis, INT32_MAX))
        continue;
    collect_positions(&coach, game, seat);
    int solved_par = int_max(0, solver_report(analysis->solver)->moves); /* 0 if no solution was found */
    int stated_par = game->level->par;                                   /* 0 if the level states none */
    coach.report.is_exact = analysis->is_exact;
    coach.report.par = analysis->is_exact || !stated_par ? solved_par : int_min(solved_par, stated_par);
    coach.cost_to_go = analysis->cost_to_go;
    if (analysis->is_exact)
        find_mistakes(&coach, "Another start cell is quicker.");
    else if (solved_par)
        find_mistakes_on_own_route(&coach, analysis);
    track_analysis_free(analysis);
    array_free(&coach.positions);
    return coach.report;
}
