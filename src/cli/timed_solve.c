#include "cli/timed_solve.h"

#include <math.h>
#include <stdio.h>

#include "base/clock.h"
#include "cli/interrupt.h"
#include "cli/progress.h"

/* The solver searches a *slice* of nodes at a time, and limits are checked between slices. Under --max-nodes a slice is
 * at most 1/REMAINING_NODES_DIVISOR of the nodes that remain, so that the solver stops close to the limit. */
enum { NODES_PER_SLICE = 4000, REMAINING_NODES_DIVISOR = 10000, DEFAULT_ANYTIME_SECONDS = 10 };

static double allowed_seconds(const struct options *options)
{
    bool is_anytime = options->solve.algorithm == SOLVE_AUTO || options->solve.algorithm == SOLVE_ANYTIME;
    if (options->time_limit_seconds >= 0) /* It is negative if no limit was given. */
        return options->time_limit_seconds;
    return is_anytime ? DEFAULT_ANYTIME_SECONDS : INFINITY;
}

static int64_t slice_node_count(const struct options *options, int64_t nodes_remaining)
{
    int64_t share = nodes_remaining / REMAINING_NODES_DIVISOR + 1; /* never 0 */
    return options_have(options, OPTION_MAX_NODES) && share < NODES_PER_SLICE ? share : NODES_PER_SLICE;
}

/* Returns what stopped the solver, or NULL if it finished. */
static const char *advance_until_stopped(const struct solver_ops *ops, void *solver, const struct options *options,
                                         double start_time)
{
    const struct solve_report *report = ops->report(solver);
    struct progress_line progress = progress_line_start();
    const char *stopped_by = NULL;
    while (!report->is_done && !stopped_by) {
        int64_t nodes_remaining = options->max_nodes - report->expanded;
        double elapsed_seconds = clock_seconds() - start_time;
        if (!options_have(options, OPTION_JSON))
            progress_line_show_gap(&progress, report);
        if (interrupt_is_pending())
            stopped_by = "interrupted";
        else if (nodes_remaining <= 0)
            stopped_by = "the node limit was reached";
        else if (elapsed_seconds >= allowed_seconds(options))
            stopped_by = "the time limit was reached";
        else
            ops->advance(solver, slice_node_count(options, nodes_remaining));
    }
    progress_line_clear(&progress);
    return stopped_by;
}

bool timed_solve_run(struct timed_solve *result, struct game *game, const struct options *options, struct error *error)
{
    const struct solver_ops *ops = game->mode->solver;
    double start_time = clock_seconds();
    if (game->turn || game->setup.seed != options->seed) /* Solve from the start, on the seed that was asked for. */
        game_begin(game, &(struct setup){.seat_count = 1, .seed = options->seed});
    void *solver = ops->begin(game, &options->solve, error);
    if (!solver)
        return false;
    interrupt_catch();
    const char *stopped_by = advance_until_stopped(ops, solver, options, start_time);
    ops->play_best_run(solver, game);
    /* With no signal pending, this only restores the handlers. An interrupted solve lives on to print its best run. */
    if (!interrupt_is_pending())
        interrupt_reraise();
    *result = (struct timed_solve){.report = *ops->report(solver),
                                   .seconds = clock_seconds() - start_time,
                                   .was_interrupted = interrupt_is_pending()};
    if (stopped_by)
        snprintf(result->report.note, sizeof result->report.note, "%s", stopped_by);
    ops->end(solver);
    return true;
}
