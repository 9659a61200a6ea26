#include "draw/dots.h"

#include "base/real.h"

enum { BRAILLE = 0x2800, LONGEST_LINE = 2000 };

/* A braille character is U+2800 plus one bit for each of its eight dots. The bounds test also rejects NaN. */
void dots_plot(struct canvas canvas, double x, double y, enum role role, char stand_in)
{
    static const uint8_t bits[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    if (!(x >= 0 && y >= 0 && x < 2 * canvas.width && y < 4 * canvas.height))
        return;
    int column = (int)x, row = (int)y;
    uint32_t old = canvas_cell(canvas, column / 2, row / 4)->glyph;
    uint32_t glyph = ((old & ~0xffU) == BRAILLE ? old : BRAILLE) | bits[row % 4][column % 2];
    canvas_put(canvas, column / 2, row / 4, canvas.ascii ? (uint32_t)stand_in : glyph, pen(role));
}

void dots_line(struct canvas canvas, double x0, double y0, double x1, double y1, enum role role, char stand_in)
{
    int steps = 1 + (int)fmin(LONGEST_LINE, fmax(fabs(x1 - x0), fabs(y1 - y0)));
    for (int i = 0; i <= steps; i++)
        dots_plot(canvas, x0 + (x1 - x0) * i / steps, y0 + (y1 - y0) * i / steps, role, stand_in);
}

/* Liang and Barsky's clipping, for one axis. Of the line start + t * change, it keeps the values of t from `enter` to
 * `leave` that lie between 0 and `size`. */
static void clip(double start, double change, double size, double *enter, double *leave)
{
    if (change == 0) {
        if (start < 0 || start > size)
            *leave = -1;
        return;
    }
    double at_zero = -start / change, at_size = (size - start) / change;
    *enter = fmax(*enter, fmin(at_zero, at_size));
    *leave = fmin(*leave, fmax(at_zero, at_size));
}

static void mark(const struct pencil *pencil, double x, double y)
{
    struct cell *cell = canvas_cell(pencil->canvas, (int)floor(x / 2), (int)floor(y / 4));
    if (!pencil->is_highlighter)
        dots_plot(pencil->canvas, x, y, pencil->role, pencil->stand_in);
    else if (cell)
        cell->style.background = (uint8_t)pencil->role;
}

void dots_pencil_to(struct pencil *pencil, double x, double y)
{
    double from_x = pencil->x, from_y = pencil->y, dx = x - from_x, dy = y - from_y, enter = 0, leave = 1;
    double length = fmax(fabs(dx), fabs(dy));
    bool draws = pencil->is_down && fabs(x) + fabs(y) + length < 1e12; /* The test also rejects NaN. */
    pencil->x = x;
    pencil->y = y;
    pencil->is_down = true;
    clip(from_x, dx, dots_size(pencil->canvas).x, &enter, &leave);
    clip(from_y, dy, dots_size(pencil->canvas).y, &enter, &leave);
    if (!draws || !(enter <= leave))
        return;
    int steps = 1 + (int)(length * (leave - enter));
    for (int i = 1; i <= steps; i++) {
        double t = enter + (leave - enter) * i / steps;
        pencil->since_mark += length * (leave - enter) / steps;
        if (pencil->since_mark < pencil->spacing)
            continue;
        pencil->since_mark = 0;
        mark(pencil, from_x + t * dx, from_y + t * dy);
    }
}

void dots_circle(struct pencil pencil, double x, double y, double radius)
{
    enum { SIDES = 96 };
    for (int i = 0; i <= SIDES; i++)
        dots_pencil_to(&pencil, x + radius * cos(2 * REAL_PI * i / SIDES), y + radius * sin(2 * REAL_PI * i / SIDES));
}
