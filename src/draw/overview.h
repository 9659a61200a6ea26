/* Draws a minimap: a whole grid in half blocks, two square pixels to a cell, shrunk until it fits. */
#ifndef DRAW_OVERVIEW_H
#define DRAW_OVERVIEW_H

#include "draw/canvas.h"

/* Where several points share a pixel, the greatest rank is seen. Without tints, two pixels share one glyph. */
struct pixel {
    uint8_t rank, role;
    uint32_t glyph;
};

struct overview {
    struct canvas canvas;
    int scale; /* grid points along a pixel */
    struct pixel *pixels;
};

/* Returns the cells that a grid of `size` takes when it has to fit in `room` cells. */
struct vec overview_size(struct vec size, struct vec room);

/* Starts an empty overview of a grid of `size`, centred on the canvas. */
struct overview overview_begin(struct canvas canvas, struct vec size);
void overview_plot(struct overview *overview, struct vec at, struct pixel pixel);

/* The character of `overview->canvas` that a point falls in, for a mark that is drawn over the finished picture. */
static inline struct vec overview_character(const struct overview *overview, struct vec at)
{
    return vec(at.x / overview->scale, at.y / overview->scale / 2);
}

/* Paints the canvas and frees the pixels. */
void overview_end(struct overview *overview);

#endif
