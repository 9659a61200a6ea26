/* A *sweep* is a bit-parallel breadth-first search backward over (cell, velocity), 64 cells to a machine word.
 *
 * The caller gives *seeds*: states whose cost, the moves needed to finish, is known. Each step then finds all the
 * states that cost one move more. A sweep knows nothing of checkpoints and gates: it covers the driving between
 * them. It is a second, faster statement of a move, and is tested against move_make. */
#ifndef RACE_SWEEP_H
#define RACE_SWEEP_H

#include "modes/race/solver/sweep_map.h"

enum { SWEEP_UNREACHED = INT32_MAX / 2, SWEEP_BYTE_UNREACHED = UINT8_MAX };

/* About how many planes a sweep takes, without and with `keeps_costs`. */
enum { SWEEP_PLANES = 3, SWEEP_COST_PLANES = 10 };

/* A sweep gets through about this many words while A* expands one state. */
enum { WORDS_PER_NODE = 400 };

struct sweep;

/* Only a sweep that keeps costs can answer sweep_cost_of. */
struct sweep *sweep_new(const struct sweep_map *map, bool keeps_costs);
void sweep_free(struct sweep *sweep);

/* Forgets everything. Seeds, in any order, go in between this and the first step. */
void sweep_reset(struct sweep *sweep);

/* Does a share of sweep_reset, taking its work from `*budget`. Returns true once everything is forgotten. */
bool sweep_reset_within(struct sweep *sweep, int64_t *budget);

/* Ignores a state that the map does not hold. */
void sweep_seed(struct sweep *sweep, struct vec at, struct vec velocity, int cost);

/* Seeds one cell from `costs[velocity number]`, leaving out SWEEP_BYTE_UNREACHED. */
void sweep_seed_cell(struct sweep *sweep, struct vec at, const uint8_t *costs);

/* Finds the states of the next cost. False when there are no more. */
bool sweep_step(struct sweep *sweep);

enum sweep_status { SWEEP_STEPPED, SWEEP_PAUSED, SWEEP_OVER };

/* Does a share of sweep_step, taking its work from `*budget`. On a large map one step is too long to wait for, so it
 * pauses when the budget runs out. A paused sweep must be stepped on, or reset, before it is asked anything. */
enum sweep_status sweep_step_within(struct sweep *sweep, int64_t *budget);
bool sweep_is_paused(const struct sweep *sweep);

/* The cost that the last step found; -1 before the first. */
int sweep_cost(const struct sweep *sweep);

bool sweep_has_reached(const struct sweep *sweep, struct vec at, struct vec velocity);

/* SWEEP_UNREACHED if the sweep has not come to the state yet. */
int sweep_cost_of(const struct sweep *sweep, struct vec at, struct vec velocity);

/* For the states at one cell that the last step found, writes their cost to `costs[velocity number]`. */
void sweep_collect(const struct sweep *sweep, struct vec at, uint8_t *costs);

/* Returns the words expanded since the last call. These count as a sweep's nodes, and each holds up to 64 states. */
int64_t sweep_take_work(struct sweep *sweep);

/* The words in the last step's frontier. */
int64_t sweep_frontier_size(const struct sweep *sweep);

#endif
