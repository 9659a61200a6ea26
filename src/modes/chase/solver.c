/* Schedules the methods that look for the shortest way to eat every dot. By default they run in this order, until the
 * best solution is as short as the lower bound:
 *
 *     1. a walk to the nearest dot each time, and a spanning tree, which give a first solution and a first bound;
 *     2. measuring the distances between the dots, unless there are thousands of dots;
 *     3. a short annealing of the route, and then the Held-Karp bound;
 *     4. with few dots, the exact search over subsets; with more, ever slower annealing.
 *
 * The *stops* are the player's cell and the dots, a *route* is an order of the stops, and a *walk* turns a route into
 * steps. A *cooling* is one pass of simulated annealing. A *round* of the game lasts until every dot is eaten.
 *
 * A*, breadth-first and greedy search run only when the options ask for them. Each method does a small piece at a time
 * and returns the *work* that the piece took, counted in iterations of an inner loop. The caller gives each slice of
 * the search a budget in nodes, which WORK_PER_NODE converts to work. */
#include "modes/chase/solver.h"

#include <stdio.h>

#include "base/word.h"
#include "modes/chase/rules.h"
#include "modes/chase/solver_anneal.h"
#include "modes/chase/solver_astar.h"
#include "modes/chase/solver_bound.h"
#include "modes/chase/solver_regions.h"
#include "modes/chase/solver_subsets.h"
#include "modes/chase/solver_walk.h"

enum {
    MAX_MEASURED_DOTS = 2048,
    WORK_PER_NODE = 512,
    INITIAL_WORK_BUDGET = 1 << 20, /* begin() spends up to this on distances, so that A* can often start at once */
    FIRST_TRIES_PER_DOT = 500,     /* the changes that the annealer tries in its first cooling, and in its last */
    LAST_TRIES_PER_DOT = 128000,
};

struct solver {
    struct solve_options options;
    bool uses_astar;
    enum dots_estimate estimate_kind;
    int round_count; /* every round starts alike, so the solution of one round is played this many times */
    struct stops stops;
    struct walk *walk; /* the walk in progress, or NULL */
    struct annealer annealer;
    int tries_per_dot; /* of the latest cooling, or 0 before the first */
    struct tree_bound bound;
    struct subset_table subsets;
    struct dots_search *search; /* NULL unless A* has started */
    heading_list best_steps;
    ARRAY(int) best_route;                    /* the stops in the order in which `best_steps` reaches them */
    struct solve_report round_report, report; /* on one round, and on the whole game */
};

static void finish(struct solver *solver, const char *note)
{
    solver->round_report.is_done = true;
    snprintf(solver->round_report.note, sizeof solver->round_report.note, "%s", note);
}

static void raise_bound(struct solver *solver, int steps)
{
    solver->round_report.lower_bound = int_max(solver->round_report.lower_bound, steps);
}

/* Walks to one more dot, and keeps a finished walk if it is the best so far. Returns the work done. */
static int advance_walk(struct solver *solver)
{
    struct walk *walk = solver->walk;
    int work = walk_advance(walk);
    if (!walk_is_over(walk))
        return work;
    if (!solver->best_steps.count || walk->steps.count <= solver->best_steps.count) {
        solver->best_steps.count = solver->best_route.count = 0;
        for (int i = 0; i < walk->steps.count; i++)
            array_push(&solver->best_steps, walk->steps.items[i]);
        for (int i = 0; i < walk->visited_stops.count; i++)
            array_push(&solver->best_route, walk->visited_stops.items[i]);
        solver->round_report.moves = solver->best_steps.count;
    }
    walk_free(walk);
    solver->walk = NULL;
    return work;
}

static int advance_annealer(struct solver *solver)
{
    int work = annealer_advance(&solver->annealer);
    if (!solver->annealer.tries_left)
        solver->walk = walk_new(&solver->stops, solver->annealer.route);
    return work;
}

/* Starts a cooling twice as slow as the last, and returns the work. The first call creates the annealer and bound. */
static int start_next_cooling(struct solver *solver)
{
    if (!solver->tries_per_dot) {
        solver->annealer = annealer_new(&solver->stops, solver->options.seed);
        solver->bound = tree_bound_new(&solver->stops);
    }
    solver->tries_per_dot = int_max(2 * solver->tries_per_dot, FIRST_TRIES_PER_DOT);
    annealer_start_cooling(&solver->annealer, solver->best_route.items, solver->best_steps.count,
                           solver->tries_per_dot);
    return solver->stops.dot_count * solver->stops.dot_count;
}

