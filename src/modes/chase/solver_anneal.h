/* Shortens a route by simulated annealing. The annealer tries small changes at random: reversing a segment of the route
 * (2-opt), or moving a segment elsewhere (or-opt). It accepts any change that does not lengthen the route. It accepts a
 * longer route with a probability that falls with the *temperature*, and so can escape from a route that no single
 * change improves. A *cooling* is one pass from a high temperature to a low one. */
#ifndef CHASE_SOLVER_ANNEAL_H
#define CHASE_SOLVER_ANNEAL_H

#include "modes/chase/solver_stops.h"

enum { ANNEAL_NEIGHBOURS = 10 };

struct annealer {
    const struct stops *stops;
    struct rng rng;
    int *route;                           /* the stops in order: START_STOP, the dots, and the end stop */
    int *indices;                         /* for each stop, its index in `route` */
    int (*neighbours)[ANNEAL_NEIGHBOURS]; /* each dot's nearest stops; only these are tried next to it */
    double temperature, cooling_factor;
    int64_t tries_left;
};

/* The result borrows the stops, whose distances must all be measured. */
struct annealer annealer_new(const struct stops *stops, uint64_t seed);
void annealer_free(struct annealer *annealer);

/* Starts a cooling from a route that takes `route_steps` to walk. `route` lists every stop but the end. */
void annealer_start_cooling(struct annealer *annealer, const int *route, int route_steps, int tries_per_dot);

/* Tries one change, and returns the work done, in inner-loop iterations. The cooling is over at 0 `tries_left`. */
int annealer_advance(struct annealer *annealer);

#endif
