/* Eating every dot as a travelling salesman problem. The *stops* are the player's cell (START_STOP) and the dots.
 * A *route* visits the stops in some order, by shortest paths. Any walk that eats every dot first reaches the dots in
 * some order, and the route in that order is no longer than the walk. So the shortest route is the shortest walk.
 *
 * A route may finish at any dot. To spare the algorithms that special case, every route finishes at an extra stop, the
 * *end*, which is at distance 0 from every other stop. */
#ifndef CHASE_SOLVER_STOPS_H
#define CHASE_SOLVER_STOPS_H

#include "modes/chase/state.h"

enum { START_STOP = 0 };

struct stops {
    const struct maze *maze;
    struct bfs_terrain terrain; /* where the player can go */
    int dot_count;              /* the dots are stops 1 to `dot_count` */
    struct vec *positions;      /* of each stop but the end */
    int *distances;             /* a square matrix over all the stops, the end included */
    int measured_count;         /* the number of stops whose distances are known */
};

/* Lists the uneaten dots, without measuring any distances. The result borrows the maze. */
struct stops stops_new(const struct maze *maze, const struct chase *chase);
void stops_free(struct stops *stops);

/* Returns the index of the end, which is also the count of the other stops. */
static inline int stops_end(const struct stops *stops)
{
    return stops->dot_count + 1;
}

static inline bool stops_are_measured(const struct stops *stops)
{
    return stops->measured_count == stops_end(stops);
}

/* Returns the memory that the distances take. */
size_t stops_bytes(const struct stops *stops);

/* Measures the distances to one more stop. Returns the work done, in iterations of an inner loop. */
int stops_measure_next(struct stops *stops);

static inline int stops_distance(const struct stops *stops, int a, int b)
{
    return stops->distances[a * (stops_end(stops) + 1) + b];
}

/* Returns the length of a minimum spanning tree of the `count` stops in `members`, which it reorders. `penalties` and
 * `degrees` are indexed by stop, and either may be NULL. Each edge is lengthened by the penalties of its two stops, and
 * each edge of the tree adds 1 to the degrees of its two stops. */
double stops_spanning_tree_length(const struct stops *stops, int *members, int count, const double *penalties,
                                  int *degrees);

#endif
