/* The moves still needed from any state of a car, and so the best line from anywhere.
 *
 * The race is cut into *stages*, one for each progress that a car can have, and built from the finish backward. A stage
 * keeps only its *exits*: the moves that take a target, with the cost from there on. A sweep from the exits gives the
 * rest when it is asked for, and the last few sweeps are kept. */
#ifndef RACE_ATLAS_H
#define RACE_ATLAS_H

#include "modes/race/solver/route.h"
#include "modes/race/solver/subsets.h"

enum { ATLAS_NO_WAY = SWEEP_UNREACHED };

struct atlas;

/* The stages that an atlas of every route would have, or a great many. */
int64_t atlas_count_stages(const struct track *track);

/* Covers cars that have got at least as far as `from`. With no route it is exact. With one, it keeps to that order and
 * ignores arrivals at a checkpoint that cost much more than arriving slowly; its costs can still all be driven. */
struct atlas *atlas_new(const struct sweep_map *map, const struct progress *from, const struct route *route);
void atlas_free(struct atlas *atlas);

/* Keeps as many sweeps as fit in this much memory, and at least one. Returns how many. */
int atlas_set_cache(struct atlas *atlas, size_t bytes);

/* Answers for cars with checkpoints left from a finished table. The atlas itself then only covers the finish. */
void atlas_use_subsets(struct atlas *atlas, const struct subsets *subsets);

/* Each does about `budget` words of work, and returns true once there is none left. */
bool atlas_build(struct atlas *atlas, int64_t budget);
bool atlas_warm(struct atlas *atlas, const struct car *car, int64_t budget); /* readies the car's stage */

/* The moves to finish, or ATLAS_NO_WAY if that is more than `limit`. */
int atlas_cost(struct atlas *atlas, const struct car *car, int limit);

/* Makes a best move from the end of the run. `seed` chooses among equals. False if there is no way on. */
bool atlas_extend(struct atlas *atlas, car_list *run, uint64_t seed);

int64_t atlas_take_work(struct atlas *atlas);
int64_t atlas_peak_frontier(const struct atlas *atlas);

#endif
