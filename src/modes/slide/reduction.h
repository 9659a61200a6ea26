/* Solves a board of any size by reduction, as a person does: it finishes a row or column at the edge, never touches
 * that line again, and goes on with the smaller board that is left. The run is long, but it is found at once, and it is
 * always found.
 *
 * The tiles of a line are brought home one at a time, except that the last two go together, since the very last could
 * not get into its corner alone. Each such step is a small A* search, which knows only where the gap and the wanted
 * tiles are. The gap's goal cell is kept for the end, when a 2x2 board is left whose three tiles need only turn. */
#ifndef SLIDE_REDUCTION_H
#define SLIDE_REDUCTION_H

#include "modes/common/puzzle.h"
#include "modes/slide/map.h"

struct reduction {
    const struct slide_board *board;
    uint8_t tiles[SLIDE_MAX_CELLS]; /* the position after `run` */
    bool finished[SLIDE_MAX_CELLS]; /* the cells that may no longer be touched */
    struct rect rest;               /* the board without its finished lines */
    heading_list run;               /* the caller frees it */
    int64_t expanded;
};

/* Starts from `tiles`, which must be solvable. */
struct reduction reduction_start(const struct slide_board *board, const uint8_t *tiles);

/* Finishes one more line. Returns true once `run` solves the board. */
bool reduction_advance(struct reduction *reduction);

#endif
