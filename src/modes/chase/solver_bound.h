/* A lower bound on every route through a maze's dots: the Held-Karp bound, by Lagrangian relaxation.
 *
 * A route is a spanning tree of the dots, with one more edge to the start and one to the end. So the minimum spanning
 * tree, with the shortest two such edges, is no longer than any route. The tree is usually much shorter, because it
 * branches.
 *
 * Now give each dot a *penalty*, which is added to the length of every edge at the dot. A route has two edges at each
 * dot, so all routes grow by the same amount, twice the sum of the penalties. Subtracting that amount from the tree
 * leaves a true bound, whatever the penalties are. Raising the penalties where the tree branches, and lowering them at
 * its leaves, makes the tree more like a route and the bound higher. This is subgradient ascent. */
#ifndef CHASE_SOLVER_BOUND_H
#define CHASE_SOLVER_BOUND_H

#include "modes/chase/solver_stops.h"

struct tree_bound {
    const struct stops *stops;
    double *penalties;  /* by dot, numbered from 1 as in solver_stops.h; entry 0 is unused */
    double *directions; /* by dot, the direction in which its penalty moves: the subgradient, with momentum */
    double best_bound;
    double step_size;       /* the fraction of the gap to the best route that an iteration aims to close */
    int stalled_iterations; /* since the bound last rose or the step size was cut */
};

/* The result borrows the stops, whose distances must all have been measured. */
struct tree_bound tree_bound_new(const struct stops *stops);
void tree_bound_free(struct tree_bound *bound);

/* Returns true once further iterations would gain next to nothing. */
bool tree_bound_is_settled(const struct tree_bound *bound);

/* Does one iteration of the ascent. Returns the work done, counted in passes through an inner loop. */
int tree_bound_advance(struct tree_bound *bound, int best_route_length);

/* Returns the bound, rounded up to a whole number of the player's steps. */
int tree_bound_rounded_up(const struct tree_bound *bound);

#endif
