/* Drawing in braille dots, two across and four down to a cell, which makes them about square. */
#ifndef DRAW_DOTS_H
#define DRAW_DOTS_H

#include "draw/canvas.h"

static inline struct vec dots_size(struct canvas canvas)
{
    return vec(2 * canvas.width, 4 * canvas.height);
}

/* Adds a dot to its cell, which takes the colour. In ASCII the cell becomes `stand_in`. */
void dots_plot(struct canvas canvas, double x, double y, enum role role, char stand_in);

void dots_line(struct canvas canvas, double x0, double y0, double x1, double y1, enum role role, char stand_in);

#endif
