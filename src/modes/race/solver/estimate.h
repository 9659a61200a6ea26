/* Estimates of the moves that a car still needs, for A*. */
#ifndef RACE_ESTIMATE_H
#define RACE_ESTIMATE_H

#include "modes/race/solver/distance.h"
#include "modes/race/solver/subsets.h"
#include "search/astar.h"

/* Set `distances`, and `subsets` if there is a finished table for the whole race; leave the rest zero. */
struct estimator {
    struct distances *distances;
    const struct subsets *subsets;
    uint8_t *best_from; /* what subsets_best_from has said, by set and stop, plus one */
    int *leg_into;      /* the fewest moves to each checkpoint from any other */
};

void estimator_free(struct estimator *estimator);

/* The fewest cells to cover for the gates and the finish, on this lap and the later ones; or DISTANCE_FAR. */
int estimate_cells(struct distances *distances, const struct car *car);

/* Returns a lower bound on the moves left, or ASTAR_DEAD_END if a target is walled off. */
int estimate_admissible(struct estimator *estimator, const struct car *car);

/* The sum of legs to the nearest target, and from there to the nearest left, each from s = v t + a t t / 2.
 * It can be more than the truth. */
int estimate_greedy(struct estimator *estimator, const struct car *car);

#endif
