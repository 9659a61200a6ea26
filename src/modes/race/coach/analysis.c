#include "modes/race/coach/analysis.h"

#include <stdio.h>

#include "engine/game.h"
#include "modes/race/ai/track_analysis.h"
#include "modes/race/rules/rules.h"

enum { ESTIMATE_MIB = 16 };

/* The player as each of their turns began, and at the end. */
struct moment {
    int turn, moves, crashes;
    struct car car;
    struct race race;
};

struct coach {
    const struct track *track;
    struct cost_to_go *cost_to_go;
    ARRAY(struct moment) moments;
    struct coach_report coach_report;
};

static void collect_moments(struct coach *coach, const struct game *original, int seat)
{
    struct game *game = game_copy(original);
    for (int turn = 0; turn <= game->log.count; turn++) {
        if (turn < game->log.count && game->log.items[turn].seat != seat)
            continue;
        game_seek(game, turn);
        const struct race *race = game->state;
        const struct racer *racer = &race->racers[seat];
        int moves = racer->moves + racer->to_miss - game->setup.seats[seat].delay;
        coach->coach_report.moves = moves;
        array_push(&coach->moments, (struct moment){turn, moves, racer->crashes, racer->car, *race});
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

static void explain(const struct coach *coach, const struct moment *before, const struct car *after,
                    const car_list *line, struct text *text)
{
    static const char *const numbers[] = {"one", "two", "three", "four", "five", "several", "several", "several"};
    const struct car *car = &before->car, *better = &line->items[1];
    struct vec heading = vec_is_zero(car->velocity) ? better->velocity : car->velocity;
    struct vec error = vec_sub(after->velocity, better->velocity);
    int along = vec_dot(error, heading), across = heading.x * error.y - heading.y * error.x;
    int early = turns_until_braking(line, heading);
    if (race_blocker(coach->track, &before->race, coach->coach_report.seat, better->at) != NOBODY)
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

static void add_remark(struct coach *coach, const struct moment *before, const struct moment *settled, int lost)
{
    const struct moment *next = before + 1;
    struct mistake remark = {.turn = before->turn,
                             .move = before->moves + 1,
                             .lost = lost,
                             .crash = settled->crashes > before->crashes,
                             .went = next->car.at};
    car_list line = {0};
    struct text reason = {0};
    array_push(&line, before->car);
    while (line.count < BETTER_LINE_LENGTH && !progress_is_complete(coach->track, &array_last(&line).progress) &&
           cost_to_go_extend(coach->cost_to_go, &line, 0))
        continue;
    for (; remark.line_length < line.count; remark.line_length++)
        remark.line[remark.line_length] = line.items[remark.line_length].at;
    if (remark.crash)
        text_printf(&reason, "%s, and missed %d turn%s.", settled == next ? "Crashed" : "Too fast: crashed soon after",
                    settled->moves - settled[-1].moves - 1, text_plural(settled->moves - settled[-1].moves - 1));
    else if (line.count > 1)
        explain(coach, before, &next->car, &line, &reason);
    if (line.count > 1)
        remark.better.at = vec_sub(line.items[1].velocity, before->car.velocity);
    snprintf(remark.reason, sizeof remark.reason, "%s", text_string(&reason));
    array_push(&coach->coach_report.mistakes, remark);
    text_free(&reason);
    array_free(&line);
}

static int cost_of(const struct coach *coach, const struct moment *moment)
{
    return cost_to_go_moves(coach->cost_to_go, &moment->car, COST_NO_WAY - 1);
}

/* A doomed car has no cost, so everything from the move that doomed it to the crash is one loss. */
static void judge_moves(struct coach *coach, const char *first_loss)
{
    const struct moment *before = coach->moments.items, *last = &array_last(&coach->moments);
    int cost = before ? cost_of(coach, before) : COST_NO_WAY;
    if (cost == COST_NO_WAY)
        return;
    coach->coach_report.par = int_min(coach->coach_report.par, cost);
    if (cost > coach->coach_report.par) {
        struct mistake remark = {.lost = cost - coach->coach_report.par, .went = before->car.at};
        snprintf(remark.reason, sizeof remark.reason, "%s", first_loss);
        array_push(&coach->coach_report.mistakes, remark);
    }
    for (const struct moment *after = before + 1; after <= last; after++) {
        int next_cost = cost_of(coach, after);
        if (next_cost == COST_NO_WAY)
            continue;
        int lost = after->moves - before->moves + next_cost - cost;
        if (lost || after->crashes > before->crashes)
            add_remark(coach, before, after, lost);
        before = after;
        cost = next_cost;
    }
}

/* With too many routes to know them all, the player is judged along the one that they took. */
static void judge_on_own_route(struct coach *coach, struct track_analysis *analysis)
{
    car_list run = {0};
    for (int i = 0; i < coach->moments.count; i++)
        array_push(&run, coach->moments.items[i].car);
    struct route route = route_of_run(coach->track, &run);
    if (route.count < track_targets(coach->track))
        route = analysis->route;
    struct sweep_map *map = sweep_map_within(coach->track, ESTIMATE_MIB * MIB);
    sweep_map_chart(map, INT64_MAX);
    coach->cost_to_go = cost_to_go_new(map, &(struct progress){0}, &route);
    cost_to_go_set_cache(coach->cost_to_go, 20 * (ESTIMATE_MIB * MIB));
    cost_to_go_build(coach->cost_to_go, INT64_MAX / 2);
    judge_moves(coach, "Another order of checkpoints, or another start, is quicker.");
    cost_to_go_free(coach->cost_to_go);
    sweep_map_free(map);
    array_free(&run);
}

struct coach_report coach_review(const struct game *game, int seat)
{
    struct coach coach = {.track = game->world, .coach_report = {.seat = seat}};
    struct track_analysis *analysis = track_analysis_new(coach.track, NULL, 0);
    while (!track_analysis_advance(analysis, INT32_MAX))
        continue;
    collect_moments(&coach, game, seat);
    int found = int_max(0, solver_report(analysis->solver)->moves), stated = game->level->par;
    coach.coach_report.exact = analysis->exact;
    coach.coach_report.par = analysis->exact || !stated ? found : int_min(found, stated);
    coach.cost_to_go = analysis->cost_to_go;
    if (analysis->exact)
        judge_moves(&coach, "Another start cell is quicker.");
    else if (found)
        judge_on_own_route(&coach, analysis);
    track_analysis_free(analysis);
    array_free(&coach.moments);
    return coach.coach_report;
}
