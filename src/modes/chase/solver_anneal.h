/* Shortens a route by simulated annealing. It tries small changes at random: to reverse a stretch of the route (2-opt),
 * or to move one elsewhere (or-opt). It takes any change that is no worse. It takes a worse one with a chance that
 * falls with the *temperature*, and so can climb out of a route that no single change improves. A *cooling* takes the
 * temperature from high to low. */
#ifndef CHASE_SOLVER_ANNEAL_H
#define CHASE_SOLVER_ANNEAL_H

#include "modes/chase/solver_stops.h"

enum { ANNEAL_NEIGHBOURS = 10 };

struct annealer {
    const struct stops *stops;
    struct rng rng;
    int *route;                           /* from stop 0 to the end */
    int *indices;                         /* of each stop in the route */
    int (*neighbours)[ANNEAL_NEIGHBOURS]; /* the nearest stops to each, which are the ones worth joining it to */
    double temperature, cooling_factor;
    int64_t tries_left;
};

/* It borrows the stops, which must be measured. */
struct annealer annealer_new(const struct stops *stops, uint64_t seed);
void annealer_free(struct annealer *annealer);

/* Starts a cooling from a route of this length, given without its end. */
void annealer_heat(struct annealer *annealer, const int *route, int length, int tries_per_dot);

/* Tries one change. Returns the work that it took. The cooling is over when no tries are left. */
int annealer_advance(struct annealer *annealer);

#endif
