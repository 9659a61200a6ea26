/* Eating every dot as a travelling salesman's problem. The *stops* are the player's cell, which is stop 0, and the
 * dots. A *route* visits them in some order, by shortest paths. Any walk that eats every dot first reaches them in some
 * order, and the route in that order is no longer. So the shortest route is the shortest walk.
 *
 * A route may end anywhere. To spare the algorithms that special case, it ends at one more stop, the *end*, which is no
 * distance from any other. */
#ifndef CHASE_SOLVER_STOPS_H
#define CHASE_SOLVER_STOPS_H

#include "modes/chase/state.h"

struct stops {
    const struct maze *maze;
    struct bfs_terrain terrain; /* where the player can go */
    int dots;                   /* they are stops 1 to `dots` */
    struct vec *places;         /* of each stop but the end */
    int *distances;             /* for each pair of stops */
    int measured;               /* the stops whose distances are known */
};

/* Lists the dots that are left. It borrows the maze. */
struct stops stops_new(const struct maze *maze, const struct chase *chase);
void stops_free(struct stops *stops);

static inline int stops_end(const struct stops *stops)
{
    return stops->dots + 1;
}

static inline bool stops_are_measured(const struct stops *stops)
{
    return stops->measured == stops_end(stops);
}

/* Returns the memory that the distances take. */
size_t stops_bytes(const struct stops *stops);

/* Measures the distances to one more stop. Returns the work that it took. */
int stops_measure(struct stops *stops);

static inline int stops_distance(const struct stops *stops, int a, int b)
{
    return stops->distances[a * (stops_end(stops) + 1) + b];
}

/* Returns the length of a minimum spanning tree of `count` stops, and reorders `members`. If `penalties` is not NULL,
 * each edge is longer by those of its two stops. If `degrees` is not NULL, each edge is counted there at both. */
double stops_spanning_tree(const struct stops *stops, int *members, int count, const double *penalties, int *degrees);

#endif
