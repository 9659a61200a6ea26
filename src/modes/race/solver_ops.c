#include "modes/race/solver_ops.h"

#include "engine/game.h"
#include "modes/race/estimates.h"
#include "modes/race/rules/rules.h"
#include "modes/race/solution.h"
#include "modes/race/solver/solver.h"

static void *begin_solving(const struct game *game, const struct solve_options *options, struct error *error)
{
    const struct race *race = game->state;
    if (options->heuristic) {
        error_write(error, "--heuristic", NOWHERE, "a race has no choice of heuristic; try --algorithm");
        return NULL;
    }
    const struct car *car_to_move = game->turn && !race->is_over ? &race->racers[race_to_move(race)].car : NULL;
    return solver_new(game->world, car_to_move, options, SOLVER_THOROUGH);
}

static bool advance(void *solver, int64_t nodes)
{
    return solver_advance(solver, nodes);
}

static const struct solve_report *report(const void *solver)
{
    return solver_report(solver);
}

/* A game that has not begun is first set up with one car, on the start cell that the best path leaves from. */
static void play_best_run(void *solver, struct game *game)
{
    const struct track *track = game->world;
    solver_wind_up(solver);
    const car_list *best_path = solver_best_run(solver);
    for (int start = 0; best_path->count && !game->turn && start < track->starts.count; start++)
        if (vec_equal(track->starts.items[start], best_path->items[0].at))
            game_begin(game, &(struct setup){.seat_count = 1, .seats = {{.ai = "solution", .start = start}}});
    for (int i = 1; i < best_path->count; i++) {
        struct vec acceleration = vec_sub(best_path->items[i].velocity, best_path->items[i - 1].velocity);
        game_play(game, (struct command){.argument = acceleration}, &(struct error){0});
    }
}

static void free_solver(void *solver)
{
    solver_free(solver);
}

static const struct astar *current_search(const void *solver)
{
    return solver_search(solver) ? solver_search(solver)->astar : NULL;
}

static struct vec locate_state(const void *solver, uint64_t key)
{
    return car_search_car(solver_search(solver), key).at;
}

const struct solver_ops race_solver = {
    .begin = begin_solving,
    .advance = advance,
    .report = report,
    .play_best_run = play_best_run,
    .end = free_solver,
    .read_solution = solution_play,
    .solution_to_json = solution_to_json,
    .print_solution = solution_print,
    .search = current_search,
    .locate = locate_state,
    .estimates = race_estimates,
};
