#include "cli/timed_solve.h"

#include <math.h>
#include <stdio.h>

#include "base/clock.h"
#include "cli/interrupt.h"
#include "cli/progress.h"

enum { SLICE_NODES = 4000, NODE_LIMIT_SLICES = 10000, DEFAULT_SECONDS = 10 };

static double time_allowed(const struct options *options)
{
    bool improves = options->solve.algorithm == SOLVE_AUTO || options->solve.algorithm == SOLVE_ANYTIME;
    if (options->time_limit >= 0)
        return options->time_limit;
    return improves ? DEFAULT_SECONDS : INFINITY;
}

/* Returns what stopped the solver, or NULL if it finished. */
static const char *run(const struct solver_ops *ops, void *solver, const struct options *options, double start)
{
    const struct solve_report *report = ops->report(solver);
    struct progress_line progress = progress_line_start();
    const char *stopped_by = NULL;
    while (!report->done && !stopped_by) {
        int64_t left = options->max_nodes - report->expanded;
        double seconds = clock_seconds() - start;
        if (!options_have(options, OPTION_JSON))
            progress_line_show_gap(&progress, report);
        if (interrupt_is_pending())
            stopped_by = "interrupted";
        else if (left <= 0 || seconds >= time_allowed(options))
            stopped_by = left <= 0 ? "the node limit was reached" : "the time limit was reached";
        else if (options_have(options, OPTION_MAX_NODES))
            ops->advance(solver, left / NODE_LIMIT_SLICES < SLICE_NODES ? left / NODE_LIMIT_SLICES + 1 : SLICE_NODES);
        else
            ops->advance(solver, SLICE_NODES);
    }
    progress_line_clear(&progress);
    return stopped_by;
}

bool timed_solve_run(struct timed_solve *result, struct game *game, const struct options *options, struct error *error)
{
    const struct solver_ops *ops = game->mode->solver;
    double start = clock_seconds();
    if (game->turn || game->setup.seed != options->seed)
        game_begin(game, &(struct setup){.count = 1, .seed = options->seed});
    void *solver = ops->begin(game, &options->solve, error);
    if (!solver)
        return false;
    interrupt_catch();
    const char *stopped_by = run(ops, solver, options, start);
    ops->play_best_run(solver, game);
    /* An interrupted solve still answers with its best run, so that signal is not passed on. */
    if (!interrupt_is_pending())
        interrupt_pass_on();
    *result = (struct timed_solve){*ops->report(solver), clock_seconds() - start, interrupt_is_pending()};
    if (stopped_by)
        snprintf(result->report.note, sizeof result->report.note, "%s", stopped_by);
    ops->end(solver);
    return true;
}
