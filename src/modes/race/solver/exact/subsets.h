/* The exact cost of finishing a rally with any set of stops remaining, by dynamic programming over the sets (Held and
 * Karp's method). A rally is a race to checkpoints, its *stops*, in any order (rally.h). A set has bit i for stop i.
 *
 * The *cost* of a set S is the fewest moves that take its stops and finish. One *sweep* (a backward breadth-first
 * search, see sweep.h), seeded at each stop of S with the cost of the rest of S from there, gives the cost of S from
 * every other stop at every velocity. To *solve* S is to put those costs in the table. */
#ifndef RACE_SUBSETS_H
#define RACE_SUBSETS_H

#include "modes/race/solver/rally.h"
#include "modes/race/solver/sweep.h"

enum { SUBSETS_MAX_STOPS = 20 };

struct subsets;

/* Returns the size of the table, or SIZE_MAX if the rally has too many stops. */
size_t subsets_bytes(const struct rally *rally);

/* With `ends_sweeps_early`, each sweep ends a few steps after it has reached every other stop, which saves most of the
 * work. The states that it has not reached, whose velocities are seldom useful, get the least cost that they could
 * have. So no cost is too high, and a run that can be driven at the table's cost is still a shortest run. */
struct subsets *subsets_new(const struct rally *rally, bool ends_sweeps_early);
void subsets_free(struct subsets *subsets);

/* Solves more sets, on two threads, for about `budget` of work (in the unit of sweep.h). Returns the work done. */
int64_t subsets_advance(struct subsets *subsets, int64_t budget);

/* Tells whether the work has stopped: either the table has overflowed, or every set but the full one is solved. In the
 * second case, a sweep seeded by subsets_seed gives the cost of the full set. */
bool subsets_is_done(const struct subsets *subsets);

/* Tells whether a cost did not fit in a byte, which makes the table useless. */
bool subsets_overflowed(const struct subsets *subsets);

/* Returns the greatest cost, from the best starting state, of any set solved so far. The rally costs no less. */
int subsets_lower_bound(const struct subsets *subsets);

/* Returns the number of stops in the sets that are being solved now. */
int subsets_set_size(const struct subsets *subsets);

/* Returns the set of stops that a car has yet to take. */
uint32_t subsets_remaining_stops(const struct subsets *subsets, const struct progress *progress);

/* Seeds a sweep so that it finds the cost of taking `set`, which is not empty, and finishing. */
void subsets_seed(const struct subsets *subsets, uint32_t set, struct sweep *sweep);

/* Returns the cost of the rest of `set` from one of its stops, at the best velocity. */
int subsets_least_cost_from(const struct subsets *subsets, uint32_t set, int stop);

#endif
