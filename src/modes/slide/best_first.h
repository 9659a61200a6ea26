/* The sliding puzzle as a problem for the general A*, which also does breadth-first and greedy search by changing the
 * weight on its estimate. A* knows a position (the tile in each cell) by a 64-bit *key*: on a small board the tiles
 * packed into bits, and on a large board the position's index in `position_table`. */
#ifndef SLIDE_BEST_FIRST_H
#define SLIDE_BEST_FIRST_H

#include "modes/slide/estimator.h"
#include "modes/slide/pattern_database.h"
#include "search/intern.h"
#include "search/solve.h"

/* Set the first three fields and leave the rest zero. */
struct best_first {
    struct estimator estimator;
    int (*estimate)(const struct estimator *estimator, const uint8_t *tiles);
    const struct pattern_database *pdb; /* if not NULL, it gives the estimate instead */
    struct intern position_table;
    struct astar *astar;
};

/* Creates `astar`, for the caller to advance. `astar` points back to `*search`, which must stay at its address. */
void best_first_start(struct best_first *search, const uint8_t *tiles, const struct solve_options *options);
void best_first_free(struct best_first *search);

#endif
