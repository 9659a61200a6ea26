/* The sliding puzzle as a problem for the general A*. By the weight on its estimate, that is also breadth-first and
 * greedy search. A small board's key is its packed position; a large board's is a number from a table. */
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
    struct intern positions;
    struct astar *astar;
};

/* Makes `astar`, for the caller to advance. The search must not be moved after this. */
void best_first_start(struct best_first *search, const uint8_t *tiles, const struct solve_options *options);
void best_first_free(struct best_first *search);

#endif
