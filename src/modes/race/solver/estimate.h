/* Estimates of the moves that a car still needs, for A*. */
#ifndef RACE_ESTIMATE_H
#define RACE_ESTIMATE_H

#include "modes/race/solver/distance.h"
#include "modes/race/solver/exact/subsets.h"
#include "search/astar.h"

/* A stretch of the greedy tour, from a target that has just been taken to the end of the lap. */
struct rest_of_lap {
    bool is_known;
    struct progress progress; /* with that target taken */
    double moves;
    int last_target; /* NO_TARGET if the tour cannot go on */
};

/* Set `distances`, and `subsets` if there is a finished table for the whole race; leave the rest zero. */
struct estimator {
    struct distances *distances;
    const struct subsets *subsets;
    uint8_t *best_from; /* what subsets_best_from has said, by set and stop, plus one */
    int *leg_into;      /* the fewest moves to each checkpoint from any other */
    /* By target: the last such stretch that was worked out from it within a lap, and the whole lap that follows it. */
    struct rest_of_lap rests[TRACK_MAX_TARGETS], laps[TRACK_MAX_TARGETS];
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
