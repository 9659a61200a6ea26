/* A *sweep* is a breadth-first search backward over the states of a car, which are its cell and its velocity.
 *
 * The caller gives *seeds*: states whose *cost*, the moves needed to finish, is known. Each *step* then finds all the
 * states that cost one move more. A sweep knows nothing of checkpoints and gates: it covers the driving between them.
 *
 * It is fast because it keeps a set of states as bits, and moves 64 cars with each operation on a 64-bit word. Handling
 * one such word is the solver's unit of *work*, and every `budget` is an amount of it. The sweep is thus a second
 * statement of what a move is, and is tested against move_make. */
#ifndef RACE_SWEEP_H
#define RACE_SWEEP_H

#include "modes/race/solver/sweep_map.h"

enum { SWEEP_UNREACHED = INT32_MAX / 2, SWEEP_BYTE_UNREACHED = UINT8_MAX };

/* About how many sets of states a sweep holds, without and with `keeps_costs`. */
enum { SWEEP_SETS = 3, SWEEP_COST_SETS = 10 };

/* About this much work takes as long as A* needs to expand one state. */
enum { WORDS_PER_NODE = 400 };

struct sweep;

/* The work of going once through every state. A whole sweep takes a few times that. */
static inline int64_t sweep_work(const struct sweep_map *map)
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

/* For the states at one cell that the last step found, writes their cost to `costs[velocity number]`.
 * Returns whether there were any. */
bool sweep_collect(const struct sweep *sweep, struct vec at, uint8_t *costs);

/* Writes the velocity numbers of the states at one cell that the last step found, and returns how many there are. */
int sweep_list(const struct sweep *sweep, struct vec at, int *velocities);

/* Returns the work done since the last call. */
int64_t sweep_take_work(struct sweep *sweep);

/* The words in the last step's frontier. */
int64_t sweep_frontier_size(const struct sweep *sweep);

#endif
