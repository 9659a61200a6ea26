/* Schedules the methods that eat every dot. By default they come in this order, until the run meets the bound:
 *
 *     1. a walk to the nearest dot each time, and a spanning tree, so that there are a run and a bound;
 *     2. the distances between the dots, unless there are thousands;
 *     3. a short annealing of the route, and then the tree bound;
 *     4. with few dots, the exact search over subsets; with more, ever slower annealing.
 *
 * A*, breadth-first and greedy search run only when they are asked for. Each method does a small piece at a time and
 * says how much *work* that was, in steps of an inner loop, which is what a slice is measured in. */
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
    WORK_AT_ONCE = 1 << 20, /* A* has its distances from the first, if they take no more than this */
    FIRST_TRIES_PER_DOT = 500,
    LAST_TRIES_PER_DOT = 128000,
};

struct solver {
    struct solve_options options;
    bool uses_astar;
    enum dots_estimate estimate;
    int rounds; /* every round starts alike, so the run for one is played this many times */
    struct stops stops;
    struct walk *walk; /* that is under way, or NULL */
    struct annealer annealer;
    int tries_per_dot; /* of the latest cooling, or 0 before the first */
    struct tree_bound bound;
    struct subset_table subsets;
    struct dots_search *search;
    heading_list run;
    ARRAY(int) route; /* the stops of `run` */
    struct solve_report one_round, report;
};

static void finish(struct solver *solver, const char *note)
{
    solver->one_round.done = true;
    snprintf(solver->one_round.note, sizeof solver->one_round.note, "%s", note);
}

static void raise_bound(struct solver *solver, int steps)
{
    solver->one_round.lower_bound = int_max(solver->one_round.lower_bound, steps);
}

