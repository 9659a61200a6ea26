/* The AI player of the puzzles. It solves the position once, and plays that solution while the game follows it. */
#include <string.h>

#include "modes/common/puzzle.h"

/* Each call of `think` runs the solver for one *slice* of SLICE_NODES, whatever node budget it is given. The exact
 * search has EXACT_SLICES to find a shortest solution. If it fails, the greedy search has GREEDY_SLICES to find any. */
enum { SLICE_NODES = 2000, EXACT_SLICES = 500, GREEDY_SLICES = 250, MEMORY_LIMIT_MIB = 128 };

/* A failed search will most likely fail again a move later, so each consecutive failure divides the slices by this. */
enum { BACK_OFF_FACTOR = 8 };

struct planner {
    uint64_t seed;
    struct game *plan;      /* a copy of the game, with the planned moves played */
    int first_planned_turn; /* the turn at which the solver's moves begin */
    bool found_no_solution;
    void *solver; /* the search from the plan's current turn, or NULL once it is over */
    bool is_greedy;
    int slices_left;
    int slice_divisor; /* 1, unless the latest searches have failed */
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
        .algorithm = algorithm, .weight = 1, .memory_limit = MEMORY_LIMIT_MIB * MIB, .seed = planner->seed};
    stop_solver(planner);
    planner->is_greedy = algorithm == SOLVE_GREEDY;
    planner->slices_left = (planner->is_greedy ? GREEDY_SLICES : EXACT_SLICES) / planner->slice_divisor;
    planner->solver = planner->plan->mode->solver->begin(planner->plan, &options, &ignored);
}

/* Returns true if the game has the plan's seed and has made the plan's moves so far. Comparing moves, and not states,
 * avoids rewinding the plan, which is slow on a large level. */
static bool is_on_plan(const struct planner *planner, const struct game *game)
{
    const struct game *plan = planner->plan;
    if (!plan || game->turn < planner->first_planned_turn || game->turn > plan->turn ||
        game->setup.seed != plan->setup.seed)
        return false;
    for (int turn = 0; turn < game->turn; turn++)
        if (compass_heading(game->log.items[turn].command) != compass_heading(plan->log.items[turn].command))
            return false;
    return true;
}

/* Plays one move when there is no way to win, preferring one that does not end the game. */
static void play_any_move(struct game *plan)
{
    const struct rules_ops *rules = plan->mode->rules;
    void *trial_state = mem_zeroed(1, plan->state_size);
    int chosen_heading = 0;
    struct error ignored;
    for (int i = 0; i < COMPASS_POINTS; i++) {
        /* The heading that is tried first changes every three turns. */
        int heading = (i + plan->turn / 3) % COMPASS_POINTS;
        memcpy(trial_state, plan->state, plan->state_size);
        if (!rules->step(plan->world, trial_state, compass_command(heading), &ignored))
            continue;
        chosen_heading = heading;
        if (rules->to_move(plan->world, trial_state) != NOBODY)
            break;
    }
    free(trial_state);
    game_play(plan, compass_command(chosen_heading), &ignored);
}

/* Runs one slice, and returns true once the plan has a move. Falls back from the exact search to the greedy search. */
static bool advance_solver(struct planner *planner)
{
    const struct solver_ops *solver_ops = planner->plan->mode->solver;
    const struct solve_report *report = solver_ops->report(planner->solver);
    int64_t expanded_before = report->expanded;
    bool is_done = solver_ops->advance(planner->solver, SLICE_NODES);
    if (report->expanded > expanded_before) /* Slices that only build tables are free: the tables may be cached. */
        planner->slices_left--;
    if (!is_done && planner->slices_left > 0)
        return false;
    planner->found_no_solution = report->moves == SOLVE_NO_RUN;
    if (planner->found_no_solution && !report->is_unsolvable && !planner->is_greedy) {
        start_solver(planner, SOLVE_GREEDY);
        return false;
    }
    solver_ops->play_best_run(planner->solver, planner->plan);
    stop_solver(planner);
    if (planner->found_no_solution)
        play_any_move(planner->plan);
    return true;
}

static bool think(void *agent, const struct game *game, int64_t node_budget, struct command *command)
{
    (void)node_budget;
    struct planner *planner = agent;
    bool follows_plan = is_on_plan(planner, game);
    bool is_plan_used_up = follows_plan && !planner->solver && game->turn == planner->plan->turn;
    if (!follows_plan || is_plan_used_up) {
        bool failed_before = follows_plan && planner->found_no_solution;
        planner->slice_divisor = failed_before ? int_min(planner->slice_divisor * BACK_OFF_FACTOR, EXACT_SLICES) : 1;
        stop_solver(planner);
        game_free(planner->plan);
        planner->plan = game_copy(game);
        planner->first_planned_turn = game->turn;
        start_solver(planner, SOLVE_AUTO);
    }
    if (planner->solver && !advance_solver(planner))
        return false;
    *command = planner->plan->log.items[game->turn].command;
    return true;
}

bool puzzle_found_no_solution(const void *agent)
{
    return agent && ((const struct planner *)agent)->found_no_solution;
}

const struct agent_ops puzzle_agent = {
    .players = (const struct ai_info[]){{"astar", "Plays a shortest solution, or on a large level a good one."}, {0}},
    .watch_ai = "astar",
    .simulate_ai = "astar",
    .max_ticks = 200000,
    .open = open_planner,
    .close = close_planner,
    .think = think,
};