static int advance_bound(struct solver *solver)
{
    int work = tree_bound_advance(&solver->bound, solver->best_steps.count);
    raise_bound(solver, tree_bound_rounded_up(&solver->bound));
    return work;
}

static int advance_subsets(struct solver *solver)
{
    if (!solver->subsets.lengths)
        solver->subsets = subset_table_new(&solver->stops);
    int work = subset_table_advance(&solver->subsets);
    if (subset_table_is_done(&solver->subsets)) {
        int *route = solver->annealer.route; /* The annealer is idle, so its array is free to use. */
        raise_bound(solver, subset_table_route(&solver->subsets, route));
        solver->walk = walk_new(&solver->stops, route);
    }
    return work;
}

static bool can_measure_distances(const struct solver *solver)
{
    return solver->stops.dot_count <= MAX_MEASURED_DOTS && stops_bytes(&solver->stops) <= solver->options.memory_limit;
}

/* Does the next piece of the default schedule, and returns its work. */
static int advance_schedule(struct solver *solver)
{
    if (solver->walk)
        return advance_walk(solver);
    if (solver->annealer.tries_left)
        return advance_annealer(solver);
    if (solve_is_optimal(&solver->round_report) || !can_measure_distances(solver)) {
        finish(solver,
               solve_is_optimal(&solver->round_report) ? "" : "there are too many dots to look for a better run");
        return 0;
    }
    if (!stops_are_measured(&solver->stops))
        return stops_measure_next(&solver->stops);
    if (!solver->tries_per_dot)
        return start_next_cooling(solver);
    if (!tree_bound_is_settled(&solver->bound))
        return advance_bound(solver);
    if (subset_table_is_affordable(&solver->stops, solver->options.memory_limit))
        return advance_subsets(solver);
    if (solver->tries_per_dot < LAST_TRIES_PER_DOT)
        return start_next_cooling(solver);
    finish(solver, "there are too many dots for an exact search");
    return 0;
}

static void run_schedule(struct solver *solver, int64_t work_budget)
{
    for (; work_budget > 0 && !solver->round_report.is_done; solver->round_report.expanded++)
        work_budget -= advance_schedule(solver); /* Each piece is reported as one expanded node. */
}

/* Measures distances until the work is spent, and creates the A* search once all are known. */
static void prepare_astar(struct solver *solver, int64_t work_budget)
{
    if (!can_measure_distances(solver) || !dots_search_is_affordable(&solver->stops)) {
        finish(solver, "there are too many dots for this algorithm; use auto");
        return;
    }
    while (work_budget > 0 && !stops_are_measured(&solver->stops))
        work_budget -= stops_measure_next(&solver->stops);
    if (stops_are_measured(&solver->stops))
        solver->search = dots_search_new(&solver->stops, solver->estimate_kind, &solver->options);
}

static void run_astar(struct solver *solver, int64_t node_budget, int64_t work_budget)
{
    struct astar *astar = solver->search->astar;
    int64_t work_limit = solver->search->work_done + work_budget;
    for (; node_budget > 0 && solver->search->work_done < work_limit && astar->status == ASTAR_RUNNING; node_budget--)
        astar_advance(astar, 1);
    solve_update_report(&solver->round_report, astar, /* expanded_before */ 0, /* is_admissible */ true);
    solver->round_report.is_done = astar->status != ASTAR_RUNNING;
    if (astar->status != ASTAR_FOUND)
        return;
    puzzle_append_found_path(astar, &solver->best_steps);
    solver->round_report.moves = solver->best_steps.count;
}

static void scale_report_to_all_rounds(struct solver *solver)
{
    struct solve_report *report = &solver->report;
    *report = solver->round_report;
    report->lower_bound *= solver->round_count;
    if (report->moves > GAME_MAX_COMMANDS / solver->round_count) {
        report->moves = SOLVE_NO_RUN;
        snprintf(report->note, sizeof report->note, "a game can have at most %d moves", GAME_MAX_COMMANDS);
    } else if (report->moves != SOLVE_NO_RUN) {
        report->moves *= solver->round_count;
        report->goals_taken = report->goal_count;
    }
}

