/* A circuit with no gate has its starts just past the finish, so a car could back over the line and win in one move. A
 * short sprint has its starts near the finish too. The difference is that a circuit runs round an island: the walls on
 * the two sides of its finish are not joined to each other.
 *
 * If the finish reaches from one of those walls to the other, making the finish one-way is enough. If it does not, as
 * on a corner, a car could still turn back round its end. Two gates are then added, a third of a lap apart. */
#include "level/import/karo_circuit.h"

#include <string.h>

#include "base/bfs.h"
#include "base/paint.h"

enum { MAX_STEPS_TO_START = 3, ADDED_GATE_COUNT = 2, NO_WRAPPING = false };

/* A map has road '.', starts 'S', finishes 'F' and walls '#' (GRID_WALL). Only this file's copies of the map have
 * the tiles below. The cut is a line across the road, through the finish. */
enum { CUT = '|', VISITED_WALL = '%' };

/* The one-way finish tiles and their directions, in the same order. */
static const char arrows[] = "^>v<";
static const struct vec arrow_steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

/* The map has a border of wall put round it, which joins up all the walls that touch its edge. */
static const struct vec border = {1, 1};

/* Whether a start lies on the straight road from `position`, at most MAX_STEPS_TO_START steps away. */
static bool sees_start(const struct grid *grid, struct vec position, struct vec step)
{
    for (int i = 0; i < MAX_STEPS_TO_START && grid_at(grid, position) == '.'; i++)
        position = vec_add(position, step);
    return grid_at(grid, position) == 'S';
}

/* Whether the cell is a finish that has a start near it, straight ahead or ahead and to one side. */
static bool faces_start(const struct grid *grid, struct vec position, struct vec ahead)
{
    if (grid_at(grid, position) != 'F')
        return false;
    struct vec left = vec(ahead.y, -ahead.x), right = vec(-ahead.y, ahead.x);
    for (int i = 0; i < MAX_STEPS_TO_START; i++) {
        position = vec_add(position, ahead);
        if (sees_start(grid, position, left) || sees_start(grid, position, right))
            return true;
        if (grid_at(grid, position) != '.')
            break;
    }
    return false;
}

/* Returns the index of the arrow along which the most finish cells face a start, or -1 if none does. */
static int arrow_to_starts(const struct grid *grid)
{
    int best_arrow = -1, best_count = 0;
    for (int arrow = 0; arrow < COUNT(arrow_steps); arrow++) {
        int facing_count = 0;
        for (int cell = 0; cell < grid_cell_count(grid); cell++)
            facing_count += faces_start(grid, grid_point(grid, cell), arrow_steps[arrow]);
        if (facing_count > best_count) {
            best_count = facing_count;
            best_arrow = arrow;
        }
    }
    return best_arrow;
}

/* At least one finish cell must face a start. */
static struct vec first_finish_facing_start(const struct grid *grid, struct vec ahead)
{
    int cell = 0;
    while (!faces_start(grid, grid_point(grid, cell), ahead))
        cell++;
    return grid_point(grid, cell);
}

static bool is_wall(char tile)
{
    return tile == GRID_WALL || tile == VISITED_WALL;
}

/* Marks as CUT a shortest path from `wall` back to the search's start. Returns the number of road cells marked. */
static int cut_back_from(struct grid *grid, const struct bfs *bfs, struct bfs_visit wall)
{
    int road_cell_count = 0;
    struct vec position = wall.at;
    for (int distance = wall.distance - 1; distance >= 0; distance--)
        for (int side = 0; side < COUNT(arrow_steps); side++) {
            struct vec next = vec_add(position, arrow_steps[side]);
            if (!is_wall(grid_at(grid, next)) && bfs->distances[grid_index(grid, next)] == distance) {
                road_cell_count += grid_at(grid, next) == '.';
                position = next;
                paint_cell(grid, position, CUT);
                break;
            }
        }
    return road_cell_count;
}

/* Cuts from the finish to the two nearest walls that are not joined, without crossing `barred_tiles`. Returns false if
 * there are not two such walls, or if one is a mere pillar, with no more cells than the road that was cut. */
static bool cut_between_walls(struct grid *grid, struct vec finish, const char *barred_tiles)
{
    struct bfs_terrain terrain = bfs_terrain_with_walls(barred_tiles, NO_WRAPPING);
    struct bfs bfs = bfs_new(grid, &terrain);
    int wall_count = 0, smallest_wall_area = grid_cell_count(grid), road_cell_count = 0;
    bfs_add(&bfs, finish, 0);
    for (struct bfs_visit visit; wall_count < 2 && bfs_next(&bfs, &visit);) {
        if (grid->tiles[visit.cell] == GRID_WALL) {
            wall_count++;
            smallest_wall_area = int_min(smallest_wall_area, paint_fill(grid, visit.at, "#", VISITED_WALL));
            road_cell_count += cut_back_from(grid, &bfs, visit);
        } else if (grid->tiles[visit.cell] != VISITED_WALL) {
            bfs_expand(&bfs, visit, HEADINGS_SIDES);
        }
    }
    bfs_free(&bfs);
    return wall_count == 2 && smallest_wall_area > road_cell_count;
}

