#include "modes/lab/view/chart.h"

#include "base/mem.h"
#include "base/utf8.h"
#include "modes/lab/number.h"

/* The *margin* is the columns left of the y axis, which hold its numbers. The x axis and its numbers take AXIS_ROWS. */
enum { MAX_TICKS = 24, MIN_MARGIN = 4, COLUMNS_PER_TICK = 8, MIN_X_INTERVALS = 6, AXIS_ROWS = 2 };

static const uint32_t grid_mark = U'·';

struct ticks {
    int count, max_label_width;
    double values[MAX_TICKS];
    struct number labels[MAX_TICKS];
};

void chart_include(struct axis *axis, double value)
{
    if (!isfinite(value))
        return;
    axis->low = fmin(axis->low, value);
    axis->high = fmax(axis->high, value);
}

/* Returns the smallest number that is 1, 2 or 5 times a power of ten and is not below `min_step`. */
static double round_step(double min_step)
{
    double power = pow(10, floor(log10(min_step)));
    if (min_step <= power)
        return power;
    if (min_step <= 2 * power)
        return 2 * power;
    return min_step <= 5 * power ? 5 * power : 10 * power;
}

/* Chooses round tick values for an axis that has room for about `interval_count` intervals. */
static struct ticks choose_ticks(struct axis axis, double interval_count, bool ascii)
{
    enum { LABEL_DIGITS = 8 };
    const double min_intervals = 4.2, max_intervals = MAX_TICKS / 2.0;
    double min_step = (axis.high - axis.low) / fmin(fmax(interval_count, min_intervals), max_intervals);
    double step = axis.is_logarithmic ? ceil(min_step) : round_step(min_step), first_multiple = ceil(axis.low / step);
    struct ticks ticks = {0};
    for (; ticks.count < MAX_TICKS && (first_multiple + ticks.count) * step <= axis.high; ticks.count++) {
        double value = (first_multiple + ticks.count) * step;
        ticks.values[ticks.count] = value;
        ticks.labels[ticks.count] = number_format(axis.is_logarithmic ? pow(10, value) : value, LABEL_DIGITS, ascii);
        ticks.max_label_width = int_max(ticks.max_label_width, utf8_width(ticks.labels[ticks.count].text));
    }
    return ticks;
}

static struct ticks y_ticks_of(const struct chart *chart)
{
    enum { LOW_CHART_ROWS = 12 };
    double rows_per_tick = chart->canvas.height < LOW_CHART_ROWS ? 1.5 : 2.5;
    return choose_ticks(chart->y, chart->canvas.height / rows_per_tick, chart->canvas.is_ascii);
}

static struct axis with_span(struct axis axis, double span)
{
    double middle = (axis.low + axis.high) / 2;
    axis.low = middle - span / 2;
    axis.high = middle + span / 2;
    return axis;
}

/* Fits the ranges to the part of the canvas that is right of the margin, with a few dots to spare on every side. */
static struct chart lay_out(struct canvas canvas, int margin, struct axis x, struct axis y, double max_stretch)
{
    enum { SPARE_DOTS = 5 };
    struct canvas inside =
        canvas_part(canvas, (struct rect){margin + 1, 0, canvas.width - margin - 1, canvas.height - AXIS_ROWS});
    struct vec size = dots_size(inside);
    const double min_span = 1e-12; /* An axis that holds only one value must still have a scale. */
    double x_per_dot = fmax(x.high - x.low, min_span) / int_max(1, size.x - SPARE_DOTS);
    double y_per_dot = fmax(y.high - y.low, min_span) / int_max(1, size.y - SPARE_DOTS);
    x_per_dot = fmax(x_per_dot, y_per_dot / max_stretch);
    y_per_dot = fmax(y_per_dot, x_per_dot / max_stretch);
    return (struct chart){inside, with_span(x, x_per_dot * int_max(1, size.x)),
                          with_span(y, y_per_dot * int_max(1, size.y))};
}

/* The title takes the top row, so no number stands there. */
static void draw_y_axis(struct canvas canvas, int margin, const struct chart *chart, const struct ticks *ticks)
{
    struct canvas numbers = canvas_part(canvas, (struct rect){0, 0, margin, chart->canvas.height});
    for (int row = 0; row < chart->canvas.height; row++)
        canvas_put(canvas, margin, row, U'│', pen(ROLE_DIM));
    for (int i = 0; i < ticks->count; i++) {
        int row = chart_cell(chart, vec3(0, ticks->values[i], 0)).y;
        if (row < 1 || row >= chart->canvas.height)
            continue;
        canvas_text_right(numbers, row, pen(ROLE_DIM), ticks->labels[i].text);
        canvas_put(canvas, margin, row, U'┤', pen(ROLE_DIM));
    }
    canvas_text(canvas, int_max(0, margin + 1 - utf8_width(chart->y.title)), 0, pen(ROLE_TEXT), chart->y.title);
}

