#include "modes/slide/reduction.h"

#include <string.h>

enum { MAX_WANTED = 3, MOVES_PER_TILE_STEP = 4 /* about; the gap has to go round the tile each time */ };

/* One step of the reduction: to bring a few tiles to their goal cells. */
struct errand {
    const struct reduction *reduction;
    int count, homes[MAX_WANTED];
};

/* A state of the errand's search: the cells of the gap and of the wanted tiles. */
union places {
    struct {
        uint8_t gap, tiles[MAX_WANTED];
    };
    uint32_t key;
};

static void expand(void *context, struct astar *search, const struct astar_node *node)
{
    const struct errand *errand = context;
    for (int heading = 0; heading < COMPASS_POINTS; heading += 2) {
        union places next = {.key = (uint32_t)node->key};
        int cell = slide_neighbour(errand->reduction->board, next.gap, heading);
        if (cell == NO_CELL || errand->reduction->finished[cell])
            continue;
        for (int i = 0; i < errand->count; i++)
            if (next.tiles[i] == cell)
                next.tiles[i] = next.gap;
        next.gap = (uint8_t)cell;
        astar_add(search, next.key, 1, heading);
    }
}

/* The gap must reach a tile that is out of place, and then push each such tile home. */
static int estimate(void *context, uint64_t key)
{
    const struct errand *errand = context;
    const struct slide_board *board = errand->reduction->board;
    union places places = {.key = (uint32_t)key};
    int steps = 0, to_nearest = INT32_MAX;
    for (int i = 0; i < errand->count; i++)
        if (places.tiles[i] != errand->homes[i]) {
            steps += slide_distance(board, places.tiles[i], errand->homes[i]);
            to_nearest = int_min(to_nearest, slide_distance(board, places.gap, places.tiles[i]));
        }
    return steps ? to_nearest + MOVES_PER_TILE_STEP * steps : 0;
}

static bool is_goal(void *context, const struct astar_node *node)
{
    (void)context;
    return node->h == 0;
}

/* Brings the right tiles to `count` cells, and marks those cells as finished. */
static void fill_cells(struct reduction *reduction, const int *cells, int count)
{
    struct errand errand = {.reduction = reduction, .count = count};
    union places start = {.key = 0};
    start.gap = (uint8_t)tiles_find(reduction->tiles, GAP);
    for (int i = 0; i < count; i++) {
        errand.homes[i] = cells[i];
        start.tiles[i] = (uint8_t)tiles_find(reduction->tiles, reduction->board->goal[cells[i]]);
    }
    struct astar *search = astar_new(&(struct astar_problem){.context = &errand,
                                                             .expand = expand,
                                                             .estimate = estimate,
                                                             .is_goal = is_goal,
                                                             .weight = 1,
                                                             .memory_limit = SIZE_MAX});
    astar_add(search, start.key, 0, 0);
    astar_advance(search, INT64_MAX);
    int first = reduction->run.count;
    puzzle_run_of_search(search, &reduction->run);
    for (int i = first; i < reduction->run.count; i++) {
        int gap = tiles_find(reduction->tiles, GAP);
        tiles_swap(reduction->tiles, gap, slide_neighbour(reduction->board, gap, reduction->run.items[i]));
    }
    for (int i = 0; i < count; i++)
        reduction->finished[cells[i]] = true;
    reduction->expanded += search->expanded;
    astar_free(search);
}

/* Cuts a line off the end of the longer side of `*rest`, where the gap's goal is not, and returns that line. */
static struct rect cut_line(struct rect *rest, struct vec gap_goal)
{
    struct rect line = *rest;
    if (rest->height >= rest->width) {
        line.height = 1;
        rest->height--;
        line.y = gap_goal.y == rest->y ? rest->y + rest->height : rest->y++;
    } else {
        line.width = 1;
        rest->width--;
        line.x = gap_goal.x == rest->x ? rest->x + rest->width : rest->x++;
    }
    return line;
}

struct reduction reduction_start(const struct slide_board *board, const uint8_t *tiles)
{
    struct reduction reduction = {.board = board, .rest = {0, 0, board->width, board->height}};
    memcpy(reduction.tiles, tiles, (size_t)board->cells);
    return reduction;
}

bool reduction_advance(struct reduction *reduction)
{
    const struct slide_board *board = reduction->board;
    int gap_goal = tiles_find(board->goal, GAP), cells[SLIDE_MAX_SIDE] = {0}, count = 0;
    bool is_last = reduction->rest.width == 2 && reduction->rest.height == 2;
    struct rect part = is_last ? reduction->rest : cut_line(&reduction->rest, slide_point(board, gap_goal));
    for (int cell = 0; cell < board->cells; cell++)
        if (cell != gap_goal && rect_contains(part, slide_point(board, cell)))
            cells[count++] = cell;
    int together = is_last ? count : 2;
    for (int i = 0; i < count - together; i++)
        fill_cells(reduction, &cells[i], 1);
    fill_cells(reduction, &cells[count - together], together);
    return is_last;
}
