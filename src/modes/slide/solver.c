/* Chooses the methods for a board, and runs them in turn. A *slice* is the work done in one call of advance().
 *
 *     up to 9 cells     IDA*
 *     up to 16 cells    reduction and narrow beam searches, to have a solution early; then IDA*, for an optimal one
 *     larger            reduction (solving a row or column at a time), and then ever wider beam searches
 *
 * A*, breadth-first and greedy search run only when they are asked for, and all three are METHOD_ASTAR. A *database*
 * (pdb) is a pattern database: a table of the moves that a group of tiles needs. Larger groups estimate better. */
#include "modes/slide/solver.h"

#include <stdio.h>
#include <string.h>

#include "base/word.h"
#include "modes/slide/beam.h"
#include "modes/slide/best_first.h"
#include "modes/slide/estimates.h"
#include "modes/slide/ida_star.h"
#include "modes/slide/reduction.h"
#include "modes/slide/rules.h"

/* In the order of read_options' names. The last is Nilsson's sequence score, for the ring goal only. It can
 * overestimate, so it proves nothing. */
enum heuristic { HEURISTIC_AUTO, HEURISTIC_MANHATTAN, HEURISTIC_SEQUENCE };
enum method { METHOD_REDUCTION, METHOD_BEAM, METHOD_IDA, METHOD_ASTAR };

/* A slice's budget is counted in A* nodes, and is scaled for the faster methods. A budget of 1 is a single step, and is
 * not scaled. */
enum {
    IDA_NODES_PER_ASTAR_NODE = 50, /* IDA* expands about this many positions while A* expands one */
    BEAM_NODES_PER_ASTAR_NODE = 4,
    PDB_STATES_PER_ASTAR_NODE = 12, /* in building a database */
    MIN_PDB_BUDGET = 200,           /* for a slice of building, since each slice starts a thread */
    FIRST_BEAM_WIDTH = 64,
    WIDEST_BEAM_BEFORE_IDA = 256,
};

struct solver {
    const struct slide_board *board;
    uint8_t start[SLIDE_MAX_CELLS];
    enum heuristic heuristic;
    struct solve_options options;
    enum method method; /* the one that is running */
    struct reduction reduction;
    struct beam *beam;
    int beam_width;
    struct ida_search ida;
    struct best_first best_first;
    struct pdb_builder *builder; /* of the database that the search is waiting for, or NULL */
    heading_list best_solution;
    struct solve_report report;
};

/* Spends a slice on building a database, unless it is built. Returns the database if it is ready, or else NULL. */
static const struct pattern_database *advance_database(struct solver *solver, int group_size, int64_t node_budget)
{
    if (!pdb_if_built(solver->board, group_size)) {
        if (!solver->builder)
            solver->builder = pdb_builder_new(solver->board, group_size);
        int64_t budget = node_budget > MIN_PDB_BUDGET ? node_budget : MIN_PDB_BUDGET;
        if (!pdb_builder_advance(solver->builder, PDB_STATES_PER_ASTAR_NODE * budget))
            return NULL;
    }
    pdb_builder_free(solver->builder);
    solver->builder = NULL;
    return pdb_if_built(solver->board, group_size);
}

/* Starts A*, unless it needs a database that is not ready after a slice of building. */
static void prepare_astar(struct solver *solver, int64_t node_budget)
{
    struct best_first *search = &solver->best_first;
    bool wants_best_estimate = solver->heuristic == HEURISTIC_AUTO;
    *search = (struct best_first){.estimator = estimator_for(solver->board), .estimate = estimate_manhattan};
    if (solver->heuristic == HEURISTIC_SEQUENCE) {
        search->estimate = estimate_sequence;
    } else if (wants_best_estimate && !slide_is_packable(solver->board)) {
        search->estimate = estimate_with_conflicts;
    } else if (wants_best_estimate && solver->board->cell_count > SMALL_BOARD_CELLS && !solver->options.is_watched) {
        search->pdb = advance_database(solver, PDB_SMALL, node_budget);
        if (!search->pdb)
            return;
    }
    best_first_start(search, solver->start, &solver->options);
}

static void start_ida(struct solver *solver)
{
    solver->method = METHOD_IDA;
    ida_start(&solver->ida, solver->board, pdb_get(solver->board, PDB_MANHATTAN), solver->start,
              solver->report.lower_bound);
}

static void start_first_method(struct solver *solver)
{
    const struct solve_options *options = &solver->options;
    bool is_auto = options->algorithm == SOLVE_AUTO || options->algorithm == SOLVE_ANYTIME;
    bool wants_manhattan_ida = solver->heuristic == HEURISTIC_MANHATTAN && slide_is_packable(solver->board);
    if (!is_auto || options->weight != 1 || solver->heuristic == HEURISTIC_SEQUENCE) {
        solver->method = METHOD_ASTAR;
        prepare_astar(solver, /* node_budget */ 0);
    } else if (wants_manhattan_ida || solver->board->cell_count <= SMALL_BOARD_CELLS) {
        start_ida(solver);
    } else {
        solver->method = METHOD_REDUCTION;
        solver->reduction = reduction_start(solver->board, solver->start);
    }
}

