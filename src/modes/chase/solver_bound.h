/* A lower bound on every route through the dots: the Held-Karp bound, by Lagrangian relaxation.
 *
 * A route is a spanning tree of the dots, with one more edge to the start and one to the end. So the minimum spanning
 * tree, with the shortest two such edges, is no longer than any route. It is usually much shorter, because it branches.
 *
 * Now give each dot a *penalty*, and add that to the length of every edge at the dot. A route has two edges at each, so
 * all routes grow by the same amount, twice the sum of the penalties. Taking that off again leaves a true bound,
 * whatever the penalties are. Raising them where the tree branches, and lowering them at its leaves, makes the tree
 * more like a route and the bound higher. That is subgradient ascent. */
#ifndef CHASE_SOLVER_BOUND_H
#define CHASE_SOLVER_BOUND_H

#include "modes/chase/solver_stops.h"

struct tree_bound {
    const struct stops *stops;
    double *penalties; /* by stop */
    double *drifts;    /* for each penalty, the way that it has been moving */
    double best;       /* the highest bound so far */
    double pace;       /* the share of the gap to the best route that a step aims to close */
    int failures;      /* the steps since the bound last rose or the pace fell */
};

/* It borrows the stops, which must be measured. */
struct tree_bound tree_bound_new(const struct stops *stops);
void tree_bound_free(struct tree_bound *bound);

/* Returns true once further steps would gain next to nothing. */
bool tree_bound_is_settled(const struct tree_bound *bound);

/* Takes one step, whose size depends on the length of the best route known. Returns the work that it took. */
int tree_bound_advance(struct tree_bound *bound, int best_route);

/* Returns the bound in whole steps. */
int tree_bound_steps(const struct tree_bound *bound);

#endif
