#include "modes/slide/solver.h"

#include <stdio.h>

#include "base/word.h"
#include "modes/slide/ida_star.h"
#include "modes/slide/rules.h"

enum heuristic { HEURISTIC_AUTO, HEURISTIC_MANHATTAN, HEURISTIC_SEQUENCE };

enum {
    IDA_NODES_PER_ASTAR_NODE = 50, /* IDA* expands about this many boards while A* expands one */
    TABLE_STATES_PER_NODE = 12,    /* and building a pattern database expands about this many */
    MIN_TABLE_NODES = 200,         /* a slice of building is never shorter, since each one starts a thread */
    SMALL_BOARD_CELLS = 9,
};

struct solver {
    const struct slide_board *board;
    packed_tiles start;
    enum heuristic heuristic;
    struct solve_options options;
    const struct pattern_database *pdb;
    struct pdb_builder *builder; /* of the database that the search is waiting for, or NULL */
    bool uses_ida;
    struct astar *astar; /* NULL when IDA* is used instead, and until A* has its database */
    struct ida_search ida;
    heading_list run;
    struct solve_report report;
};

static void expand(void *context, struct astar *astar, const struct astar_node *node)
{
    const struct solver *solver = context;
    int gap = tiles_find(node->key, GAP);
    for (int heading = 0; heading < COMPASS_POINTS; heading += 2) {
        int cell = slide_neighbour(solver->board, gap, heading);
        if (cell != NO_CELL)
            astar_add(astar, tiles_swap(node->key, gap, cell), 1, heading);
    }
}

static int estimate(void *context, uint64_t tiles)
{
    const struct solver *solver = context;
    return solver->heuristic == HEURISTIC_SEQUENCE ? nilsson_estimate(solver->board, tiles)
                                                   : pdb_estimate(solver->pdb, tiles);
}

static bool is_goal(void *context, const struct astar_node *node)
{
    return node->key == ((const struct solver *)context)->board->goal;
}

/* Spends a slice on building a database, unless it is built. Returns the database if it is ready, or else NULL. */
static const struct pattern_database *build_database(struct solver *solver, int group_size, int64_t nodes)
{
    if (!pdb_if_built(solver->board, group_size)) {
        if (!solver->builder)
            solver->builder = pdb_builder_new(solver->board, group_size);
        if (!pdb_builder_advance(solver->builder,
                                 TABLE_STATES_PER_NODE * (nodes > MIN_TABLE_NODES ? nodes : MIN_TABLE_NODES)))
            return NULL;
    }
    pdb_builder_free(solver->builder);
    solver->builder = NULL;
    return pdb_if_built(solver->board, group_size);
}

/* Starts A* if its database is ready after a slice of building. */
static void prepare_astar(struct solver *solver, int64_t nodes)
{
    const struct solve_options *options = &solver->options;
    if (solver->heuristic == HEURISTIC_AUTO && solver->board->cells > SMALL_BOARD_CELLS && !options->watched)
        solver->pdb = build_database(solver, PDB_SMALL, nodes);
    if (!solver->pdb)
        return;
    solver->astar = astar_new(&(struct astar_problem){.context = solver,
                                                      .expand = expand,
                                                      .estimate = estimate,
                                                      .is_goal = is_goal,
                                                      .weight = solve_weight(options),
                                                      .seed = options->seed,
                                                      .memory_limit = options->memory_limit});
    astar_add(solver->astar, solver->start, 0, 0);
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
        .start = ((const struct slide *)game->state)->board,
        .heuristic = heuristic,
        .options = *options,
        .pdb = pdb_get(board, PDB_MANHATTAN),
        .report = {.moves = SOLVE_NO_RUN, .goal_count = 1, .unproved = heuristic == HEURISTIC_SEQUENCE}};
    solver->report.lower_bound = pdb_estimate(solver->pdb, solver->start);
    solver->uses_ida = (options->algorithm == SOLVE_AUTO || options->algorithm == SOLVE_ANYTIME) &&
                       options->weight == 1 && heuristic != HEURISTIC_SEQUENCE;
    if (!slide_is_solvable(board, solver->start)) {
        solver->report.done = solver->report.unsolvable = true;
        snprintf(solver->report.note, sizeof solver->report.note,
                 "its parity is not the goal's; swapping any two tiles would mend that");
    } else if (solver->uses_ida) {
        ida_start(&solver->ida, board, solver->pdb, solver->start, 0);
    } else {
        prepare_astar(solver, 0);
    }
    return solver;
}