static bool read_options(const struct slide_board *board, const struct solve_options *options,
                         enum heuristic *heuristic, struct error *error)
{
    static const char *const names[] = {"auto", "manhattan", "sequence", NULL};
    int index = options->heuristic ? word_find(options->heuristic, names) : HEURISTIC_AUTO;
    if (index < 0)
        return word_report_unknown(error, NULL, NOWHERE, "heuristic", options->heuristic, names);
    *heuristic = (enum heuristic)index;
    if (index == HEURISTIC_SEQUENCE && board->rules.goal != GOAL_RING)
        return error_set(error, "--heuristic sequence is for the ring goal only; use auto or manhattan");
    if (options->max_speed)
        return error_set(error, "--max-speed does not apply to a slide level");
    return true;
}

static void *begin(const struct game *game, const struct solve_options *options, struct error *error)
{
    const struct slide_board *board = game->world;
    enum heuristic heuristic = HEURISTIC_AUTO;
    if (!read_options(board, options, &heuristic, error))
        return NULL;
    struct solver *solver = mem_zeroed(1, sizeof *solver);
    *solver = (struct solver){
        .board = board,
        .heuristic = heuristic,
        .options = *options,
        .report = {.moves = SOLVE_NO_RUN, .goal_count = 1, .cannot_prove = heuristic == HEURISTIC_SEQUENCE}};
    struct estimator estimator = estimator_for(board);
    memcpy(solver->start, ((const struct slide *)game->state)->tiles, sizeof solver->start);
    solver->report.lower_bound = heuristic == HEURISTIC_AUTO ? estimate_with_conflicts(&estimator, solver->start)
                                                             : estimate_manhattan(&estimator, solver->start);
    if (!slide_is_solvable(board, solver->start)) {
        solver->report.is_done = solver->report.is_unsolvable = true;
        snprintf(solver->report.note, sizeof solver->report.note,
                 "its parity is not the goal's; swapping any two tiles would mend that");
    } else {
        start_first_method(solver);
    }
    return solver;
}

/* Unless the best solution is proved optimal, starts the first beam, or one twice as wide as the last. After the widest
 * beam, a board of up to 16 cells goes on to IDA*, and the search of a larger board ends. */
static void start_next_method(struct solver *solver)
{
    struct solve_report *report = &solver->report;
    bool suits_ida = slide_is_packable(solver->board);
    int width = solver->beam_width = int_max(2 * solver->beam_width, FIRST_BEAM_WIDTH);
    bool fits_in_memory = beam_bytes(width, report->moves) <= solver->options.memory_limit;
    beam_free(solver->beam);
    solver->beam = NULL;
    if (solve_is_optimal(report)) {
        report->is_done = true;
    } else if (fits_in_memory && width <= (suits_ida ? WIDEST_BEAM_BEFORE_IDA : BEAM_MAX_WIDTH)) {
        solver->method = METHOD_BEAM;
        solver->beam = beam_new(solver->board, solver->start, width, report->moves);
        report->open = report->peak_open = width;
    } else if (suits_ida) {
        start_ida(solver);
    } else {
        report->is_done = true;
        snprintf(report->note, sizeof report->note, "%s",
                 fits_in_memory ? "the board is too large for an exact search" : "the memory limit was reached");
    }
}

static void advance_reduction(struct solver *solver)
{
    bool is_solved = reduction_advance(&solver->reduction);
    solver->report.expanded = solver->reduction.expanded_count;
    if (!is_solved)
        return;
    solver->best_solution = solver->reduction.solution;
    solver->reduction.solution = (heading_list){0};
    solver->report.moves = solver->best_solution.count;
    start_next_method(solver);
}

static void advance_beams(struct solver *solver, int64_t node_budget)
{
    struct solve_report *report = &solver->report;
    int64_t expanded_limit =
        report->expanded + (node_budget > 1 ? node_budget * BEAM_NODES_PER_ASTAR_NODE : node_budget);
    while (solver->beam && report->expanded < expanded_limit) {
        int64_t expanded_before = beam_result(solver->beam).expanded_count;
        bool is_over = beam_advance(solver->beam, expanded_limit - report->expanded);
        struct beam_result result = beam_result(solver->beam);
        report->expanded += result.expanded_count - expanded_before;
        if (!is_over)
            continue;
        if (result.has_solution)
            beam_get_solution(solver->beam, &solver->best_solution);
        report->moves = solver->best_solution.count;
        if (result.is_exhaustive)
            report->lower_bound = report->moves;
        start_next_method(solver);
    }
}

