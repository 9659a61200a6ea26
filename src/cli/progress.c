#include "cli/progress.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/vec.h"

enum { MAX_WIDTH = 79, BAR_WIDTH = 28 /* not counting its brackets and two arrows */ };

static const double initial_delay_seconds = 0.25, redraw_seconds = 0.1;

/* The line stops short of the last column, since a line that wrapped could not be drawn over. */
static int line_width(void)
{
    struct winsize size;
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0 || !size.ws_col)
        return MAX_WIDTH;
    return int_min(size.ws_col - 1, MAX_WIDTH);
}

static void overwrite_line(const char *text)
{
    int width = line_width();
    fprintf(stderr, "\r%-*.*s\r", width, width, text);
}

struct progress_line progress_line_start(void)
{
    double now = clock_seconds();
    return (struct progress_line){.start_time = now,
                                  .next_draw_time = isatty(STDERR_FILENO) ? now + initial_delay_seconds : INFINITY};
}

void progress_line_show(struct progress_line *line, const char *format, ...)
{
    if (isinf(line->next_draw_time) || clock_seconds() < line->next_draw_time)
        return;
    double now = clock_seconds();
    char text[MAX_WIDTH + 1];
    int length = snprintf(text, sizeof text, "%.1fs  ", now - line->start_time);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + length, sizeof text - (size_t)length, format, arguments);
    va_end(arguments);
    overwrite_line(text);
    line->next_draw_time = now + redraw_seconds;
    line->is_drawn = true;
}

bool progress_line_show_search(void *line, const struct solve_report *report)
{
    char best_move_count[16] = "-";
    if (report->moves != SOLVE_NO_RUN)
        snprintf(best_move_count, sizeof best_move_count, "%d", report->moves);
    progress_line_show(line, "expanded %lld  open %lld  bound %d  best %s  taken %d/%d", (long long)report->expanded,
                       (long long)report->open, report->lower_bound, best_move_count, report->goals_taken,
                       report->goal_count);
    return true;
}

void progress_line_show_gap(struct progress_line *line, const struct solve_report *report)
{
    int gap = report->moves - report->lower_bound;
    if (report->moves == SOLVE_NO_RUN || gap <= 0) {
        progress_line_show_search(line, report);
        return;
    }
    if (!line->first_move_count) {
        line->first_lower_bound = report->lower_bound;
        line->first_move_count = report->moves;
    }
    /* The bar looks like [===>    <=]. Each side is rounded down, so the arrows never touch while there is a gap. */
    int first_gap = int_max(gap, line->first_move_count - line->first_lower_bound);
    int bound_rise = report->lower_bound - line->first_lower_bound;
    int moves_saved = line->first_move_count - report->moves;
    int left_fill = int_clamp(bound_rise * BAR_WIDTH / first_gap, 0, BAR_WIDTH);
    int right_fill = int_clamp(moves_saved * BAR_WIDTH / first_gap, 0, BAR_WIDTH - left_fill);
    char fill[BAR_WIDTH];
    memset(fill, '=', sizeof fill);
    progress_line_show(line, "bound %d [%.*s>%*s<%.*s] run %d  gap %d (%.1f%%)", report->lower_bound, left_fill, fill,
                       BAR_WIDTH - left_fill - right_fill, "", right_fill, fill, report->moves, gap,
                       100.0 * gap / report->moves);
}

void progress_line_clear(struct progress_line *line)
{
    if (line->is_drawn)
        overwrite_line("");
    line->is_drawn = false;
}
