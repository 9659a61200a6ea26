/* The rules of the sliding puzzle. A command is the compass direction in which the gap moves. */
#ifndef SLIDE_RULES_H
#define SLIDE_RULES_H

#include "engine/rules.h"

enum { TRAY_MAX_SIDE = 4, TRAY_MAX_CELLS = 16, GAP = 0, NO_CELL = -1 };
enum tray_goal { GOAL_ROWS, GOAL_GAP_FIRST, GOAL_RING };

/* A board is four bits a cell, in reading order from the low end: the tile there, or GAP. */
typedef uint64_t tile_board;

static inline int tiles_at(tile_board board, int cell)
{
    return (int)(board >> 4 * cell & 15);
}

static inline int tiles_find(tile_board board, int tile)
{
    int cell = 0;
    while (tiles_at(board, cell) != tile)
        cell++;
    return cell;
}

static inline tile_board tiles_swap(tile_board board, int a, int b)
{
    tile_board difference = (tile_board)(tiles_at(board, a) ^ tiles_at(board, b));
    return board ^ difference << 4 * a ^ difference << 4 * b;
}

struct slide_rules {
    int goal;
    bool shuffle;
};

struct tray {
    struct slide_rules rules;
    int width, height, cells;
    tile_board start, goal;
};

struct slide {
    tile_board board;
    int64_t moves;
};

extern const struct rules_ops slide_rules;

static inline struct vec tray_point(const struct tray *tray, int cell)
{
    return vec(cell % tray->width, cell / tray->width);
}

/* The cell beside another, or NO_CELL. */
int tray_neighbour(const struct tray *tray, int cell, int heading);

/* The steps between two cells. */
int tray_distance(const struct tray *tray, int a, int b);

/* A move swaps two cells and takes the gap one step, so a board can reach the goal just when the parity of the swaps
 * between them is that of the gap's distance. */
bool tray_is_solvable(const struct tray *tray, tile_board board);

#endif
