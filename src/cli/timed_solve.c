#include "cli/timed_solve.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"

enum { SLICE_NODES = 10000, DEFAULT_SECONDS = 10 };

static const double progress_interval = 0.1;

static volatile sig_atomic_t interrupted;

static void note_interrupt(int number)
{
    (void)number;
    interrupted = 1;
}

static void show_progress(const struct solve_report *report, double seconds)
{
    char best[16] = "-";
    if (report->moves != SOLVE_NO_RUN)
        snprintf(best, sizeof best, "%d", report->moves);
    char line[80];
    snprintf(line, sizeof line, "%.1fs  expanded %lld  open %lld  bound %d  best %s  taken %d/%d", seconds,
             (long long)report->expanded, (long long)report->open, report->lower_bound, best, report->goals_taken,
             report->goal_count);
    fprintf(stderr, "\r%-79s\r", line);
}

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
    bool watched = isatty(STDERR_FILENO) && !options_have(options, OPTION_JSON);
    const char *stopped_by = NULL;
    double shown = 0;
    while (!report->done && !stopped_by) {
        int64_t left = options->max_nodes - report->expanded;
        double seconds = clock_seconds() - start;
        if (watched && seconds - shown >= progress_interval)
            show_progress(report, shown = seconds);
        if (interrupted)
            stopped_by = "interrupted";
        else if (left <= 0 || seconds >= time_allowed(options))
            stopped_by = left <= 0 ? "the node limit was reached" : "the time limit was reached";
        else if (options_have(options, OPTION_MAX_NODES))
            ops->advance(solver, left / SLICE_NODES < SLICE_NODES ? left / SLICE_NODES + 1 : SLICE_NODES);
        else
            ops->advance(solver, SLICE_NODES);
    }
    if (shown > 0)
        fprintf(stderr, "%79s\r", "");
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
    struct sigaction action = {.sa_handler = note_interrupt}, old;
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, &old);
    const char *stopped_by = run(ops, solver, options, start);
    ops->play_best_run(solver, game);
    sigaction(SIGINT, &old, NULL);
    *result = (struct timed_solve){*ops->report(solver), clock_seconds() - start, interrupted};
    if (stopped_by)
        snprintf(result->report.note, sizeof result->report.note, "%s", stopped_by);
    ops->end(solver);
    return true;
}
