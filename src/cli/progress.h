/* A line on standard error that shows how a long job is getting on. It appears only on a terminal, and only once the
 * job has taken a while, so scripts and quick jobs never see it. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>

#include "base/text.h"
#include "search/solve.h"

struct progress_line {
    double start_time;
    double next_draw_time; /* INFINITY if standard error is not a terminal */
    bool is_drawn;
    int first_lower_bound, first_move_count; /* their values when the gap's bar was first due; 0 until then */
};

struct progress_line progress_line_start(void);

/* Shows the elapsed seconds and the text. It draws at most ten times a second, so it can be called at every step. */
void progress_line_show(struct progress_line *line, const char *format, ...) PRINTF_LIKE(2);

/* Shows a search's counters. Always returns true, so that it can be a check_watcher's `keep_going` callback. */
bool progress_line_show_search(void *line, const struct solve_report *report);

/* As progress_line_show_search until a solution is found. From then on it shows a bar, along which the lower bound and
 * the length of the best solution close in on each other. */
void progress_line_show_gap(struct progress_line *line, const struct solve_report *report);

/* Erases the line. Call this before printing anything else; the line may be shown again afterward. */
void progress_line_clear(struct progress_line *line);

#endif
