/* The AI player of the puzzles: it solves the position once, and follows the run for as long as the game does. */
#include <string.h>

#include "modes/common/puzzle.h"

/* A node of IDA* is far cheaper than one of A*, so the budget is in the slices that solvers are given. */
enum { SLICE_NODES = 2000, EXACT_SLICES = 500, ALL_SLICES = 750, MEMORY_MIB = 128 };

struct planner {
    uint64_t seed;
    struct game *plan; /* the game as it would go on */
    int first_turn;    /* of the plan that is the solver's own */
    bool stumped;
    void *solver; /* at work on the position at the plan's turn */
    int slices;
};

static void *open_planner(const void *world, uint64_t seed)
{
    (void)world;
    struct planner *planner = mem_zeroed(1, sizeof *planner);
    planner->seed = seed;
    return planner;
}

static void stop_solver(struct planner *planner)
{
    if (planner->solver)
        planner->plan->mode->solver->end(planner->solver);
    planner->solver = NULL;
}

static void close_planner(void *agent)
{
    struct planner *planner = agent;
    stop_solver(planner);
    game_free(planner->plan);
    free(planner);
}

static void start_solver(struct planner *planner, enum solve_algorithm algorithm)
{
    struct error ignored;
    struct solve_options options = {
        .algorithm = algorithm, .weight = 1, .memory_limit = MEMORY_MIB * MIB, .seed = planner->seed};
    stop_solver(planner);
    planner->solver = planner->plan->mode->solver->begin(planner->plan, &options, &ignored);
}

static bool plan_fits(struct planner *planner, const struct game *game)
{
    if (!planner->plan ||
        (planner->solver ? game->turn != planner->plan->turn : game->turn >= planner->plan->log.count))
        return false;
    game_seek(planner->plan, game->turn);
    return game->turn >= planner->first_turn && memcmp(planner->plan->state, game->state, game->state_size) == 0;
}

/* With no way to win, it plays on for as long as it can, a move at a time. */
static void improvise(struct game *plan)
{
    int turn = plan->turn, last_legal = 0;
    struct error ignored;
    for (int i = 0; i < COMPASS_POINTS; i++) {
        int heading = (i + turn / 3) % COMPASS_POINTS;
        if (!game_play(plan, compass_command(heading), &ignored))
            continue;
        if (!game_is_over(plan))
            return;
        last_legal = heading;
        game_seek(plan, turn);
    }
    game_play(plan, compass_command(last_legal), &ignored);
}

/* If par is out of reach in the time, any run will do. */
static bool solve_on(struct planner *planner)
{
    const struct solver_ops *ops = planner->plan->mode->solver;
    if (!ops->advance(planner->solver, SLICE_NODES) && ++planner->slices != EXACT_SLICES &&
        planner->slices < ALL_SLICES)
        return false;
    const struct solve_report *report = ops->report(planner->solver);
    planner->stumped = report->moves == SOLVE_NO_RUN;
    if (planner->stumped && !report->unsolvable && planner->slices <= EXACT_SLICES) {
        planner->slices = EXACT_SLICES + 1;
        start_solver(planner, SOLVE_GREEDY);
        return false;
    }
    ops->play_best_run(planner->solver, planner->plan);
    stop_solver(planner);
    if (planner->stumped)
        improvise(planner->plan);
    return true;
}

static bool think(void *agent, const struct game *game, int64_t nodes, struct command *command)
{
    (void)nodes;
    struct planner *planner = agent;
    if (!plan_fits(planner, game)) {
        stop_solver(planner);
        game_free(planner->plan);
        planner->plan = game_copy(game);
        planner->first_turn = game->turn;
        planner->slices = 0;
        start_solver(planner, SOLVE_AUTO);
    }
    if (planner->solver && !solve_on(planner))
        return false;
    *command = planner->plan->log.items[game->turn].command;
    return true;
}

bool puzzle_is_stumped(const void *agent)
{
    return agent && ((const struct planner *)agent)->stumped;
}

const struct agent_ops puzzle_agent = {
    .players = (const struct ai_info[]){{"astar", "Plays a shortest solution."}, {0}},
    .watch_ai = "astar",
    .simulate_ai = "astar",
    .max_ticks = 200000,
    .open = open_planner,
    .close = close_planner,
    .think = think,
};
