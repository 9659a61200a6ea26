/* A grid drawn with each point as a block of cells, as large as the canvas allows. */
#ifndef DRAW_ZOOM_H
#define DRAW_ZOOM_H

#include "draw/small_board.h"

struct zoom {
    struct canvas canvas;
    struct vec corner; /* the grid point at the top left */
    struct vec point;  /* the cells that one grid point takes */
    struct vec offset; /* where `canvas` lies within the one given to zoom_fit */
};

/* Chooses the largest square points, up to `most` rows high, that show the whole grid. If none do, it shows the part
 * around `focus` at the smallest size. */
struct zoom zoom_fit(struct canvas canvas, struct vec size, int most, struct vec focus);

/* Returns the cells of one grid point, or an empty canvas if it is out of view. */
static inline struct canvas zoom_point(struct zoom zoom, struct vec at)
{
    at = vec_sub(at, zoom.corner);
    return canvas_part(zoom.canvas,
                       (struct rect){at.x * zoom.point.x, at.y * zoom.point.y, zoom.point.x, zoom.point.y});
}

/* Returns the grid point under a cell of the canvas given to zoom_fit, or a point far off the grid if there is none. */
struct vec zoom_locate(struct zoom zoom, struct vec cell);

/* Returns the cell within a point where its glyph goes. */
static inline struct vec zoom_centre(struct zoom zoom)
{
    return vec((zoom.point.x - 1) / 2, (zoom.point.y - 1) / 2);
}

static inline void zoom_put(struct zoom zoom, struct vec at, uint32_t glyph, struct style style)
{
    canvas_put(zoom_point(zoom, at), zoom_centre(zoom).x, zoom_centre(zoom).y, glyph, style);
}

void zoom_tint(struct zoom zoom, struct vec at, enum role background);

#endif