/* Returns the group size of the next larger database if it is built already or the search has run long enough to pay
 * for building it, and otherwise 0. The choice of database changes no answer. */
static int larger_group_size(const struct solver *solver)
{
    static const struct {
        int group_size;
        int64_t after_nodes;
        size_t mib_to_build;
    } sizes[] = {{PDB_SMALL, 1000000, 16}, {PDB_LARGE, 10000000, 160}};
    int next = 0;
    while (next < COUNT(sizes) && sizes[next].group_size <= solver->ida.pdb->group_size)
        next++;
    if (next == COUNT(sizes) || solver->options.memory_limit < sizes[next].mib_to_build * MIB)
        return 0;
    bool pays = solver->ida.expanded >= sizes[next].after_nodes || pdb_if_built(solver->board, sizes[next].group_size);
    return pays ? sizes[next].group_size : 0;
}

static void advance_ida(struct solver *solver, int64_t nodes)
{
    struct ida_search *ida = &solver->ida;
    struct solve_report *report = &solver->report;
    int group_size = solver->heuristic == HEURISTIC_AUTO ? larger_group_size(solver) : 0;
    if (group_size) {
        const struct pattern_database *larger = build_database(solver, group_size, nodes);
        if (!larger)
            return;
        ida_start(ida, solver->board, larger, solver->start, ida->bound);
    }
    int64_t before = ida->expanded;
    report->done = ida_advance(ida, nodes > 1 ? nodes * IDA_NODES_PER_ASTAR_NODE : nodes);
    report->expanded += ida->expanded - before;
    report->lower_bound = ida->bound;
    report->open = ida->workers[0].depth;
    report->peak_open = ida->bound;
    if (report->done) {
        ida_solution(ida, solver->board, &solver->run);
        report->moves = solver->run.count;
    }
}

static void advance_astar(struct solver *solver, int64_t nodes)
{
    struct solve_report *report = &solver->report;
    enum astar_status status = astar_advance(solver->astar, nodes);
    solve_note_search(report, solver->astar, 0, solver->heuristic != HEURISTIC_SEQUENCE);
    report->done = status != ASTAR_RUNNING;
    if (status != ASTAR_FOUND)
        return;
    struct astar_node *path = astar_path(solver->astar, solver->astar->current, &report->moves);
    for (int i = 1; i <= report->moves; i++)
        array_push(&solver->run, path[i].move);
    free(path);
}

static bool advance(void *data, int64_t nodes)
{
    struct solver *solver = data;
    if (solver->report.done)
        return true;
    if (solver->uses_ida)
        advance_ida(solver, nodes);
    else if (solver->astar)
        advance_astar(solver, nodes);
    else
        prepare_astar(solver, nodes);
    return solver->report.done;
}

static const struct solve_report *report(const void *solver)
{
    return &((const struct solver *)solver)->report;
}

static void play_best_run(void *solver, struct game *game)
{
    puzzle_play(game, &((const struct solver *)solver)->run);
}

static void end(void *data)
{
    struct solver *solver = data;
    astar_free(solver->astar);
    pdb_builder_free(solver->builder);
    array_free(&solver->run);
    free(solver);
}

static const struct astar *search(const void *solver)
{
    return ((const struct solver *)solver)->astar;
}

const struct solver_ops slide_solver = {
    .begin = begin,
    .advance = advance,
    .report = report,
    .play_best_run = play_best_run,
    .end = end,
    .read_solution = puzzle_read_solution,
    .write_solution = puzzle_write_solution,
    .print_solution = puzzle_print_solution,
    .search = search,
};
