/* Builds a list of steps that eats every dot, one leg (a shortest path to a dot) at a time. Dots that lie on a leg are
 * eaten in passing. Always going to the nearest dot gives a first solution quickly, on a maze of any size. Following a
 * given route turns that route into steps. */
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

/* The walk borrows the stops, which need not be measured, and the route. */
struct walk *walk_new(const struct stops *stops, const int *route);
void walk_free(struct walk *walk);

static inline bool walk_is_over(const struct walk *walk)
{
    return walk->visited_stops.count > walk->stops->dot_count;
}

/* Walks to one more dot. Returns the work done, in the units that solver.c defines. */
int walk_advance(struct walk *walk);

#endif
