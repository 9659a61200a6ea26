/* Simulated annealing of a *tour*: the order in which a car takes the *stops* (checkpoints) of a rally. A tour's cost
 * is its moves by the table of *legs* (drives from one stop to the next), with the best velocity at each stop. */
#ifndef RACE_ANNEAL_H
#define RACE_ANNEAL_H

#include "modes/race/solver/improve/leg_table.h"

struct anneal;

/* `order` is a first tour of the stops. `memory_limit` is in bytes. */
struct anneal *anneal_new(const struct leg_table *legs, const uint8_t *order, int stop_count, uint64_t seed,
                          size_t memory_limit);
void anneal_free(struct anneal *anneal);

/* Tries about `trial_count` changes, on both cores. */
void anneal_advance(struct anneal *anneal, int64_t trial_count);

/* How many times the tours have been heated and cooled. Each round is longer than the last. */
int anneal_rounds_done(const struct anneal *anneal);

/* Copies out the best tour so far and returns its cost. */
int anneal_best(const struct anneal *anneal, uint8_t *order);

#endif
