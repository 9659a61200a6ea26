/* A *sweep* is a breadth-first search backward over the states of a car, which are its cell and its velocity.
 *
 * The caller gives *seeds*: states whose *cost*, the moves needed to finish, is known. Each *step* then finds all the
 * states that cost one move more. A sweep knows nothing of checkpoints and gates: it covers the driving between them.
 *
 * It is fast because it keeps a set of states as bits, and moves 64 cars with each operation on a 64-bit word. Handling
 * one such word is the solver's unit of *work*, and every `budget` is an amount of it. The sweep is thus a second
 * implementation of the rules of a move, and is tested against move_make. */
#ifndef RACE_SWEEP_H
#define RACE_SWEEP_H

#include "modes/race/solver/sweep_map.h"

/* The cost of a state that has not been reached, as an int and in a table of bytes. */
enum { SWEEP_UNREACHED = INT32_MAX / 2, SWEEP_BYTE_UNREACHED = UINT8_MAX };

/* About how many sets of states a sweep holds, without and with `keeps_costs`. */
enum { SWEEP_SETS = 3, SWEEP_COST_SETS = 10 };

/* About this much work takes as long as A* needs to expand one state. */
enum { SWEEP_WORK_PER_NODE = 400 };

struct sweep;

/* Returns the work of one pass over every state. A whole sweep takes a few times that. */
static inline int64_t sweep_pass_work(const struct sweep_map *map)
{
    return (int64_t)sweep_map_set_words(map);
}

static inline size_t sweep_bytes(const struct sweep_map *map, bool keeps_costs)
{
    return sweep_map_set_words(map) * sizeof(uint64_t) * (keeps_costs ? SWEEP_COST_SETS : SWEEP_SETS);
}

/* Only a sweep that keeps costs can answer sweep_cost_of. */
struct sweep *sweep_new(const struct sweep_map *map, bool keeps_costs);
void sweep_free(struct sweep *sweep);

/* Clears all states and seeds. Add the new seeds, in any order, between this and the first step. */
void sweep_reset(struct sweep *sweep);

/* Does part of sweep_reset, taking its work from `*budget`. Returns true once the reset is complete. */
bool sweep_reset_within(struct sweep *sweep, int64_t *budget);

/* Adds a seed, unless the map does not hold that state. */
void sweep_seed(struct sweep *sweep, struct vec at, struct vec velocity, int cost);

/* Seeds one cell from `costs`, indexed by sweep_map_velocity_number, leaving out SWEEP_BYTE_UNREACHED. */
void sweep_seed_cell(struct sweep *sweep, struct vec at, const uint8_t *costs);

/* Finds the states of the next cost, which become the *frontier*. Returns false when there are no more. */
bool sweep_step(struct sweep *sweep);

enum sweep_status { SWEEP_STEPPED, SWEEP_PAUSED, SWEEP_OVER };

/* Does part of sweep_step, taking its work from `*budget`. On a large map one step is too long to wait for, so the step
 * pauses when the budget runs out. A paused sweep must finish its step, or be reset, before it is queried. */
enum sweep_status sweep_step_within(struct sweep *sweep, int64_t *budget);
bool sweep_is_paused(const struct sweep *sweep);

/* Returns -1 before the first step. */
int sweep_frontier_cost(const struct sweep *sweep);

bool sweep_has_reached(const struct sweep *sweep, struct vec at, struct vec velocity);

/* Returns SWEEP_UNREACHED if the sweep has not reached the state yet. */
int sweep_cost_of(const struct sweep *sweep, struct vec at, struct vec velocity);

/* Writes the cost of the frontier's states at one cell to `costs[velocity number]`. Returns whether there were any. */
bool sweep_collect_costs(const struct sweep *sweep, struct vec at, uint8_t *costs);

/* Writes the velocity numbers of the frontier's states at one cell, and returns how many there are. */
int sweep_list_velocities(const struct sweep *sweep, struct vec at, int *velocities);

/* Returns the work of expanding frontiers since the last call. Seeding, storing costs and resets are not counted. */
int64_t sweep_take_work(struct sweep *sweep);

/* Returns the size of the frontier, in words. */
int64_t sweep_frontier_size(const struct sweep *sweep);

#endif
