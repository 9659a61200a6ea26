#include "draw/dots.h"

#include "base/real.h"

enum { MAX_LINE_STEPS = 2000 };

struct cell *dots_cell(struct canvas canvas, double x, double y)
{
    return canvas_cell(canvas, (int)floor(x / DOTS_PER_COLUMN), (int)floor(y / DOTS_PER_ROW));
}

void dots_plot(struct canvas canvas, double x, double y, enum role role, char ascii_glyph)
{
    static const uint8_t dot_bits[DOTS_PER_ROW][DOTS_PER_COLUMN] = {
        {0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    if (!(x >= 0 && y >= 0 && x < dots_size(canvas).x && y < dots_size(canvas).y)) /* The test also rejects NaN. */
        return;
    int column = (int)x / DOTS_PER_COLUMN, row = (int)y / DOTS_PER_ROW;
    uint32_t old = canvas_cell(canvas, column, row)->glyph;
    uint32_t bit = dot_bits[(int)y % DOTS_PER_ROW][(int)x % DOTS_PER_COLUMN];
    uint32_t glyph = (glyph_is_braille(old) ? old : GLYPH_BRAILLE_BLANK) | bit;
    canvas_put(canvas, column, row, canvas.is_ascii ? (uint32_t)ascii_glyph : glyph, pen(role));
}

void dots_line(struct canvas canvas, double x0, double y0, double x1, double y1, enum role role, char ascii_glyph)
{
    int step_count = 1 + (int)fmin(MAX_LINE_STEPS, fmax(fabs(x1 - x0), fabs(y1 - y0)));
    for (int i = 0; i <= step_count; i++)
        dots_plot(canvas, x0 + (x1 - x0) * i / step_count, y0 + (y1 - y0) * i / step_count, role, ascii_glyph);
}

/* Liang-Barsky line clipping, for one axis. Narrows the range from `t_enter` to `t_leave` to the values of t for which
 * start + t * change lies between 0 and `size`. If there are none, `t_leave` ends up below `t_enter`. */
static void clip(double start, double change, double size, double *t_enter, double *t_leave)
{
    if (change == 0) {
        if (start < 0 || start > size)
            *t_leave = -1;
        return;
    }
    double t_at_zero = -start / change, t_at_size = (size - start) / change;
    *t_enter = fmax(*t_enter, fmin(t_at_zero, t_at_size));
    *t_leave = fmin(*t_leave, fmax(t_at_zero, t_at_size));
}

static void mark(const struct pencil *pencil, double x, double y)
{
    struct cell *cell = dots_cell(pencil->canvas, x, y);
    if (!pencil->is_highlighter)
        dots_plot(pencil->canvas, x, y, pencil->role, pencil->ascii_glyph);
    else if (cell)
        cell->style.background = (uint8_t)pencil->role;
}

void dots_pencil_to(struct pencil *pencil, double x, double y)
{
    double from_x = pencil->x, from_y = pencil->y, dx = x - from_x, dy = y - from_y, t_enter = 0, t_leave = 1;
    double length = fmax(fabs(dx), fabs(dy));                                /* in dots, along the longer axis */
    bool should_draw = pencil->is_down && fabs(x) + fabs(y) + length < 1e12; /* not absurdly far, and not NaN */
    pencil->x = x;
    pencil->y = y;
    pencil->is_down = true;
    clip(from_x, dx, dots_size(pencil->canvas).x, &t_enter, &t_leave);
    clip(from_y, dy, dots_size(pencil->canvas).y, &t_enter, &t_leave);
    if (!should_draw || !(t_enter <= t_leave))
        return;
    int step_count = 1 + (int)(length * (t_leave - t_enter));
    for (int i = 1; i <= step_count; i++) {
        double t = t_enter + (t_leave - t_enter) * i / step_count;
        pencil->distance_since_mark += length * (t_leave - t_enter) / step_count;
        if (pencil->distance_since_mark < pencil->spacing)
            continue;
        pencil->distance_since_mark = 0;
        mark(pencil, from_x + t * dx, from_y + t * dy);
    }
}

void dots_circle(struct pencil pencil, double x, double y, double radius)
{
    enum { SIDE_COUNT = 96 };
    for (int i = 0; i <= SIDE_COUNT; i++)
        dots_pencil_to(&pencil, x + radius * cos(2 * REAL_PI * i / SIDE_COUNT),
                       y + radius * sin(2 * REAL_PI * i / SIDE_COUNT));
}
