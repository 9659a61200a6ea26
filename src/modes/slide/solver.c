#include "modes/slide/solver.h"

#include <stdio.h>

#include "base/word.h"
#include "modes/slide/deepen.h"

enum heuristic { HEURISTIC_AUTO, HEURISTIC_MANHATTAN, HEURISTIC_SEQUENCE };

enum {
    WORTH_SMALL = 1000000, /* boards expanded */
    WORTH_LARGE = 10000000,
    SMALL_MIB = 16, /* to make the tables */
    LARGE_MIB = 160,
    DEEPENS_PER_NODE = 50, /* IDA* expands about this many boards while A* expands one */
    SMALL_BOARD = 9,
};

struct solver {
    const struct tray *tray;
    tile_board board;
    enum heuristic heuristic;
    size_t memory_limit;
    const struct patterns *patterns;
    struct astar *astar; /* NULL when it deepens instead */
    struct deepen deepen;
    heading_list run;
    struct solve_report report;
};

static void expand(void *context, struct astar *astar, const struct astar_node *node)
{
    const struct solver *solver = context;
    int gap = tiles_find(node->key, GAP);
    for (int heading = 0; heading < COMPASS_POINTS; heading += 2) {
        int cell = tray_neighbour(solver->tray, gap, heading);
        if (cell != NO_CELL)
            astar_add(astar, tiles_swap(node->key, gap, cell), 1, heading);
    }
}

static int estimate(void *context, uint64_t board)
{
    const struct solver *solver = context;
    return solver->heuristic == HEURISTIC_SEQUENCE ? patterns_sequence(solver->tray, board)
                                                   : patterns_estimate(solver->patterns, board);
}

static bool is_goal(void *context, const struct astar_node *node)
{
    return node->key == ((const struct solver *)context)->tray->goal;
}

static void start_astar(struct solver *solver, const struct solve_options *options)
{
    if (solver->heuristic == HEURISTIC_AUTO && solver->tray->cells > SMALL_BOARD && !options->watched)
        solver->patterns = patterns_for(solver->tray, PATTERNS_SMALL);
    solver->astar = astar_new(&(struct astar_problem){solver, expand, estimate, is_goal, NULL, solve_weight(options),
                                                      options->seed, options->memory_limit});
    astar_add(solver->astar, solver->board, 0, 0);
}

static bool read_options(const struct tray *tray, const struct solve_options *options, enum heuristic *heuristic,
                         struct error *error)
{
    static const char *const names[] = {"auto", "manhattan", "sequence", NULL};
    int index = options->heuristic ? word_find(options->heuristic, names) : HEURISTIC_AUTO;
    if (index < 0)
        return word_unknown(error, NULL, NOWHERE, "heuristic", options->heuristic, names);
    *heuristic = (enum heuristic)index;
    if (index == HEURISTIC_SEQUENCE && tray->rules.goal != GOAL_RING)
        return error_set(error, "--heuristic sequence is for the ring goal only; use auto or manhattan");
    return !options->max_speed || error_set(error, "--max-speed does not apply to a slide level");
}

static void *begin(const struct game *game, const struct solve_options *options, struct error *error)
{
    const struct tray *tray = game->world;
    enum heuristic heuristic = HEURISTIC_AUTO;
    if (!read_options(tray, options, &heuristic, error))
        return NULL;
    struct solver *solver = mem_zeroed(1, sizeof *solver);
    *solver = (struct solver){
        .tray = tray,
        .board = ((const struct slide *)game->state)->board,
        .heuristic = heuristic,
        .memory_limit = options->memory_limit,
        .patterns = patterns_for(tray, PATTERNS_MANHATTAN),
        .report = {.moves = SOLVE_NO_RUN, .goal_count = 1, .unproved = heuristic == HEURISTIC_SEQUENCE}};
    solver->report.lower_bound = patterns_estimate(solver->patterns, solver->board);
    bool deepens = (options->algorithm == SOLVE_AUTO || options->algorithm == SOLVE_ANYTIME) && options->weight == 1;
    if (!tray_is_solvable(tray, solver->board)) {
        solver->report.done = solver->report.unsolvable = true;
        snprintf(solver->report.note, sizeof solver->report.note,
                 "its parity is not the goal's; swapping any two tiles would mend that");
    } else if (deepens && heuristic != HEURISTIC_SEQUENCE) {
        deepen_start(&solver->deepen, tray, solver->patterns, solver->board, 0);
    } else {
        start_astar(solver, options);
    }
    return solver;
}

/* Larger tables are made only once a board has shown that they will pay. Which are used changes no answer. */
static const struct patterns *better_tables(const struct solver *solver)
{
    int size = solver->deepen.patterns->group_size, next = size == PATTERNS_MANHATTAN ? PATTERNS_SMALL : PATTERNS_LARGE;
    if (size == PATTERNS_LARGE || solver->memory_limit < (next == PATTERNS_SMALL ? SMALL_MIB : LARGE_MIB) * MIB)
        return NULL;
    bool pays = solver->deepen.expanded >= (next == PATTERNS_SMALL ? WORTH_SMALL : WORTH_LARGE);
    return pays ? patterns_for(solver->tray, next) : patterns_at_hand(solver->tray, next);
}

static void advance_deepening(struct solver *solver, int64_t nodes)
{
    struct deepen *deepen = &solver->deepen;
    struct solve_report *report = &solver->report;
    const struct patterns *better = solver->heuristic == HEURISTIC_AUTO ? better_tables(solver) : NULL;
    if (better)
        deepen_start(deepen, solver->tray, better, solver->board, deepen->bound);
    int64_t before = deepen->expanded;
    report->done = deepen_advance(deepen, nodes > 1 ? nodes * DEEPENS_PER_NODE : nodes);
    report->expanded += deepen->expanded - before;
    report->lower_bound = deepen->bound;
    report->open = deepen->divers[0].depth;
    report->peak_open = deepen->bound;
    if (report->done) {
        deepen_run(deepen, solver->tray, &solver->run);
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
    if (!solver->report.done)
        (solver->astar ? advance_astar : advance_deepening)(solver, nodes);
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
    array_free(&solver->run);
    free(solver);
}

static const struct astar *search(const void *solver)
{
    return ((const struct solver *)solver)->astar;
}

const struct solver_ops slide_solver = {
    begin,  advance, report, play_best_run, end, puzzle_read_solution, puzzle_write_solution, puzzle_print_solution,
    search, NULL,
};
