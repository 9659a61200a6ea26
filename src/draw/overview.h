/* Draws a minimap: a whole grid in half blocks, two square pixels to a character, shrunk until it fits. */
#ifndef DRAW_OVERVIEW_H
#define DRAW_OVERVIEW_H

#include "draw/canvas.h"

enum { OVERVIEW_PIXELS_PER_ROW = 2 };

/* One pixel of the minimap. Where several grid points share a pixel, the highest `rank` is shown. A canvas that cannot
 * colour half blocks shows the `glyph` of the higher-ranked of a character's two pixels. Zeroed, it is empty. */
struct pixel {
    uint8_t rank, role; /* `role` is an enum role: the colour */
    uint32_t glyph;
};

struct overview {
    struct canvas canvas;
    int scale; /* the number of grid points along one side of a pixel */
    struct pixel *pixels;
};

/* Returns the columns and rows that the minimap takes when it has to fit in `available` columns and rows. */
struct vec overview_size(struct vec grid_size, struct vec available);

/* Starts an empty overview of a grid of `grid_size`, centred on the canvas. */
struct overview overview_begin(struct canvas canvas, struct vec grid_size);
void overview_plot(struct overview *overview, struct vec point, struct pixel pixel);

/* The character of `overview->canvas` that a point falls in, for a mark that is drawn over the finished picture. */
static inline struct vec overview_character(const struct overview *overview, struct vec point)
{
    return vec(point.x / overview->scale, point.y / overview->scale / OVERVIEW_PIXELS_PER_ROW);
}

/* Paints the canvas and frees the pixels. */
void overview_end(struct overview *overview);

#endif
