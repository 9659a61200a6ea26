/* Drawing on a grid of tiles, for the editor and the generators. Whatever falls off the grid is left out. */
#ifndef BASE_PAINT_H
#define BASE_PAINT_H

#include "base/grid.h"

/* The caller frees the tiles of a grid that a function here returns. */
struct grid paint_new(struct vec size, char tile);
struct grid paint_copy(const struct grid *grid);

bool paint_is_same(const struct grid *a, const struct grid *b);

/* Returns a copy of another size, with the old grid's top left corner at `corner`. New cells get `tile`. */
struct grid paint_resize(const struct grid *grid, struct vec size, struct vec corner, char tile);

static inline void paint_cell(struct grid *grid, struct vec position, char tile)
{
    if (grid_contains(grid, position))
        grid->tiles[grid_index(grid, position)] = tile;
}

/* `diameter` is in cells. */
void paint_disc(struct grid *grid, struct vec centre, int diameter, char tile);

/* The line's cells touch by their sides, so nothing can slip through it. */
void paint_line(struct grid *grid, struct vec from, struct vec to, int width, char tile);

/* These paint the rectangle with the opposite corners `a` and `b`: all of it, or a rim of `thickness` cells. */
void paint_box(struct grid *grid, struct vec a, struct vec b, char tile);
void paint_frame(struct grid *grid, struct vec a, struct vec b, int thickness, char tile);

/* Flood-fills from `start` through side-adjacent cells that have one of `old_tiles`. Returns the number painted. */
int paint_fill(struct grid *grid, struct vec start, const char *old_tiles, char tile);

void paint_replace(struct grid *grid, char old_tile, char tile);

#endif
