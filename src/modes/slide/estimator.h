/* Estimates of the moves that a sliding puzzle still needs, for a board of any size.
 *
 * The *Manhattan distance* adds up the rows and columns between each tile and its goal cell. A move takes one tile one
 * step, so no solution is shorter.
 *
 * *Linear conflicts* improve on it. Tiles that are in their goal row, but in the wrong order, cannot pass each other
 * there. Some must step out of the row and back, which is two moves each that the Manhattan distance has not counted.
 * The same goes for columns. */
#ifndef SLIDE_ESTIMATOR_H
#define SLIDE_ESTIMATOR_H

#include "modes/slide/map.h"

enum { MOVES_PER_CONFLICT = 2 };

struct estimator {
    const struct slide_board *board;
    struct vec
        goal_points[SLIDE_MAX_CELLS]; /* the column and row of each tile's goal cell; the gap's is off the board */
};

/* The estimator borrows the board. */
struct estimator estimator_for(const struct slide_board *board);

int estimate_manhattan(const struct estimator *estimator, const uint8_t *tiles);

/* Each returns the fewest tiles that must leave the row or column, so that the rest can reach their goal cells. */
int estimate_row_conflicts(const struct estimator *estimator, const uint8_t *tiles, int y);
int estimate_column_conflicts(const struct estimator *estimator, const uint8_t *tiles, int x);

/* Returns the Manhattan distance plus two moves for each linear conflict, which is a lower bound. */
int estimate_with_conflicts(const struct estimator *estimator, const uint8_t *tiles);

/* Nilsson's estimate, for the 3x3 goal with tiles 1 to 8 clockwise round the gap: Manhattan distance plus three times
 * a score for tiles out of sequence. It can overestimate. */
int estimate_sequence(const struct estimator *estimator, const uint8_t *tiles);

#endif