/* Whether the finish alone reaches from wall to wall, so that a cut can be made that crosses no road and no start. */
static bool spans_road(const struct grid *grid, struct vec finish)
{
    struct grid copy = paint_copy(grid);
    bool spans = cut_between_walls(&copy, finish, ".S");
    free(copy.tiles);
    return spans;
}

static bool is_beside_cut(const struct grid *grid, struct vec position)
{
    for (int side = 0; side < COUNT(arrow_steps); side++)
        if (grid_at(grid, vec_add(position, arrow_steps[side])) == CUT)
            return true;
    return false;
}

/* A breadth-first search from the starts cannot cross the cut, so it goes round the lap and ends at the cut's far side.
 * The cells at any one distance then form a line across the road, which can serve as a gate. */
static void add_gates(struct level *level, const struct grid *cut_grid)
{
    struct bfs_terrain terrain =
        bfs_terrain_with_walls((const char[]){GRID_WALL, VISITED_WALL, CUT, '\0'}, NO_WRAPPING);
    struct bfs bfs = bfs_new(cut_grid, &terrain);
    int lap_length = 0;
    for (int cell = 0; cell < grid_cell_count(cut_grid); cell++)
        if (cut_grid->tiles[cell] == 'S')
            bfs_add(&bfs, grid_point(cut_grid, cell), 0);
    for (struct bfs_visit visit; bfs_next(&bfs, &visit);) {
        if (is_beside_cut(cut_grid, visit.at))
            lap_length = visit.distance;
        bfs_expand(&bfs, visit, HEADINGS_ALL);
    }
    for (int gate = 1; gate <= ADDED_GATE_COUNT; gate++)
        for (int cell = 0; cell < grid_cell_count(cut_grid); cell++) {
            struct vec position = vec_sub(grid_point(cut_grid, cell), border);
            if (cut_grid->tiles[cell] == '.' &&
                bfs.distances[cell] == int_divide_up(gate * lap_length, ADDED_GATE_COUNT + 1))
                level->rows.items[position.y].tiles[position.x] = (char)('0' + gate);
        }
    level_set_rule(level, "order", "numbered");
    bfs_free(&bfs);
}

/* A finish with nothing but wall behind it cannot be crossed toward the starts. */
static bool has_road_behind_finish(const struct grid *grid, struct vec ahead)
{
    for (int cell = 0; cell < grid_cell_count(grid); cell++)
        if (grid->tiles[cell] == 'F' && grid_at(grid, vec_sub(grid_point(grid, cell), ahead)) == '.')
            return true;
    return false;
}

static void make_finish_one_way(struct level *level, char arrow)
{
    for (int y = 0; y < level->rows.count; y++)
        for (char *tile = strchr(level->rows.items[y].tiles, 'F'); tile; tile = strchr(tile, 'F'))
            *tile = arrow;
}

static void prevent_lap_skipping(struct level *level, struct grid *grid, int arrow)
{
    struct vec finish = first_finish_facing_start(grid, arrow_steps[arrow]);
    bool can_be_one_way = has_road_behind_finish(grid, arrow_steps[arrow]);
    if (!can_be_one_way || !spans_road(grid, finish)) {
        if (!cut_between_walls(grid, finish, "S"))
            return; /* There is no island, so the track is a sprint. */
        add_gates(level, grid);
        level_note_guess(level, level_place(level, vec_sub(finish, border)),
                         "a car could turn back round this finish, so two gates were added to make it drive the lap");
    }
    if (can_be_one_way)
        make_finish_one_way(level, arrows[arrow]);
}

void karo_enforce_lap(struct level *level)
{
    struct grid map;
    struct error ignored;
    /* level_grid fails on any other tile, which here means that the map already has a gate. */
    if (!level_grid(level, "#.SF", GRID_WALL, &map, &ignored))
        return;
    struct grid grid = paint_resize(&map, vec_add(grid_size(&map), vec_scale(border, 2)), border, GRID_WALL);
    int arrow = arrow_to_starts(&grid);
    if (arrow >= 0)
        prevent_lap_skipping(level, &grid, arrow);
    free(grid.tiles);
    free(map.tiles);
}
