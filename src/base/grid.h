/* A rectangle of one-character tiles. */
#ifndef BASE_GRID_H
#define BASE_GRID_H

#include "base/vec.h"

enum { GRID_MAX_SIDE = 512 }; /* the greatest width or height, in cells */
enum { GRID_WALL = '#' };

struct grid {
    int width, height;
    char *tiles; /* row after row; the owner frees it */
};

static inline int grid_cell_count(const struct grid *grid)
{
    return grid->width * grid->height;
}

static inline struct vec grid_size(const struct grid *grid)
{
    return vec(grid->width, grid->height);
}

/* As unsigned, a negative coordinate is huge, so one comparison checks both ends. */
static inline bool grid_contains(const struct grid *grid, struct vec position)
{
    return (unsigned)position.x < (unsigned)grid->width && (unsigned)position.y < (unsigned)grid->height;
}

static inline int grid_index(const struct grid *grid, struct vec position)
{
    return position.y * grid->width + position.x;
}

static inline struct vec grid_point(const struct grid *grid, int index)
{
    return vec(index % grid->width, index / grid->width);
}

/* Returns the tile at a position. Everything off the map is wall. */
static inline char grid_at(const struct grid *grid, struct vec position)
{
    return (char)(grid_contains(grid, position) ? grid->tiles[grid_index(grid, position)] : GRID_WALL);
}

#endif