/* The title lies on the axis, at its right end. A number that would touch the one before is left out. */
static void draw_x_axis(struct canvas canvas, int margin, const struct chart *chart, const struct ticks *ticks)
{
    int row = chart->canvas.height, title_start = canvas.width - utf8_width(chart->x.title) - 1, first_free_column = 0;
    for (int column = margin; column < title_start; column++)
        canvas_put(canvas, column, row, column == margin ? U'╰' : U'─', pen(ROLE_DIM));
    canvas_text_right(canvas, row, pen(ROLE_TEXT), chart->x.title);
    for (int i = 0; i < ticks->count; i++) {
        int column = margin + 1 + chart_cell(chart, vec3(ticks->values[i], 0, 0)).x;
        int width = utf8_width(ticks->labels[i].text), start = column - width / 2;
        if (column < title_start)
            canvas_put(canvas, column, row, U'┬', pen(ROLE_DIM));
        if (start >= first_free_column && start + width <= canvas.width)
            first_free_column = canvas_text(canvas, start, row + 1, pen(ROLE_DIM), ticks->labels[i].text) + 1;
    }
}

/* The margin depends on the y axis's labels, which depend a little on the margin, so the chart is laid out twice. */
struct chart chart_open(struct canvas canvas, struct axis x, struct axis y, double max_stretch)
{
    struct chart chart = lay_out(canvas, MIN_MARGIN, x, y, max_stretch);
    int margin = int_max(MIN_MARGIN, y_ticks_of(&chart).max_label_width);
    chart = lay_out(canvas, margin, x, y, max_stretch);
    struct ticks y_ticks = y_ticks_of(&chart);
    struct ticks x_ticks = choose_ticks(
        chart.x, fmax(MIN_X_INTERVALS, (double)chart.canvas.width / COLUMNS_PER_TICK + 1), canvas.is_ascii);
    canvas_fill(chart.canvas, ' ', pen_on(ROLE_TEXT, ROLE_PAPER));
    for (int i = 0; i < x_ticks.count && canvas.has_tints && !canvas.is_ascii; i++)
        for (int j = 0; j < y_ticks.count; j++)
            chart_mark(&chart, vec3(x_ticks.values[i], y_ticks.values[j], 0), grid_mark, pen(ROLE_GRID));
    draw_y_axis(canvas, margin, &chart, &y_ticks);
    draw_x_axis(canvas, margin, &chart, &x_ticks);
    return chart;
}

/* Returns where a point lies on the chart's canvas, in braille dots. */
static struct vec3 chart_dot(const struct chart *chart, struct vec3 point)
{
    struct vec size = dots_size(chart->canvas);
    return vec3(size.x * (point.x - chart->x.low) / (chart->x.high - chart->x.low),
                size.y * (chart->y.high - point.y) / (chart->y.high - chart->y.low), 0);
}

/* A point that is very far off, or is not a number, is clamped so that it fits an int. */
struct vec chart_cell(const struct chart *chart, struct vec3 point)
{
    const double limit = 1e6;
    struct vec3 dot = chart_dot(chart, point);
    return vec((int)floor(fmax(-limit, fmin(dot.x / DOTS_PER_COLUMN, limit))),
               (int)floor(fmax(-limit, fmin(dot.y / DOTS_PER_ROW, limit))));
}

void chart_draw_to(const struct chart *chart, struct pencil *pencil, struct vec3 point)
{
    struct vec3 dot = chart_dot(chart, point);
    dots_pencil_to(pencil, dot.x, dot.y);
}

void chart_line(const struct chart *chart, struct pencil pencil, struct vec3 from, struct vec3 to)
{
    chart_draw_to(chart, &pencil, from);
    chart_draw_to(chart, &pencil, to);
}

void chart_circle(const struct chart *chart, struct pencil pencil, struct vec3 centre, double radius)
{
    struct vec3 dot = chart_dot(chart, centre);
    dots_circle(pencil, dot.x, dot.y, radius * dots_size(chart->canvas).x / (chart->x.high - chart->x.low));
}

void chart_mark(const struct chart *chart, struct vec3 point, uint32_t glyph, struct style style)
{
    struct vec cell = chart_cell(chart, point);
    canvas_put(chart->canvas, cell.x, cell.y, glyph, style);
}

static bool is_clear(struct canvas canvas, struct vec start, int width)
{
    for (int x = start.x; x < start.x + width; x++) {
        const struct cell *cell = canvas_cell(canvas, x, start.y);
        if (!cell || (cell->glyph != ' ' && cell->glyph != grid_mark))
            return false;
    }
    return true;
}

/* Tries the label to the right of the point, to its left and centred on it, first on the point's row and then on rows
 * further away. A label needs a clear cell at each end. */
void chart_label(const struct chart *chart, struct vec3 point, struct style style, const char *text)
{
    static const int row_offsets[] = {0, 1, -1, 2, -2, 3, -3};
    struct vec cell = chart_cell(chart, point);
    int width = utf8_width(text), column_offsets[] = {2, -1 - width, -width / 2};
    for (int row = 0; row < COUNT(row_offsets); row++)
        for (int column = 0; column < COUNT(column_offsets); column++) {
            struct vec start = vec_add(cell, vec(column_offsets[column], row_offsets[row]));
            if (is_clear(chart->canvas, vec(start.x - 1, start.y), width + 2)) {
                canvas_text(chart->canvas, start.x, start.y, style, text);
                return;
            }
        }
}
