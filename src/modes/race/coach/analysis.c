#include "modes/race/coach/analysis.h"

#include <stdio.h>

#include "engine/game.h"
#include "modes/race/ai/track_analysis.h"
#include "modes/race/rules/rules.h"

enum { ESTIMATE_MIB = 16 };

/* The race as one of the player's turns began, or at its end. */
struct position {
    int turn, moves, crashes;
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
        int moves = racer->moves + racer->turns_to_miss - game->setup.seats[seat].delay;
        coach->report.moves = moves;
        array_push(&coach->positions, (struct position){turn, moves, racer->crashes, racer->car, *race});
    }
    game_free(game);
}

/* The turns for which a line holds its speed along `heading`, before it first brakes. */
static int turns_until_braking(const car_list *line, struct vec heading)
{
    int turns = 0;
    while (turns + 1 < line->count &&
           vec_dot(line->items[turns + 1].velocity, heading) >= vec_dot(line->items[turns].velocity, heading))
        turns++;
    return turns;
}

/* Says in words how the move that was made differs from the first move of the best line. */
static void explain(const struct coach *coach, const struct position *before, const struct car *after,
                    const car_list *line, struct text *text)
{
    static const char *const numbers[] = {"one", "two", "three", "four", "five", "several", "several", "several"};
    const struct car *car = &before->car, *better = &line->items[1];
    struct vec heading = vec_is_zero(car->velocity) ? better->velocity : car->velocity;
    struct vec error = vec_sub(after->velocity, better->velocity);
    int along = vec_dot(error, heading), across = heading.x * error.y - heading.y * error.x;
    int early = turns_until_braking(line, heading);
    if (race_blocker(coach->track, &before->race, coach->report.seat, better->at) != NOBODY)
        text_add(text, "A rival was on the best square.");
    else if (grid_at(&coach->track->grid, better->at) == TILE_CHECKPOINT &&
             !progress_has(&car->progress, track_target_at(coach->track, better->at)))
        text_add(text, "Passed up a checkpoint that was within reach.");
    else if (abs(across) > abs(along))
        text_printf(text, "Steered too far to the %s.", across > 0 ? "right" : "left");
    else if (along > 0)
        text_add(text, vec_dot(vec_sub(better->velocity, car->velocity), heading) < 0
                           ? "Braked late: too fast for what came next."
                           : "Sped up too soon for what came next.");
    else if (early && vec_dot(vec_sub(after->velocity, car->velocity), heading) < 0)
        text_printf(text, "Braked %s turn%s early.", numbers[early - 1], text_plural(early));
    else
        text_add(text, early ? "There was room to go faster." : "Braked harder than was needed.");
}

static void add_mistake(struct coach *coach, const struct position *before, const struct position *recovered, int lost)
{
    const struct position *next = before + 1;
    struct mistake mistake = {.turn = before->turn,
                              .move = before->moves + 1,
                              .lost = lost,
                              .crash = recovered->crashes > before->crashes,
                              .went = next->car.at};
    car_list line = {0};
    struct text reason = {0};
    array_push(&line, before->car);
    while (line.count < BETTER_LINE_LENGTH && !progress_is_complete(coach->track, &array_last(&line).progress) &&
           cost_to_go_extend(coach->cost_to_go, &line, 0))
        continue;
    for (; mistake.line_length < line.count; mistake.line_length++)
        mistake.line[mistake.line_length] = line.items[mistake.line_length].at;
    if (mistake.crash)
        text_printf(
            &reason, "%s, and missed %d turn%s.", recovered == next ? "Crashed" : "Too fast: crashed soon after",
            recovered->moves - recovered[-1].moves - 1, text_plural(recovered->moves - recovered[-1].moves - 1));
    else if (line.count > 1)
        explain(coach, before, &next->car, &line, &reason);
    if (line.count > 1)
        mistake.better.at = vec_sub(line.items[1].velocity, before->car.velocity);
    snprintf(mistake.reason, sizeof mistake.reason, "%s", text_string(&reason));
    array_push(&coach->report.mistakes, mistake);
    text_free(&reason);
    array_free(&line);
}

static int cost_of(const struct coach *coach, const struct position *position)
{
    return cost_to_go_moves(coach->cost_to_go, &position->car, COST_NO_WAY - 1);
}

/* A car that must crash has no cost to go, so everything from the move that doomed it to the crash is one mistake.
 * `first_loss` explains moves that were lost before the first was made. */
static void find_mistakes(struct coach *coach, const char *first_loss)
{
    const struct position *before = coach->positions.items, *last = &array_last(&coach->positions);
    int cost = before ? cost_of(coach, before) : COST_NO_WAY;
    if (cost == COST_NO_WAY)
        return;
    coach->report.par = int_min(coach->report.par, cost);
    if (cost > coach->report.par) {
        struct mistake mistake = {.lost = cost - coach->report.par, .went = before->car.at};
        snprintf(mistake.reason, sizeof mistake.reason, "%s", first_loss);
        array_push(&coach->report.mistakes, mistake);
    }
    for (const struct position *after = before + 1; after <= last; after++) {
        int next_cost = cost_of(coach, after);
        if (next_cost == COST_NO_WAY)
            continue;
        int lost = after->moves - before->moves + next_cost - cost;
        if (lost || after->crashes > before->crashes)
            add_mistake(coach, before, after, lost);
        before = after;
        cost = next_cost;
    }
}

/* With too many routes to know them all, the player is judged along the one that they took. */
static void find_mistakes_on_own_route(struct coach *coach, struct track_analysis *analysis)
{
    car_list run = {0};
    for (int i = 0; i < coach->positions.count; i++)
        array_push(&run, coach->positions.items[i].car);
    struct route route = route_of_run(coach->track, &run);
    if (route.count < track_targets(coach->track))
        route = analysis->route;
    struct sweep_map *map = sweep_map_within(coach->track, ESTIMATE_MIB * MIB);
    sweep_map_find_clear_moves(map, INT64_MAX);
    coach->cost_to_go = cost_to_go_new(map, &(struct progress){0}, &route);
    cost_to_go_set_cache(coach->cost_to_go, 20 * (ESTIMATE_MIB * MIB));
    cost_to_go_build(coach->cost_to_go, INT64_MAX / 2);
    find_mistakes(coach, "Another order of checkpoints, or another start, is quicker.");
    cost_to_go_free(coach->cost_to_go);
    sweep_map_free(map);
    array_free(&run);
}

struct coach_report coach_analyse(const struct game *game, int seat)
{
    struct coach coach = {.track = game->world, .report = {.seat = seat}};
    struct track_analysis *analysis = track_analysis_new(coach.track, NULL, 0);
    while (!track_analysis_advance(analysis, INT32_MAX))
        continue;
    collect_positions(&coach, game, seat);
    int found = int_max(0, solver_report(analysis->solver)->moves), stated = game->level->par;
    coach.report.exact = analysis->exact;
    coach.report.par = analysis->exact || !stated ? found : int_min(found, stated);
    coach.cost_to_go = analysis->cost_to_go;
    if (analysis->exact)
        find_mistakes(&coach, "Another start cell is quicker.");
    else if (found)
        find_mistakes_on_own_route(&coach, analysis);
    track_analysis_free(analysis);
    array_free(&coach.positions);
    return coach.report;
}
