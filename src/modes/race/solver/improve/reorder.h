/* The random changes that annealing makes to the order of a rally's *stops* (checkpoints). Each change puts a stop
 * beside one of its *neighbours*, the stops nearest on the map, since joining distant stops hardly ever helps. */
#ifndef RACE_REORDER_H
#define RACE_REORDER_H

#include "base/rng.h"
#include "modes/race/solver/improve/leg_table.h"

/* `order` lists `stop_count` stops, and `index_of` gives each stop's index in that list. Makes one random change to
 * `order`, and leaves `index_of` as it was. Returns the indexes that the change spans, which are fewer than two if
 * nothing changed. */
struct span reorder_randomly(const struct leg_table *legs, uint8_t *order, const uint8_t *index_of, int stop_count,
                             struct rng *rng);

#endif
