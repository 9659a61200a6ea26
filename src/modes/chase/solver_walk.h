/* A *walk* is a list of steps that eats every dot of a maze. It is built one leg (a shortest path to a dot) at a time,
 * and dots that lie on a leg are eaten in passing. Always going to the nearest dot gives a first solution quickly, on
 * a maze of any size. A walk can instead follow a *route*: an order of the *stops* (the start and the dots). */
#ifndef CHASE_SOLVER_WALK_H
#define CHASE_SOLVER_WALK_H

#include "modes/chase/solver_stops.h"
#include "modes/common/puzzle.h"

struct walk {
    const struct stops *stops;
    const int *route; /* the stops in the order to take them, or NULL for the nearest first */
    int next_in_route;
    struct vec position;
    int *uneaten_dot_by_cell; /* for each cell, the stop number of its uneaten dot, or 0 if it has none */
    struct bfs bfs;
    heading_list steps;
    ARRAY(int) visited_stops; /* in the order reached, starting with START_STOP */
};

/* The walk borrows the stops and the route. It does not need the distances between the stops. */
struct walk *walk_new(const struct stops *stops, const int *route);
void walk_free(struct walk *walk);

static inline bool walk_is_over(const struct walk *walk)
{
    return walk->visited_stops.count > walk->stops->dot_count;
}

/* Walks to one more dot. Returns the work done, counted in iterations of an inner loop. */
int walk_advance(struct walk *walk);

#endif
