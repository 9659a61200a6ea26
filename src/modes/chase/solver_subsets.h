/* The shortest route through a few of a maze's dots, by dynamic programming over subsets (Bellman; Held and Karp).
 *
 * For each set of dots, and each dot of that set, a table holds the length of the shortest route from the start that
 * visits just that set and ends on that dot. Such a route came from some other dot, by the shortest route through the
 * rest of the set, so each entry follows from the entries of a smaller set. With n dots there are n * 2^n entries. */
#ifndef CHASE_SOLVER_SUBSETS_H
#define CHASE_SOLVER_SUBSETS_H

#include "modes/chase/solver_stops.h"

/* A set is a bit mask, in which bit n stands for stop n + 1. The *stops* are the start, the dots and an end. */
struct subset_table {
    const struct stops *stops;
    int *lengths;      /* indexed by set * dot_count + the last dot's bit */
    unsigned next_set; /* the sets are filled in numerical order, which puts every set after its subsets */
};

/* Returns whether the table can be filled in a few seconds, and in this many bytes. */
bool subset_table_is_affordable(const struct stops *stops, size_t memory_limit);

/* The result borrows the stops, whose distances must all have been measured. */
struct subset_table subset_table_new(const struct stops *stops);
void subset_table_free(struct subset_table *subsets);

static inline bool subset_table_is_done(const struct subset_table *subsets)
{
    return subsets->next_set >> subsets->stops->dot_count;
}

/* Fills in the entries of one more set. Returns the work done, counted in iterations of the inner loop. */
int subset_table_advance(struct subset_table *subsets);

/* Once the table is done, stores the shortest route from route[1] to route[stops_end], and returns its length. */
int subset_table_route(const struct subset_table *subsets, int *route);

#endif
