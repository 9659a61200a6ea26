/* Drawing in braille dots, two across and four down to a character cell, which makes them about square. Coordinates
 * here are in dots, from the top left of the canvas. */
#ifndef DRAW_DOTS_H
#define DRAW_DOTS_H

#include "draw/canvas.h"

enum { DOTS_PER_COLUMN = 2, DOTS_PER_ROW = 4 }; /* the width and the height of one character, in dots */

static inline struct vec dots_size(struct canvas canvas)
{
    return vec(DOTS_PER_COLUMN * canvas.width, DOTS_PER_ROW * canvas.height);
}

/* Returns the cell that holds a dot, or NULL if the dot is off the canvas. */
struct cell *dots_cell(struct canvas canvas, double x, double y);

/* Adds a dot to its cell, and colours the whole cell by `role`. On an ASCII canvas the cell becomes `ascii_glyph`. */
void dots_plot(struct canvas canvas, double x, double y, enum role role, char ascii_glyph);

void dots_line(struct canvas canvas, double x0, double y0, double x1, double y1, enum role role, char ascii_glyph);

/* A pencil draws a path through one point after another. Set the first group of fields and leave the rest zero. */
struct pencil {
    struct canvas canvas;
    enum role role;
    char ascii_glyph;    /* what an ASCII canvas shows in place of dots */
    int spacing;         /* the dots from one mark to the next, for a dotted line; 0 for a solid one */
    bool is_highlighter; /* it colours the background of each cell that it crosses, and makes no mark */

    bool is_down; /* the path has begun, and has reached (x, y) */
    double x, y, distance_since_mark;
};

/* Extends the path to a point, or starts it there on the first call. The point may be far off the canvas. */
void dots_pencil_to(struct pencil *pencil, double x, double y);

/* Draws a circle, using a copy of the pencil. */
void dots_circle(struct pencil pencil, double x, double y, double radius);

#endif
