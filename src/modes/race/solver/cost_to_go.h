/* A cost-to-go table gives the moves still needed from any state of a car, and so the best path from anywhere.
 *
 * It is built by dynamic programming. A car's *progress* is its laps and the *targets* (checkpoints, gates, finish)
 * that it has taken. The race is cut into *stages*, one for each progress. Progress never goes back, so the stages can
 * be solved from the finish backward. A stage keeps only its *exits*: the moves that take a target, with the cost from
 * there on. A *sweep*, a backward search from the exits (sweep.h), gives the cost of any other state when it is asked
 * for, and the last few sweeps are cached. */
#ifndef RACE_SOLVER_COST_TO_GO_H
#define RACE_SOLVER_COST_TO_GO_H

#include "modes/race/solver/exact/subsets.h"
#include "modes/race/solver/route.h"

/* COST_NO_LIMIT is a `limit` that allows any number of moves. */
enum { COST_NO_WAY = SWEEP_UNREACHED, COST_NO_LIMIT = COST_NO_WAY - 1, COST_NOT_YET = -1 };

struct cost_to_go;

/* Returns how many stages a table with no route would have. Targets beyond 40 are not counted. */
int64_t cost_to_go_count_stages(const struct track *track);

/* Makes a table for cars with at least the progress `from`. If `route` is NULL the table is exact. Otherwise it takes
 * the targets in that order, and ignores arrivals at a checkpoint that cost much more than arriving at rest. Its costs
 * may then be too high, but each can still be achieved. */
struct cost_to_go *cost_to_go_new(const struct sweep_map *map, const struct progress *from, const struct route *route);
void cost_to_go_free(struct cost_to_go *cost_to_go);

/* Lets the cache keep as many sweeps as fit in `bytes`, and at least one. Returns how many that is. */
int cost_to_go_set_cache(struct cost_to_go *cost_to_go, size_t bytes);

/* Makes a table that has a route keep every arrival, so that it is exact for that route. Call it before building. */
void cost_to_go_keep_every_arrival(struct cost_to_go *cost_to_go);

/* Reads the costs of cars with checkpoints left from a complete `subsets`, so that only the finish needs a stage. */
void cost_to_go_use_subsets(struct cost_to_go *cost_to_go, const struct subsets *subsets);

/* Each does about `budget` of work (see sweep.h), and returns true once it has finished. The table must be built before
 * it is queried. cost_to_go_prepare runs the sweep that a query about `car` needs, so that the query is quick. */
bool cost_to_go_build(struct cost_to_go *cost_to_go, int64_t budget);
bool cost_to_go_prepare(struct cost_to_go *cost_to_go, const struct car *car, int64_t budget);

/* Returns the moves that the car needs to finish, or COST_NO_WAY if that is more than `limit`. */
int cost_to_go_moves(struct cost_to_go *cost_to_go, const struct car *car, int limit);

/* The same, taking its work from `*budget`. If that runs out it returns COST_NOT_YET, and the next call resumes. */
int cost_to_go_moves_within(struct cost_to_go *cost_to_go, const struct car *car, int limit, int64_t *budget);

/* Appends a best move to the run. `seed` chooses among equal moves. Returns false if the car cannot finish. */
bool cost_to_go_extend(struct cost_to_go *cost_to_go, car_list *run, uint64_t seed);

enum extension { EXTENSION_MADE, EXTENSION_PAUSED, EXTENSION_IMPOSSIBLE };

/* The same, taking its work from `*budget`. After a pause, the next call must be for the same run. */
enum extension cost_to_go_extend_within(struct cost_to_go *cost_to_go, car_list *run, uint64_t seed, int64_t *budget);

/* These return the work done since the last call, and the largest sweep_frontier_size so far. */
int64_t cost_to_go_take_work(struct cost_to_go *cost_to_go);
int64_t cost_to_go_peak_frontier(const struct cost_to_go *cost_to_go);

#endif
