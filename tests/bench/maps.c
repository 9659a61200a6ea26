#include "maps.h"

#include <math.h>

#include "base/grid.h"
#include "base/mem.h"
#include "base/rng.h"
#include "base/text.h"

static struct grid open_ground(int side)
{
    size_t cells = (size_t)side * (size_t)side;
    return (struct grid){side, side, memset(mem_zeroed(cells, 1), '.', cells)};
}

static char *level_text(const char *heading, struct grid grid)
{
    struct text text = {0};
    text_printf(&text, "%s\n[map]\n", heading);
    for (int y = 0; y < grid.height; y++)
        text_printf(&text, "%.*s\n", grid.width, &grid.tiles[y * grid.width]);
    free(grid.tiles);
    return text_take(&text);
}

char *maps_rally(int side, int checkpoints, uint64_t seed)
{
    struct grid grid = open_ground(side);
    struct rng rng = {seed};
    for (int patch = 0; patch < side * side / 80; patch++) {
        struct vec at = grid_point(&grid, rng_below(&rng, side * side));
        for (int step = 0; step < 40 && grid_contains(&grid, at); step++) {
            grid.tiles[grid_index(&grid, at)] = "oo~="[patch % 4];
            at = vec_add(at, vec_compass(2 * rng_below(&rng, 4)));
        }
    }
    for (int placed = 0; placed <= checkpoints;) {
        char *tile = &grid.tiles[rng_below(&rng, side * side)];
        if (*tile == '.')
            *tile = placed++ ? '*' : 'S';
    }
    return level_text("[rules]\nacceleration = 2", grid);
}

char *maps_circuit(void)
{
    enum { MIDDLE = GRID_MAX_SIDE / 2, RADIUS = 200 };
    struct grid grid = open_ground(GRID_MAX_SIDE);
    for (int i = 0; i < grid_cells(&grid); i++) {
        struct vec at = vec_sub(grid_point(&grid, i), vec(MIDDLE, MIDDLE));
        if (fabs(hypot(at.x, at.y) - RADIUS - 35 * sin(5 * atan2(at.x, at.y))) > 12)
            grid.tiles[i] = '#';
        else if (at.y == 0)
            grid.tiles[i] = at.x > 0 ? '1' : '3';
        else if (at.x == 0)
            grid.tiles[i] = at.y > 0 ? '>' : '2';
    }
    grid.tiles[grid_index(&grid, vec(MIDDLE + 1, MIDDLE + RADIUS))] = 'S';
    return level_text("[rules]\nlaps = 2", grid);
}

char *maps_cheese(void)
{
    struct grid grid = open_ground(GRID_MAX_SIDE);
    struct rng rng = {1};
    for (int i = 2 * GRID_MAX_SIDE; i < grid_cells(&grid) - 2 * GRID_MAX_SIDE; i++)
        if (rng_below(&rng, 10) < 4)
            grid.tiles[i] = '#';
    grid.tiles[0] = 'M';
    grid.tiles[grid_cells(&grid) - 1] = '*';
    return level_text("[level]\nmode = cheese", grid);
}