static bool advance(void *data, int64_t node_budget)
{
    struct solver *solver = data;
    int64_t work_budget = (node_budget < INT32_MAX ? node_budget : INT32_MAX) * WORK_PER_NODE;
    if (solver->report.is_done)
        return true;
    if (!solver->uses_astar)
        run_schedule(solver, work_budget);
    else if (solver->search)
        run_astar(solver, node_budget, work_budget);
    else
        prepare_astar(solver, work_budget);
    scale_report_to_all_rounds(solver);
    return solver->report.is_done;
}

static bool read_options(const struct solve_options *options, enum dots_estimate *estimate_kind, struct error *error)
{
    static const char *const names[] = {"auto", "tree", "farthest", NULL};
    if (options->heuristic && word_find(options->heuristic, names) < 0)
        return word_report_unknown(error, NULL, NOWHERE, "heuristic", options->heuristic, names);
    *estimate_kind =
        options->heuristic && word_equal(options->heuristic, "farthest") ? DOTS_ESTIMATE_FARTHEST : DOTS_ESTIMATE_TREE;
    return !options->max_speed || error_set(error, "--max-speed does not apply to a chase level");
}

/* If a round is in progress, the solver solves only the rest of that round. */
static void *begin(const struct game *game, const struct solve_options *options, struct error *error)
{
    enum dots_estimate estimate_kind = DOTS_ESTIMATE_TREE;
    if (!read_options(options, &estimate_kind, error))
        return NULL;
    const struct maze *maze = game->world;
    struct chase *chase = mem_duplicate(game->state, game->state_size);
    bool is_auto = options->algorithm == SOLVE_AUTO || options->algorithm == SOLVE_ANYTIME;
    bool is_mid_round = chase->phase == CHASE_RUNNING;
    if (!is_mid_round)
        chase_resume(maze, chase);
    struct solver *solver = mem_zeroed(1, sizeof *solver);
    *solver =
        (struct solver){.options = *options,
                        .uses_astar = !is_auto || options->weight != 1 || estimate_kind != DOTS_ESTIMATE_TREE,
                        .estimate_kind = estimate_kind,
                        .round_count = is_mid_round ? 1 : int_max(1, maze->rules.round_count - chase->rounds_cleared),
                        .stops = stops_new(maze, chase),
                        .round_report = {.moves = SOLVE_NO_RUN, .goal_count = chase->dots_left}};
    free(chase);
    raise_bound(solver, regions_spanning_tree_length(&solver->stops));
    if (solver->uses_astar)
        prepare_astar(solver, INITIAL_WORK_BUDGET);
    else
        solver->walk = walk_new(&solver->stops, NULL); /* With no route, the walk takes the nearest dot each time. */
    scale_report_to_all_rounds(solver);
    return solver;
}

static const struct solve_report *get_report(const void *solver)
{
    return &((const struct solver *)solver)->report;
}

static void play_best_run(void *data, struct game *game)
{
    const struct solver *solver = data;
    for (int round = 0; solver->report.moves != SOLVE_NO_RUN && round < solver->round_count; round++)
        puzzle_play_headings(game, &solver->best_steps);
}

static void end(void *data)
{
    struct solver *solver = data;
    walk_free(solver->walk);
    annealer_free(&solver->annealer);
    tree_bound_free(&solver->bound);
    subset_table_free(&solver->subsets);
    dots_search_free(solver->search);
    stops_free(&solver->stops);
    array_free(&solver->best_steps);
    array_free(&solver->best_route);
    free(solver);
}

static const struct astar *current_search(const void *data)
{
    const struct solver *solver = data;
    return solver->search ? solver->search->astar : NULL;
}

static struct vec locate(const void *solver, uint64_t key)
{
    return dots_search_locate(((const struct solver *)solver)->search, key);
}

static const struct estimate_info estimates[] = {
    {"tree", "The way to the nearest dot, plus the shortest tree that joins all the dots.", .is_admissible = true,
     .algorithm = SOLVE_ASTAR, .heuristic = "tree"},
    {"farthest", "The way to the farthest dot.", .is_admissible = true, .algorithm = SOLVE_ASTAR,
     .heuristic = "farthest"},
    {0},
};

const struct solver_ops chase_solver = {
    .begin = begin,
    .advance = advance,
    .report = get_report,
    .play_best_run = play_best_run,
    .end = end,
    .read_solution = puzzle_read_solution,
    .solution_to_json = puzzle_solution_to_json,
    .print_solution = puzzle_print_solution,
    .search = current_search,
    .locate = locate,
    .estimates = estimates,
};
