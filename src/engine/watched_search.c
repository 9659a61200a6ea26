#include "engine/watched_search.h"

/* The viewer reads the whole trace for each frame that it draws, so the length of the trace must be limited. */
enum { MAX_TRACE_NODES = 500000, MEMORY_LIMIT_MIB = 256 };

estimate_list watched_search_estimates(const struct game *game)
{
    static const struct estimate_info default_estimate = {
        .name = "the solver's own",
        .blurb = "A lower bound on the moves that are still to come.",
        .is_admissible = true,
        .algorithm = SOLVE_ASTAR,
    };
    estimate_list list = {0};
    for (const struct estimate_info *estimate = game->mode->solver->estimates; estimate && estimate->name; estimate++)
        if (!estimate->suits || estimate->suits(game))
            array_push(&list, estimate);
    if (!list.count)
        array_push(&list, &default_estimate);
    return list;
}

static void *begin_solver(const struct watched_search *search)
{
    const struct estimate_info *estimate = search->estimate;
    const double weights[SEARCH_METHODS] = {
        [SEARCH_ASTAR] = 1, [SEARCH_BREADTH_FIRST] = 0, [SEARCH_GREEDY] = SOLVE_GREEDY_WEIGHT};
    struct solve_options options = {.algorithm = estimate->algorithm,
                                    .weight = weights[search->method],
                                    .heuristic = estimate->heuristic,
                                    .memory_limit = MEMORY_LIMIT_MIB * MIB,
                                    .is_watched = !estimate->needs_tables /* a watched solver builds no tables */};
    return search->game->mode->solver->begin(search->game, &options, &(struct error){0});
}

/* A solver may run several A* searches in turn, and a node's key is valid only while its own search is running. The
 * map cell of each new node is therefore looked up at once. */
static void record_step(struct watched_search *search, const struct astar *astar, const struct solve_report *report)
{
    const struct solver_ops *solver_ops = search->game->mode->solver;
    struct trace *trace = &search->trace;
    int first_new_node = trace->nodes.count;
    int64_t expanded_by_earlier_searches = report->expanded - astar->expanded;
    trace_record(trace, astar, expanded_by_earlier_searches);
    for (int i = first_new_node; solver_ops->locate && i < trace->nodes.count; i++) {
        struct vec cell = solver_ops->locate(search->solver, trace->nodes.items[i].key);
        trace->nodes.items[i].x = (int16_t)cell.x;
        trace->nodes.items[i].y = (int16_t)cell.y;
    }
}

static void end_search(struct watched_search *search, enum search_ending ending)
{
    if (search->solver)
        search->game->mode->solver->end(search->solver);
    search->solver = NULL;
    search->ending = ending;
}

void watched_search_advance(struct watched_search *search)
{
    const struct solver_ops *solver_ops = search->game->mode->solver;
    if (search->ending != SEARCH_GOES_ON)
        return;
    if (search->solver)
        solver_ops->advance(search->solver, 1 /* node */);
    else
        search->solver = begin_solver(search);
    if (!search->solver) {
        end_search(search, SEARCH_TOO_LARGE);
        return;
    }
    const struct solve_report *report = solver_ops->report(search->solver);
    const struct astar *astar = solver_ops->search(search->solver);
    if (astar)
        record_step(search, astar, report);
    search->moves = report->moves;
    bool is_searching_without_astar = !astar && report->expanded;
    bool cannot_be_traced = search->trace.nodes.count > MAX_TRACE_NODES || is_searching_without_astar;
    if (report->is_unsolvable)
        end_search(search, SEARCH_NO_WAY);
    else if (report->is_done && report->moves != SOLVE_NO_RUN)
        end_search(search, SEARCH_FOUND);
    else if (report->is_done || cannot_be_traced)
        end_search(search, SEARCH_TOO_LARGE);
}

void watched_search_free(struct watched_search *search)
{
    end_search(search, search->ending);
    trace_free(&search->trace);
}