/* Returns the group size of the next larger database, if that database is already built or the search has run long
 * enough to justify building it. Otherwise returns 0. The choice of database never changes the solution. */
static int larger_group_size(const struct solver *solver)
{
    static const struct {
        int group_size;
        int64_t worthwhile_after_nodes;
        size_t mib_to_build;
    } sizes[] = {{PDB_SMALL, 1000000, 16}, {PDB_LARGE, 10000000, 160}};
    int next = 0;
    while (next < COUNT(sizes) && sizes[next].group_size <= solver->ida.pdb->group_size)
        next++;
    if (next == COUNT(sizes) || solver->options.memory_limit < sizes[next].mib_to_build * MIB)
        return 0;
    bool is_worthwhile = solver->ida.expanded_count >= sizes[next].worthwhile_after_nodes ||
                         pdb_if_built(solver->board, sizes[next].group_size);
    return is_worthwhile ? sizes[next].group_size : 0;
}

static void advance_ida(struct solver *solver, int64_t node_budget)
{
    struct ida_search *ida = &solver->ida;
    struct solve_report *report = &solver->report;
    int group_size = solver->heuristic == HEURISTIC_AUTO ? larger_group_size(solver) : 0;
    if (group_size) {
        const struct pattern_database *larger = advance_database(solver, group_size, node_budget);
        if (!larger)
            return;
        ida_start(ida, solver->board, larger, solver->start, ida->bound);
    }
    int64_t expanded_before = ida->expanded_count;
    bool is_found = ida_advance(ida, node_budget > 1 ? node_budget * IDA_NODES_PER_ASTAR_NODE : node_budget);
    report->expanded += ida->expanded_count - expanded_before;
    report->lower_bound = ida->bound;
    report->open = ida->workers[0].depth; /* IDA* keeps only its current path, which the bound limits. */
    report->peak_open = ida->bound;
    if (is_found) {
        ida_get_solution(ida, solver->board, &solver->best_solution);
        report->moves = solver->best_solution.count;
    }
    report->is_done = solve_is_optimal(report);
}

static void advance_astar(struct solver *solver, int64_t node_budget)
{
    struct solve_report *report = &solver->report;
    struct astar *astar = solver->best_first.astar;
    enum astar_status status = astar_advance(astar, node_budget);
    bool is_admissible = solver->heuristic != HEURISTIC_SEQUENCE;
    solve_update_report(report, astar, /* expanded_before */ 0, is_admissible);
    report->is_done = status != ASTAR_RUNNING;
    if (status != ASTAR_FOUND)
        return;
    puzzle_append_found_path(astar, &solver->best_solution);
    report->moves = solver->best_solution.count;
}

static bool advance(void *data, int64_t node_budget)
{
    struct solver *solver = data;
    if (solver->report.is_done)
        return true;
    if (solver->method == METHOD_REDUCTION)
        advance_reduction(solver);
    else if (solver->method == METHOD_BEAM)
        advance_beams(solver, node_budget);
    else if (solver->method == METHOD_IDA)
        advance_ida(solver, node_budget);
    else if (solver->best_first.astar)
        advance_astar(solver, node_budget);
    else
        prepare_astar(solver, node_budget);
    return solver->report.is_done;
}

static const struct solve_report *get_report(const void *solver)
{
    return &((const struct solver *)solver)->report;
}

static void play_best_run(void *solver, struct game *game)
{
    puzzle_play_headings(game, &((const struct solver *)solver)->best_solution);
}

static void end(void *data)
{
    struct solver *solver = data;
    array_free(&solver->reduction.solution);
    beam_free(solver->beam);
    best_first_free(&solver->best_first);
    pdb_builder_free(solver->builder);
    array_free(&solver->best_solution);
    free(solver);
}

static void print_solution(struct game *game, bool ascii, struct text *text)
{
    const struct slide_board *board = game->world;
    int columns = 3 * board->width - 1; /* two digits for each tile, with spaces between */
    puzzle_print_solution_at_size(game, vec(columns, board->height), ascii, text);
}

/* The search viewer draws a position from its A* key, and only a board of up to 16 cells fits in a key. */
static const struct astar *current_search(const void *data)
{
    const struct solver *solver = data;
    return slide_is_packable(solver->board) ? solver->best_first.astar : NULL;
}

const struct solver_ops slide_solver = {
    .begin = begin,
    .advance = advance,
    .report = get_report,
    .play_best_run = play_best_run,
    .end = end,
    .read_solution = puzzle_read_solution,
    .solution_to_json = puzzle_solution_to_json,
    .print_solution = print_solution,
    .search = current_search,
    .estimates = slide_estimates,
};
