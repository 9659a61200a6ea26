/* A sliding-puzzle level, checked and laid out: the board's size, and its tiles at the start and at the goal.
 *
 * The board's *cells* are numbered from 0 in reading order, and never move. The *tiles* are numbered from 1, and the
 * gap counts as tile 0. A *position* is an array that gives the tile in each cell:
 *
 *     cells  0 1 2     tiles  4 1 3     position  {4, 1, 3, 2, GAP, 5}
 *            3 4 5            2 _ 5
 */
#ifndef SLIDE_MAP_H
#define SLIDE_MAP_H

#include "base/rng.h"
#include "level/rules.h"

enum { SLIDE_MAX_SIDE = 8, SLIDE_MAX_CELLS = SLIDE_MAX_SIDE * SLIDE_MAX_SIDE, GAP = 0, NO_CELL = -1 };
enum { SMALL_BOARD_CELLS = 9 }; /* a board of up to this size is solved without a pattern database */

/* The goals, in the order of goal_names in map.c. ROWS has the tiles in reading order and the gap last, and RING has
 * them clockwise round a central gap. A LISTED goal is given by the level, tile by tile. */
enum slide_goal { GOAL_LISTED = -1, GOAL_ROWS, GOAL_GAP_FIRST, GOAL_RING };

struct slide_rules {
    int goal;         /* an enum slide_goal */
    bool is_shuffled; /* the seed picks the start, and the map gives only the size */
};

struct slide_board {
    struct slide_rules rules;
    int width, height, cell_count;
    uint8_t start[SLIDE_MAX_CELLS], goal[SLIDE_MAX_CELLS];
};

extern const struct rule slide_rule_table[];

/* Returns NULL, with an error, if the level is bad. The caller frees the board. */
struct slide_board *slide_board_new(const struct level *level, struct error *error);

/* Returns the cell that holds a tile, which must be on the board. */
static inline int tiles_find(const uint8_t *tiles, int tile)
{
    int cell = 0;
    while (tiles[cell] != tile)
        cell++;
    return cell;
}

static inline void tiles_swap(uint8_t *tiles, int cell_a, int cell_b)
{
    uint8_t tile = tiles[cell_a];
    tiles[cell_a] = tiles[cell_b];
    tiles[cell_b] = tile;
}

/* Puts the tiles in random order, with no regard to whether they can then be solved. */
void tiles_shuffle(uint8_t *tiles, int cell_count, struct rng *rng);

/* Returns a cell's column and row. */
static inline struct vec slide_point(const struct slide_board *board, int cell)
{
    return vec(cell % board->width, cell / board->width);
}

static inline int slide_cell(const struct slide_board *board, struct vec point)
{
    return point.y * board->width + point.x;
}

/* Returns the next cell in a compass direction, or NO_CELL at the edge. */
int slide_neighbour(const struct slide_board *board, int cell, int heading);

/* Returns the Manhattan distance between two cells. */
int slide_distance(const struct slide_board *board, int a, int b);

bool slide_is_goal(const struct slide_board *board, const uint8_t *tiles);

/* Returns whether any moves lead from a position to the goal. Half of all positions are unsolvable. */
bool slide_is_solvable(const struct slide_board *board, const uint8_t *tiles);

#endif
