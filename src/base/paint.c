#include "base/paint.h"

#include <string.h>

#include "base/bfs.h"
#include "base/mem.h"

struct grid paint_new(struct vec size, char tile)
{
    size_t cell_count = (size_t)size.x * (size_t)size.y;
    return (struct grid){size.x, size.y, memset(mem_resize(NULL, cell_count, 1), tile, cell_count)};
}

struct grid paint_copy(const struct grid *grid)
{
    return (struct grid){grid->width, grid->height, mem_duplicate(grid->tiles, (size_t)grid_cell_count(grid))};
}

bool paint_is_same(const struct grid *a, const struct grid *b)
{
    return vec_equal(grid_size(a), grid_size(b)) && memcmp(a->tiles, b->tiles, (size_t)grid_cell_count(a)) == 0;
}

struct grid paint_resize(const struct grid *grid, struct vec size, struct vec corner, char tile)
{
    struct grid resized = paint_new(size, tile);
    for (int i = 0; i < grid_cell_count(grid); i++)
        paint_cell(&resized, vec_add(grid_point(grid, i), corner), grid->tiles[i]);
    return resized;
}

void paint_box(struct grid *grid, struct vec a, struct vec b, char tile)
{
    int left = int_max(0, int_min(a.x, b.x)), right = int_min(grid->width - 1, int_max(a.x, b.x));
    int top = int_max(0, int_min(a.y, b.y)), bottom = int_min(grid->height - 1, int_max(a.y, b.y));
    for (int y = top; left <= right && y <= bottom; y++)
        memset(&grid->tiles[grid_index(grid, vec(left, y))], tile, (size_t)(right - left) + 1);
}

/* The disc is painted in pairs of rows, from the top and bottom of its bounding square inward. `inset` is the number of
 * cells left unpainted at each end of a row, and shrinks for as long as the next cell's centre lies within the circle.
 * Distances are in half cells, so that they stay whole numbers. */
void paint_disc(struct grid *grid, struct vec centre, int diameter, char tile)
{
    struct vec corner = vec_sub(centre, vec((diameter - 1) / 2, (diameter - 1) / 2));
    for (int row = 0, inset = diameter / 2; 2 * row < diameter; row++) {
        int y_distance = diameter - 1 - 2 * row;
        for (; inset > 0; inset--) {
            int next_column = inset - 1, x_distance = diameter - 1 - 2 * next_column;
            if (x_distance * x_distance + y_distance * y_distance > diameter * diameter)
                break;
        }
        int left = corner.x + inset, right = corner.x + diameter - 1 - inset;
        int upper_y = corner.y + row, lower_y = corner.y + diameter - 1 - row;
        paint_box(grid, vec(left, upper_y), vec(right, upper_y), tile);
        paint_box(grid, vec(left, lower_y), vec(right, lower_y), tile);
    }
}

/* Bresenham's line without diagonal steps: each step crosses whichever cell border the true line meets first. */
void paint_line(struct grid *grid, struct vec from, struct vec to, int width, char tile)
{
    struct vec extent = vec(abs(to.x - from.x), abs(to.y - from.y)), position = from;
    paint_disc(grid, position, width, tile);
    while (!vec_equal(position, to)) {
        /* The distance from `from` to the next border on each axis, in half cells. */
        struct vec to_border = vec(2 * abs(position.x - from.x) + 1, 2 * abs(position.y - from.y) + 1);
        if (to_border.x * extent.y < to_border.y * extent.x) /* compares to_border / extent on the two axes */
            position.x += int_sign(to.x - from.x);
        else
            position.y += int_sign(to.y - from.y);
        paint_disc(grid, position, width, tile);
    }
}

void paint_frame(struct grid *grid, struct vec a, struct vec b, int thickness, char tile)
{
    struct vec inward = vec_clamp(vec_sub(b, a), thickness - 1); /* from `a` to the inner corner of the frame */
    paint_box(grid, a, vec(b.x, a.y + inward.y), tile);
    paint_box(grid, a, vec(a.x + inward.x, b.y), tile);
    paint_box(grid, b, vec(a.x, b.y - inward.y), tile);
    paint_box(grid, b, vec(b.x - inward.x, a.y), tile);
}

int paint_fill(struct grid *grid, struct vec start, const char *old_tiles, char tile)
{
    struct bfs_terrain terrain = {0};
    for (; *old_tiles; old_tiles++)
        if (*old_tiles != tile)
            terrain.ways_in[(unsigned char)*old_tiles] = HEADINGS_SIDES;
    if (!grid_contains(grid, start) || !terrain.ways_in[(unsigned char)grid_at(grid, start)])
        return 0;
    struct bfs bfs = bfs_new(grid, &terrain);
    int count = 0;
    bfs_add(&bfs, start, 0);
    for (struct bfs_visit visit; bfs_next(&bfs, &visit); count++) {
        grid->tiles[visit.cell] = tile;
        bfs_expand(&bfs, visit, HEADINGS_SIDES);
    }
    bfs_free(&bfs);
    return count;
}

void paint_replace(struct grid *grid, char old_tile, char tile)
{
    for (int i = 0; i < grid_cell_count(grid); i++)
        if (grid->tiles[i] == old_tile)
            grid->tiles[i] = tile;
}
