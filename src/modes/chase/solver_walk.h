/* Walks through the maze a leg at a time, by shortest paths, and eats every dot that it passes. Going always to the
 * nearest dot gives a first run at once, on a maze of any size. Following a route turns that route into steps. */
#ifndef CHASE_SOLVER_WALK_H
#define CHASE_SOLVER_WALK_H

#include "modes/chase/solver_stops.h"
#include "modes/common/puzzle.h"

struct walk {
    const struct stops *stops;
    const int *route; /* the stops in the order to take them, or NULL for the nearest first */
    int next_in_route;
    struct vec at;
    int *uneaten; /* for each cell, the stop of the dot there, or 0 */
    struct bfs bfs;
    heading_list steps;
    ARRAY(int) visited; /* the stops so far, from stop 0 */
};

/* It borrows the stops, which need not be measured, and the route. */
struct walk *walk_new(const struct stops *stops, const int *route);
void walk_free(struct walk *walk);

static inline bool walk_is_over(const struct walk *walk)
{
    return walk->visited.count > walk->stops->dots;
}

/* Walks to one more dot. Returns the work that it took. */
int walk_advance(struct walk *walk);

#endif
