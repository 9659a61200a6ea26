/* A line on standard error that shows how a long job is getting on. It appears only on a terminal, and only once the
 * job has taken a while, so scripts and quick jobs never see it. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>

#include "base/text.h"
#include "search/solve.h"

struct progress_line {
    double start; /* of the job */
    double due;   /* when the line is next drawn, or INFINITY if it never is */
    bool is_drawn;
    int first_bound, first_run; /* the ends of the bar in progress_line_show_gap */
};

struct progress_line progress_line_start(void);

/* Shows the seconds so far and the text. It draws at most ten times a second, so it can be called at every step. */
void progress_line_show(struct progress_line *line, const char *format, ...) PRINTF_LIKE(2);

/* Shows how far a search has got, and returns true. It suits a check_watcher, with the line as its context. */
bool progress_line_show_search(void *line, const struct solve_report *report);

/* The same until the search has a run. From then on it shows a bar, along which the lower bound and the run's length
 * close in on each other. */
void progress_line_show_gap(struct progress_line *line, const struct solve_report *report);

/* Wipes the line. Call it before printing anything else; the line may be shown again afterward. */
void progress_line_clear(struct progress_line *line);

#endif
