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
    for (int i = 0; i < grid_cell_count(&grid); i++) {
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
    for (int i = 2 * GRID_MAX_SIDE; i < grid_cell_count(&grid) - 2 * GRID_MAX_SIDE; i++)
        if (rng_below(&rng, 10) < 4)
            grid.tiles[i] = '#';
    grid.tiles[0] = 'M';
    grid.tiles[grid_cell_count(&grid) - 1] = '*';
    return level_text("[level]\nmode = cheese", grid);
}

/* Every room has a door to the north or the west, so all are joined. Some have both, which makes loops. */
char *maps_dots(int side, int dots, uint64_t seed)
{
    struct grid grid = open_ground(side);
    struct rng rng = {seed};
    memset(grid.tiles, '#', (size_t)grid_cell_count(&grid));
    for (int y = 1; y < side - 1; y += 2) {
        for (int x = 1; x < side - 1; x += 2) {
            int room = grid_index(&grid, vec(x, y)), doors = rng_below(&rng, 5); /* a 2 is both */
            grid.tiles[room] = ' ';
            if (y > 1 && (doors <= 2 || x == 1))
                grid.tiles[room - side] = ' ';
            if (x > 1 && (doors >= 2 || y == 1))
                grid.tiles[room - 1] = ' ';
        }
    }
    for (int placed = 0; placed <= dots;) {
        char *tile = &grid.tiles[rng_below(&rng, side * side)];
        if (*tile == ' ')
            *tile = placed++ ? '.' : 'P';
    }
    return level_text("[level]\nmode = chase", grid);
}

char *maps_slide(int side, uint64_t seed)
{
    enum { SHUFFLES = 100000 };
    struct grid board = {.width = side, .height = side};
    int cells = grid_cell_count(&board), gap = cells - 1;
    int *tiles = mem_zeroed((size_t)cells, sizeof *tiles);
    struct rng rng = {seed};
    for (int i = 0; i < gap; i++)
        tiles[i] = i + 1;
    for (int i = 0; i < SHUFFLES; i++) {
        struct vec next = vec_add(grid_point(&board, gap), vec_compass(2 * rng_below(&rng, 4)));
        if (grid_contains(&board, next)) {
            tiles[gap] = tiles[grid_index(&board, next)];
            gap = grid_index(&board, next);
            tiles[gap] = 0;
        }
    }
    struct text text = {0};
    text_printf(&text, "[level]\nmode = slide\n[map]\n");
    for (int i = 0; i < cells; i++)
        text_printf(&text, "%d%c", tiles[i], (i + 1) % side ? ' ' : '\n');
    free(tiles);
    return text_take(&text);
}
