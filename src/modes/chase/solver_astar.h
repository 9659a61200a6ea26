/* Eating every dot as a textbook A* problem: a state is the player's cell and the set of uneaten dots, and a move is
 * one step. Neither estimate (heuristic) is ever too high, so A* finds the fewest steps. With a different weight on the
 * estimate, the same code does breadth-first or greedy search. */
#ifndef CHASE_SOLVER_ASTAR_H
#define CHASE_SOLVER_ASTAR_H

#include "modes/chase/solver_stops.h"
#include "search/intern.h"
#include "search/solve.h"

enum dots_estimate {
    DOTS_ESTIMATE_TREE,     /* the distance to the nearest dot, plus a minimum spanning tree of all the uneaten dots */
    DOTS_ESTIMATE_FARTHEST, /* the distance to the farthest dot */
};

struct dots_search {
    const struct stops *stops; /* the player's starting cell and the dots, numbered (solver_stops.h) */
    enum dots_estimate estimate_kind;
    int *dot_by_cell;        /* for each cell, the stop number of its dot; 0 (never a dot's number) if it has none */
    struct intern dot_sets;  /* gives an id to each set of uneaten dots, which is an array of bool indexed by stop */
    ARRAY(int) tree_lengths; /* by set id, the length of the set's spanning tree; negative until it is needed */
    struct astar *astar;
    int64_t work_done; /* by the estimates so far, in iterations of an inner loop */
};

/* Returns whether there is room to cache the distance from every cell to every dot, which the estimates need. */
bool dots_search_is_affordable(const struct stops *stops);

/* Creates a search, whose `astar` the caller advances. The search borrows the stops, which must be measured. */
struct dots_search *dots_search_new(const struct stops *stops, enum dots_estimate kind,
                                    const struct solve_options *options);
void dots_search_free(struct dots_search *search);

/* Returns the player's cell in the state with this key. */
struct vec dots_search_locate(const struct dots_search *search, uint64_t key);

#endif
