#include "modes/slide/best_first.h"

#include <string.h>

#include "modes/common/puzzle.h"

static uint64_t encode_key(struct best_first *search, const uint8_t *tiles)
{
    const struct slide_board *board = search->estimator.board;
    if (slide_is_packable(board))
        return slide_pack(board, tiles);
    return (uint64_t)intern_add(&search->position_table, tiles); /* adds the position if it is new */
}

static void decode_key(const struct best_first *search, uint64_t key, uint8_t *tiles)
{
    if (slide_is_packable(search->estimator.board))
        slide_unpack(key, tiles);
    else
        memcpy(tiles, intern_get(&search->position_table, (int)key), search->position_table.record_size);
}

static void expand(void *context, struct astar *astar, const struct astar_node *node)
{
    struct best_first *search = context;
    uint8_t tiles[SLIDE_MAX_CELLS];
    decode_key(search, node->key, tiles);
    int gap = tiles_find(tiles, GAP);
    for (int heading = 0; heading < COMPASS_POINTS; heading += COMPASS_RIGHT_ANGLE) {
        int cell = slide_neighbour(search->estimator.board, gap, heading);
        if (cell == NO_CELL)
            continue;
        tiles_swap(tiles, gap, cell);
        astar_add(astar, encode_key(search, tiles), 1 /* cost */, heading);
        tiles_swap(tiles, gap, cell);
    }
}

static int estimate(void *context, uint64_t key)
{
    const struct best_first *search = context;
    uint8_t tiles[SLIDE_MAX_CELLS];
    decode_key(search, key, tiles);
    return search->pdb ? pdb_estimate(search->pdb, tiles) : search->estimate(&search->estimator, tiles);
}

static bool is_goal(void *context, const struct astar_node *node)
{
    const struct best_first *search = context;
    uint8_t tiles[SLIDE_MAX_CELLS];
    decode_key(search, node->key, tiles);
    return slide_is_goal(search->estimator.board, tiles);
}

static size_t bytes_used(const void *context)
{
    return intern_bytes(&((const struct best_first *)context)->position_table);
}

void best_first_start(struct best_first *search, const uint8_t *tiles, const struct solve_options *options)
{
    search->position_table.record_size = (size_t)search->estimator.board->cell_count;
    search->astar = puzzle_new_search(
        (struct astar_problem){
            .context = search, .expand = expand, .estimate = estimate, .is_goal = is_goal, .bytes = bytes_used},
        options);
    astar_add(search->astar, encode_key(search, tiles), 0, 0); /* the root, with no cost and no move */
}

void best_first_free(struct best_first *search)
{
    astar_free(search->astar);
    intern_free(&search->position_table);
}
