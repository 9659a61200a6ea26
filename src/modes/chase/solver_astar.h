/* Eating every dot as a problem for the general A*, the way that it is set to students: a state is the player's cell
 * and the set of dots left, and a move is one step. By the weight on its estimate, that is also breadth-first and
 * greedy search. Neither estimate is ever too high, so A* finds the fewest steps. */
#ifndef CHASE_SOLVER_ASTAR_H
#define CHASE_SOLVER_ASTAR_H

#include "modes/chase/solver_stops.h"
#include "search/intern.h"
#include "search/solve.h"

enum dots_estimate {
    DOTS_TREE,     /* the way to the nearest dot, plus a minimum spanning tree of them all */
    DOTS_FARTHEST, /* the way to the farthest dot */
};

struct dots_search {
    const struct stops *stops;
    enum dots_estimate estimate;
    int *dot_at;        /* for each cell, the stop of the dot that starts there, or 0 */
    struct intern sets; /* of dots left, with a byte for each stop */
    ARRAY(int) trees;   /* the length of each set's spanning tree, or -1 until it is needed */
    struct astar *astar;
    int64_t work;
};

/* Returns whether a map of distances for every dot can be kept at hand, as the estimates need. */
bool dots_search_is_affordable(const struct stops *stops);

/* Makes `astar`, for the caller to advance. It borrows the stops, which must be measured. */
struct dots_search *dots_search_new(const struct stops *stops, enum dots_estimate kind,
                                    const struct solve_options *options);
void dots_search_free(struct dots_search *search);

/* Returns the player's cell in the state with this key. */
struct vec dots_search_locate(const struct dots_search *search, uint64_t key);

#endif
