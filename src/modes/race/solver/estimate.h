/* Estimates (heuristics) of the moves that a car still needs, for A*. A *target* is a checkpoint, a gate or the finish;
 * they are numbered in that order. A *leg* is the drive to the next target. */
#ifndef RACE_ESTIMATE_H
#define RACE_ESTIMATE_H

#include "modes/race/solver/distance.h"
#include "modes/race/solver/exact/subsets.h"
#include "search/astar.h"

/* A stretch of estimate_greedy's tour, from a target that has just been taken to the end of the lap. */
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
    uint8_t
        *least_moves_cache; /* by set of checkpoints and member: subsets_least_cost_from plus one, or 0 if unknown */
    int *shortest_leg_into; /* by checkpoint: a lower bound on the moves to it from any other checkpoint */
    /* Caches, by the target just taken: for when it was taken in mid-lap, and for when it ended a lap. */
    struct rest_of_lap partial_laps[TRACK_MAX_TARGETS], whole_laps[TRACK_MAX_TARGETS];
};

void estimator_free(struct estimator *estimator);

/* A lower bound on the distance through the gates and the finish, on this lap and the later ones; or DISTANCE_FAR. */
int estimate_distance(struct distances *distances, const struct car *car);

/* Returns a lower bound on the moves left, or ASTAR_DEAD_END if a target is walled off. */
int estimate_admissible(struct estimator *estimator, const struct car *car);

/* Returns the moves of a tour that always goes to the nearest target that can be taken, timing each leg as if the car
 * accelerated all the way: distance = speed t + acceleration t^2 / 2. This can be an overestimate. */
int estimate_greedy(struct estimator *estimator, const struct car *car);

#endif
