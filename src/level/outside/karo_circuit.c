/* A circuit with no gate has its starts just past the finish, so a car could back over the line and win in one move.
 * A short sprint has its starts near the finish too. To tell them apart, the road is cut from wall to wall along the
 * finish: on a circuit, and only there, a breadth-first search still gets from one side of the cut to the other. */
#include "level/outside/karo_circuit.h"

#include <string.h>

#include "base/bfs.h"
#include "base/paint.h"

enum { NEAR = 3, CUT = '|' };

static const char arrows[] = "^>v<";
static const struct vec arrow_steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

static struct vec sideways(struct vec ahead)
{
    return vec(ahead.y, ahead.x);
}

/* Whether a start lies on the straight road from `at`, at most NEAR steps away. */
static bool sees_start(const struct grid *grid, struct vec at, struct vec step)
{
    for (int i = 0; i < NEAR && grid_at(grid, at) == '.'; i++)
        at = vec_add(at, step);
    return grid_at(grid, at) == 'S';
}

/* Whether the cell is a finish that has a start near it, straight ahead or ahead and to one side. */
static bool faces_start(const struct grid *grid, struct vec at, struct vec ahead)
{
    if (grid_at(grid, at) != 'F')
        return false;
    for (int i = 0; i < NEAR; i++) {
        at = vec_add(at, ahead);
        if (sees_start(grid, at, sideways(ahead)) || sees_start(grid, at, vec_scale(sideways(ahead), -1)))
            return true;
        if (grid_at(grid, at) != '.')
            break;
    }
    return false;
}

/* Returns the index of the arrow along which the most finish cells face a start, or -1 if none does. */
static int arrow_to_starts(const struct grid *grid)
{
    int best = -1, most = 0;
    for (int arrow = 0; arrow < COUNT(arrow_steps); arrow++) {
        int facing = 0;
        for (int cell = 0; cell < grid_cells(grid); cell++)
            facing += faces_start(grid, grid_point(grid, cell), arrow_steps[arrow]);
        if (facing > most) {
            most = facing;
            best = arrow;
        }
    }
    return best;
}

static bool is_open(const struct grid *grid, struct vec at)
{
    return grid_at(grid, at) != GRID_OUTSIDE && grid_at(grid, at) != CUT;
}

/* Cuts sideways from `at` to the edge of the road, which is a wall in the way or one just ahead. Without the second
 * kind, the cut from a finish on a corner would run the length of the road that leads to it. */
static void cut_to_edge(struct grid *grid, struct vec at, struct vec step, struct vec ahead)
{
    for (at = vec_add(at, step); is_open(grid, at); at = vec_add(at, step)) {
        paint_cell(grid, at, CUT);
        if (grid_at(grid, vec_add(at, ahead)) == GRID_OUTSIDE)
            return;
    }
}

static struct grid cut_along_finish(const struct grid *grid, struct vec ahead)
{
    struct grid cut = paint_copy(grid);
    for (int cell = 0; cell < grid_cells(grid); cell++) {
        struct vec at = grid_point(grid, cell);
        if (faces_start(grid, at, ahead)) {
            paint_cell(&cut, at, CUT);
            cut_to_edge(&cut, at, sideways(ahead), ahead);
            cut_to_edge(&cut, at, vec_scale(sideways(ahead), -1), ahead);
        }
    }
    return cut;
}

static bool has_long_way_round(const struct grid *grid, struct vec ahead)
{
    struct grid cut = cut_along_finish(grid, ahead);
    struct bfs_terrain terrain = bfs_terrain_with_walls((const char[]){GRID_OUTSIDE, CUT, '\0'}, false);
    struct bfs bfs = bfs_new(&cut, &terrain);
    for (int cell = 0; cell < grid_cells(&cut); cell++) {
        struct vec at = grid_point(&cut, cell);
        if (is_open(&cut, at) && grid_at(&cut, vec_sub(at, ahead)) == CUT)
            bfs_add(&bfs, at, 0);
    }
    bool found = false;
    for (struct bfs_visit visit; !found && bfs_next(&bfs, &visit);) {
        found = visit.distance > 0 && grid_at(&cut, vec_add(visit.at, ahead)) == CUT;
        bfs_expand(&bfs, visit, HEADINGS_ALL);
    }
    bfs_free(&bfs);
    free(cut.tiles);
    return found;
}

void karo_orient_finish(struct level *level)
{
    struct grid grid;
    struct error has_gate;
    if (!level_grid(level, "#.SF", GRID_OUTSIDE, &grid, &has_gate))
        return;
    int arrow = arrow_to_starts(&grid);
    if (arrow >= 0 && has_long_way_round(&grid, arrow_steps[arrow]))
        for (int y = 0; y < level->rows.count; y++)
            for (char *tile = strchr(level->rows.items[y].tiles, 'F'); tile; tile = strchr(tile, 'F'))
                *tile = arrows[arrow];
    free(grid.tiles);
}
