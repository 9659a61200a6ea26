/* A sliding-puzzle level, checked and laid out: the board's size, and its tiles at the start and at the goal. */
#ifndef SLIDE_MAP_H
#define SLIDE_MAP_H

#include "level/rules.h"

enum { SLIDE_MAX_SIDE = 4, SLIDE_MAX_CELLS = 16, GAP = 0, NO_CELL = -1 };
enum slide_goal { GOAL_ROWS, GOAL_GAP_FIRST, GOAL_RING };

/* A position takes four bits a cell, in reading order from the low end. Each holds the tile there, or GAP. */
typedef uint64_t packed_tiles;

static inline int tiles_at(packed_tiles tiles, int cell)
{
    return (int)(tiles >> 4 * cell & 15);
}

static inline int tiles_find(packed_tiles tiles, int tile)
{
    int cell = 0;
    while (tiles_at(tiles, cell) != tile)
        cell++;
    return cell;
}

/* Swaps the tiles in two cells. With d = x ^ y, x ^ d is y and y ^ d is x. */
static inline packed_tiles tiles_swap(packed_tiles tiles, int a, int b)
{
    packed_tiles difference = (packed_tiles)(tiles_at(tiles, a) ^ tiles_at(tiles, b));
    return tiles ^ difference << 4 * a ^ difference << 4 * b;
}

struct slide_rules {
    int goal;
    bool shuffle;
};

struct slide_board {
    struct slide_rules rules;
    int width, height, cells;
    packed_tiles start, goal;
};

static inline struct vec slide_point(const struct slide_board *board, int cell)
{
    return vec(cell % board->width, cell / board->width);
}

/* Returns the next cell in a compass direction, or NO_CELL at the edge. */
int slide_neighbour(const struct slide_board *board, int cell, int heading);

/* Returns the Manhattan distance between two cells. */
int slide_distance(const struct slide_board *board, int a, int b);

/* A move swaps two cells and takes the gap one step. So a position can reach the goal exactly when the number of
 * swaps that would sort it has the same parity as the gap's distance from its goal cell. */
bool slide_is_solvable(const struct slide_board *board, packed_tiles tiles);

extern const struct rule slide_rule_table[];

/* Returns NULL, with an error, if the level is bad. The caller frees the board. */
struct slide_board *slide_board_new(const struct level *level, struct error *error);

#endif
