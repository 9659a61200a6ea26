#include "draw/dots.h"

#include <math.h>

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
