/* Generates a rally, a race to checkpoints in any order: drifts of snow, frozen lakes, ridges of stones, and
 * checkpoints. Even a car that moves one cell a turn, avoiding ice and stones, can reach every checkpoint. It uses only
 * the tiles and rules that `generate --rally` can write (see level/format_rally.c). */
#include "base/paint.h"
#include "modes/race/maker/maker.h"
#include "modes/race/map.h"

enum { CELLS_PER_PATCH = 330, CELLS_PER_LONE_STONE = 70, CANDIDATE_COUNT = 6, REACHED_MARK = '+' };
enum { MAX_PATCH_WIDTH = 6, START_CLEARING_DIAMETER = 3 };

/* Paints a patch of terrain by a random walk that turns at most one compass point a step. */
static void add_patch(struct grid *grid, struct rng *rng, int steps, int max_width, char tile)
{
    struct vec cell = grid_point(grid, rng_below(rng, grid_cell_count(grid)));
    for (int heading = rng_below(rng, COMPASS_POINTS); steps > 0; steps--) {
        paint_disc(grid, cell, rng_between(rng, (max_width + 1) / 2, max_width), tile);
        heading = int_wrap(heading + rng_between(rng, -1, 1), COMPASS_POINTS);
        cell = vec_add(cell, vec_compass(heading));
    }
}

static void add_terrain(struct grid *grid, struct rng *rng)
{
    int patch_width = int_clamp(int_min(grid->width, grid->height) / 6, 1, MAX_PATCH_WIDTH);
    int ridge_width = patch_width > 3 ? 2 : 1;
    for (int i = 0; i <= grid_cell_count(grid) / CELLS_PER_PATCH; i++) {
        add_patch(grid, rng, patch_width + rng_below(rng, patch_width), patch_width, i % 2 ? TILE_ICE : TILE_SNOW);
        add_patch(grid, rng, patch_width + rng_below(rng, 2 * patch_width), ridge_width, TILE_STONE);
    }
    for (int i = 0; i < grid_cell_count(grid) / CELLS_PER_LONE_STONE; i++)
        grid->tiles[rng_below(rng, grid_cell_count(grid))] = TILE_STONE;
}

static int squared_distance_to_nearest(const cell_list *cells, struct vec cell)
{
    int nearest = INT32_MAX;
    for (int i = 0; i < cells->count; i++)
        nearest = int_min(nearest, vec_dot(vec_sub(cells->items[i], cell), vec_sub(cells->items[i], cell)));
    return nearest;
}

/* Spreads the checkpoints by Mitchell's best-candidate sampling: each checkpoint goes on whichever of a few random free
 * cells is furthest from the start and the checkpoints already placed. Fails if too little of the map can be reached
 * without crossing ice or stones. */
static bool add_checkpoints(struct grid *grid, struct rng *rng, struct vec start, int count)
{
    struct grid reachable = paint_copy(grid);
    cell_list free_cells = {0}, placed = {0};
    paint_fill(&reachable, start, (const char[]){TILE_START, TILE_ROAD, TILE_SNOW, 0}, REACHED_MARK);
    for (int i = 0; i < grid_cell_count(grid); i++)
        if (reachable.tiles[i] == REACHED_MARK && grid->tiles[i] == TILE_ROAD)
            array_push(&free_cells, grid_point(grid, i));
    bool has_room = free_cells.count >= int_max(count, grid_cell_count(grid) / 3);
    array_push(&placed, start);
    for (int checkpoint = 0; has_room && checkpoint < count && free_cells.count; checkpoint++) {
        int best = rng_below(rng, free_cells.count);
        for (int i = 1; i < CANDIDATE_COUNT; i++) {
            int other = rng_below(rng, free_cells.count);
            if (squared_distance_to_nearest(&placed, free_cells.items[other]) >
                squared_distance_to_nearest(&placed, free_cells.items[best]))
                best = other;
        }
        paint_cell(grid, free_cells.items[best], TILE_CHECKPOINT);
        array_push(&placed, free_cells.items[best]);
        free_cells.items[best] = free_cells.items[--free_cells.count];
    }
    array_free(&free_cells);
    array_free(&placed);
    free(reachable.tiles);
    return has_room;
}

bool rally_generate(const struct generator_options *options, struct rng *rng, struct level *level)
{
    struct grid grid = paint_new(options->size, TILE_ROAD);
    struct vec start = grid_point(&grid, rng_below(rng, grid_cell_count(&grid)));
    add_terrain(&grid, rng);
    paint_disc(&grid, start, START_CLEARING_DIAMETER, TILE_ROAD);
    paint_cell(&grid, start, TILE_START);
    bool succeeded = add_checkpoints(&grid, rng, start, options->checkpoints);
    level_set_heading(level, "title", "Rally");
    level_set_rule(level, "acceleration", "2");
    level_set_rule(level, "collisions", "off");
    level_set_grid(level, &grid);
    free(grid.tiles);
    return succeeded;
}