/* Keeps a finished walk if it is the best so far. */
static int advance_walk(struct solver *solver)
{
    struct walk *walk = solver->walk;
    int work = walk_advance(walk);
    if (!walk_is_over(walk))
        return work;
    if (!solver->run.count || walk->steps.count <= solver->run.count) {
        solver->run.count = solver->route.count = 0;
        for (int i = 0; i < walk->steps.count; i++)
            array_push(&solver->run, walk->steps.items[i]);
        for (int i = 0; i < walk->visited.count; i++)
            array_push(&solver->route, walk->visited.items[i]);
        solver->one_round.moves = solver->run.count;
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

/* Starts a cooling twice as slow as the last. */
static int reheat(struct solver *solver)
{
    if (!solver->tries_per_dot) {
        solver->annealer = annealer_new(&solver->stops, solver->options.seed);
        solver->bound = tree_bound_new(&solver->stops);
    }
    solver->tries_per_dot = int_max(2 * solver->tries_per_dot, FIRST_TRIES_PER_DOT);
    annealer_heat(&solver->annealer, solver->route.items, solver->run.count, solver->tries_per_dot);
    return solver->stops.dots * solver->stops.dots;
}

static int advance_bound(struct solver *solver)
{
    int work = tree_bound_advance(&solver->bound, solver->run.count);
    raise_bound(solver, tree_bound_steps(&solver->bound));
    return work;
}

static int advance_subsets(struct solver *solver)
{
    if (!solver->subsets.lengths)
        solver->subsets = subset_table_new(&solver->stops);
    int work = subset_table_advance(&solver->subsets);
    if (subset_table_is_done(&solver->subsets)) {
        raise_bound(solver, subset_table_route(&solver->subsets, solver->annealer.route));
        solver->walk = walk_new(&solver->stops, solver->annealer.route);
    }
    return work;
}

static bool can_measure(const struct solver *solver)
{
    return solver->stops.dots <= MAX_MEASURED_DOTS && stops_bytes(&solver->stops) <= solver->options.memory_limit;
}

/* Does the next piece of the default schedule, and returns its work. */
static int advance_schedule(struct solver *solver)
{
    if (solver->walk)
        return advance_walk(solver);
    if (solver->annealer.tries_left)
        return advance_annealer(solver);
    if (solve_is_optimal(&solver->one_round) || !can_measure(solver)) {
        finish(solver, solve_is_optimal(&solver->one_round) ? "" : "there are too many dots to look for a better run");
        return 0;
    }
    if (!stops_are_measured(&solver->stops))
        return stops_measure(&solver->stops);
    if (!solver->tries_per_dot)
        return reheat(solver);
    if (!tree_bound_is_settled(&solver->bound))
        return advance_bound(solver);
    if (subset_table_is_affordable(&solver->stops, solver->options.memory_limit))
        return advance_subsets(solver);
    if (solver->tries_per_dot < LAST_TRIES_PER_DOT)
        return reheat(solver);
    finish(solver, "there are too many dots for an exact search");
    return 0;
}

static void run_schedule(struct solver *solver, int64_t work)
{
    for (; work > 0 && !solver->one_round.done; solver->one_round.expanded++)
        work -= advance_schedule(solver);
}

/* Measures until the work is spent, and starts A* if that was all. */
static void prepare_astar(struct solver *solver, int64_t work)
{
    if (!can_measure(solver) || !dots_search_is_affordable(&solver->stops)) {
        finish(solver, "there are too many dots for this algorithm; use auto");
        return;
    }
    while (work > 0 && !stops_are_measured(&solver->stops))
        work -= stops_measure(&solver->stops);
    if (stops_are_measured(&solver->stops))
        solver->search = dots_search_new(&solver->stops, solver->estimate, &solver->options);
}

static void run_astar(struct solver *solver, int64_t nodes, int64_t work)
{
    struct astar *astar = solver->search->astar;
    for (work += solver->search->work; nodes > 0 && solver->search->work < work && astar->status == ASTAR_RUNNING;
         nodes--)
        astar_advance(astar, 1);
    solve_note_search(&solver->one_round, astar, 0, true);
    solver->one_round.done = astar->status != ASTAR_RUNNING;
    if (astar->status != ASTAR_FOUND)
        return;
    puzzle_run_of_search(astar, &solver->run);
    solver->one_round.moves = solver->run.count;
}

/* Makes the report on the whole game from that on one round. */
static void update_report(struct solver *solver)
{
    struct solve_report *report = &solver->report;
    *report = solver->one_round;
    report->lower_bound *= solver->rounds;
    if (report->moves > GAME_MAX_COMMANDS / solver->rounds) {
        report->moves = SOLVE_NO_RUN;
        snprintf(report->note, sizeof report->note, "a game can have at most %d moves", GAME_MAX_COMMANDS);
    } else if (report->moves != SOLVE_NO_RUN) {
        report->moves *= solver->rounds;
        report->goals_taken = report->goal_count;
    }
}

static bool advance(void *data, int64_t nodes)
{
    struct solver *solver = data;
    int64_t work = (nodes < INT32_MAX ? nodes : INT32_MAX) * WORK_PER_NODE;
    if (solver->report.done)
        return true;
    if (!solver->uses_astar)
        run_schedule(solver, work);
    else if (solver->search)
        run_astar(solver, nodes, work);
    else
        prepare_astar(solver, work);
    update_report(solver);
    return solver->report.done;
}

static bool read_options(const struct solve_options *options, enum dots_estimate *estimate, struct error *error)
{
    static const char *const names[] = {"auto", "tree", "farthest", NULL};
    if (options->heuristic && word_find(options->heuristic, names) < 0)
        return word_report_unknown(error, NULL, NOWHERE, "heuristic", options->heuristic, names);
    *estimate = options->heuristic && word_equal(options->heuristic, "farthest") ? DOTS_FARTHEST : DOTS_TREE;
    return !options->max_speed || error_set(error, "--max-speed does not apply to a chase level");
}

/* From the middle of a round, it solves the rest of that round alone. */
static void *begin(const struct game *game, const struct solve_options *options, struct error *error)
{
    enum dots_estimate estimate = DOTS_TREE;
    if (!read_options(options, &estimate, error))
        return NULL;
    const struct maze *maze = game->world;
    struct chase *chase = mem_copy(game->state, game->state_size);
    bool is_auto = options->algorithm == SOLVE_AUTO || options->algorithm == SOLVE_ANYTIME;
    if (chase->phase != CHASE_RUNNING)
        chase_resume(maze, chase);
    struct solver *solver = mem_zeroed(1, sizeof *solver);
    *solver =
        (struct solver){.options = *options,
                        .uses_astar = !is_auto || options->weight != 1 || estimate != DOTS_TREE,
                        .estimate = estimate,
                        .rounds = chase->phase == CHASE_RUNNING ? 1 : int_max(1, maze->rules.rounds - chase->round),
                        .stops = stops_new(maze, chase),
                        .one_round = {.moves = SOLVE_NO_RUN, .goal_count = chase->dots_left}};
    free(chase);
    raise_bound(solver, regions_spanning_tree(&solver->stops));
    if (solver->uses_astar)
        prepare_astar(solver, WORK_AT_ONCE);
    else
        solver->walk = walk_new(&solver->stops, NULL);
    update_report(solver);
    return solver;
}

static const struct solve_report *report(const void *solver)
{
    return &((const struct solver *)solver)->report;
}

static void play_best_run(void *data, struct game *game)
{
    const struct solver *solver = data;
    for (int round = 0; solver->report.moves != SOLVE_NO_RUN && round < solver->rounds; round++)
        puzzle_play(game, &solver->run);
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
    array_free(&solver->run);
    array_free(&solver->route);
    free(solver);
}

static const struct astar *search(const void *data)
{
    const struct solver *solver = data;
    return solver->search ? solver->search->astar : NULL;
}

static struct vec locate(const void *solver, uint64_t key)
{
    return dots_search_locate(((const struct solver *)solver)->search, key);
}

static const struct estimate_info estimates[] = {
    {"tree", "The way to the nearest dot, plus the shortest tree that joins all the dots.", .admissible = true,
     .algorithm = SOLVE_ASTAR, .heuristic = "tree"},
    {"farthest", "The way to the farthest dot.", .admissible = true, .algorithm = SOLVE_ASTAR, .heuristic = "farthest"},
    {0},
};

const struct solver_ops chase_solver = {
    .begin = begin,
    .advance = advance,
    .report = report,
    .play_best_run = play_best_run,
    .end = end,
    .read_solution = puzzle_read_solution,
    .write_solution = puzzle_write_solution,
    .print_solution = puzzle_print_solution,
    .search = search,
    .locate = locate,
    .estimates = estimates,
};
