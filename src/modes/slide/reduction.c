#include "modes/slide/reduction.h"

#include <string.h>

enum {
    MAX_TARGET_TILES = 3,
    MOVES_PER_TILE_STEP = 4 /* roughly, since the gap must go round the tile for each step */
};

/* One step of the reduction: to bring a few tiles to their goal cells. */
struct subgoal {
    const struct reduction *reduction;
    int tile_count, goal_cells[MAX_TARGET_TILES];
};

/* A state of the subgoal's search: the cells of the gap and of the target tiles. */
union placement {
    struct {
        uint8_t gap, tiles[MAX_TARGET_TILES];
    };
    uint32_t key; /* the same bytes, as A*'s key for the state */
};

static void expand(void *context, struct astar *search, const struct astar_node *node)
{
    const struct subgoal *subgoal = context;
    for (int heading = 0; heading < COMPASS_POINTS; heading += COMPASS_RIGHT_ANGLE) {
        union placement next = {.key = (uint32_t)node->key};
        int cell = slide_neighbour(subgoal->reduction->board, next.gap, heading);
        if (cell == NO_CELL || subgoal->reduction->is_finished[cell])
            continue;
        for (int i = 0; i < subgoal->tile_count; i++)
            if (next.tiles[i] == cell)
                next.tiles[i] = next.gap;
        next.gap = (uint8_t)cell;
        astar_add(search, next.key, /* cost */ 1, heading);
    }
}

/* The gap must reach a tile that is out of place, and then move each such tile to its goal cell. */
static int estimate_moves_left(void *context, uint64_t key)
{
    const struct subgoal *subgoal = context;
    const struct slide_board *board = subgoal->reduction->board;
    union placement placement = {.key = (uint32_t)key};
    int tile_steps = 0, gap_to_nearest_tile = INT32_MAX;
    for (int i = 0; i < subgoal->tile_count; i++)
        if (placement.tiles[i] != subgoal->goal_cells[i]) {
            tile_steps += slide_distance(board, placement.tiles[i], subgoal->goal_cells[i]);
            gap_to_nearest_tile =
                int_min(gap_to_nearest_tile, slide_distance(board, placement.gap, placement.tiles[i]));
        }
    return tile_steps ? gap_to_nearest_tile + MOVES_PER_TILE_STEP * tile_steps : 0;
}

static bool is_goal(void *context, const struct astar_node *node)
{
    (void)context;
    return node->h == 0; /* The estimate is 0 only when every target tile is in place. */
}

/* Brings the right tiles to `count` cells, and marks those cells as finished. */
static void solve_cells(struct reduction *reduction, const int *cells, int count)
{
    struct subgoal subgoal = {.reduction = reduction, .tile_count = count};
    union placement start = {.key = 0};
    start.gap = (uint8_t)tiles_find(reduction->tiles, GAP);
    for (int i = 0; i < count; i++) {
        subgoal.goal_cells[i] = cells[i];
        start.tiles[i] = (uint8_t)tiles_find(reduction->tiles, reduction->board->goal[cells[i]]);
    }
    struct astar *search = astar_new(&(struct astar_problem){.context = &subgoal,
                                                             .expand = expand,
                                                             .estimate = estimate_moves_left,
                                                             .is_goal = is_goal,
                                                             .weight = 1,
                                                             .memory_limit = SIZE_MAX});
    astar_add(search, start.key, /* cost */ 0, /* move */ 0);
    astar_advance(search, INT64_MAX);
    int first_new_move = reduction->solution.count;
    puzzle_append_found_path(search, &reduction->solution);
    for (int i = first_new_move; i < reduction->solution.count; i++) {
        int gap = tiles_find(reduction->tiles, GAP);
        tiles_swap(reduction->tiles, gap, slide_neighbour(reduction->board, gap, reduction->solution.items[i]));
    }
    for (int i = 0; i < count; i++)
        reduction->is_finished[cells[i]] = true;
    reduction->expanded_count += search->expanded;
    astar_free(search);
}

/* Cuts a line from the longer dimension of `*unsolved_area`, and returns it: the top row or left column or, if that
 * holds the gap's goal cell, the opposite one. */
static struct rect cut_edge_line(struct rect *unsolved_area, struct vec gap_goal)
{
    struct rect line = *unsolved_area;
    if (unsolved_area->height >= unsolved_area->width) {
        line.height = 1;
        unsolved_area->height--;
        if (gap_goal.y == line.y)
            line.y += unsolved_area->height;
        else
            unsolved_area->y++;
    } else {
        line.width = 1;
        unsolved_area->width--;
        if (gap_goal.x == line.x)
            line.x += unsolved_area->width;
        else
            unsolved_area->x++;
    }
    return line;
}

struct reduction reduction_start(const struct slide_board *board, const uint8_t *tiles)
{
    struct reduction reduction = {.board = board, .unsolved_area = {0, 0, board->width, board->height}};
    memcpy(reduction.tiles, tiles, (size_t)board->cell_count);
    return reduction;
}

bool reduction_advance(struct reduction *reduction)
{
    const struct slide_board *board = reduction->board;
    int gap_goal = tiles_find(board->goal, GAP), cells[SLIDE_MAX_SIDE] = {0}, count = 0;
    bool is_final_square = reduction->unsolved_area.width == 2 && reduction->unsolved_area.height == 2;
    struct rect part = is_final_square ? reduction->unsolved_area
                                       : cut_edge_line(&reduction->unsolved_area, slide_point(board, gap_goal));
    for (int cell = 0; cell < board->cell_count; cell++)
        if (cell != gap_goal && rect_contains(part, slide_point(board, cell)))
            cells[count++] = cell;
    int final_group_size = is_final_square ? count : 2;
    for (int i = 0; i < count - final_group_size; i++)
        solve_cells(reduction, &cells[i], 1);
    solve_cells(reduction, &cells[count - final_group_size], final_group_size);
    return is_final_square;
}
