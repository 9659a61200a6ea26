/* Solves a sliding puzzle of any size by reduction, as a person does: it finishes a row or column at the edge, never
 * touches that line again, and goes on with the smaller board. The solution is long, but it is always found quickly.
 *
 * The tiles of a line are moved to their goal cells one at a time, except that the last two go together, since the very
 * last could not get into its corner alone. Each such step is a small A* search, which tracks only the gap and those
 * tiles. The gap's goal cell is kept for the end, when a 2x2 board is left whose three tiles need only rotate. */
#ifndef SLIDE_REDUCTION_H
#define SLIDE_REDUCTION_H

#include "modes/common/puzzle.h"
#include "modes/slide/map.h"

struct reduction {
    const struct slide_board *board;
    uint8_t tiles[SLIDE_MAX_CELLS];    /* the position after `solution` */
    bool is_finished[SLIDE_MAX_CELLS]; /* the cells that may no longer be touched */
    struct rect unsolved_area;         /* the board without its finished lines */
    heading_list solution;             /* the caller frees it */
    int64_t expanded_count;
};

/* Starts from `tiles`, which must be solvable. */
struct reduction reduction_start(const struct slide_board *board, const uint8_t *tiles);

/* Finishes one more row or column. Returns true once `solution` solves the board. */
bool reduction_advance(struct reduction *reduction);

#endif
