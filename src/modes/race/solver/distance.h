/* Distances on a track in king's moves, going round walls but over stones. A car's move covers no more distance than
 * its speed along the faster axis, so distances give lower bounds on the moves that remain. A *target* is a checkpoint,
 * a gate or the finish, and they are numbered in that order. */
#ifndef RACE_DISTANCE_H
#define RACE_DISTANCE_H

#include "modes/race/rules/move.h"

enum { DISTANCE_FAR = 1 << 20 }; /* the distance to a target that cannot be reached */

/* Filling in this many cells of a distance map takes about as long as A* takes to expand one state. */
enum { DISTANCE_CELLS_PER_NODE = 100 };

/* For each target, a map of the distance from every cell, made when it is first asked for. Set only `track`. */
struct distances {
    const struct track *track;
    int *direct_maps[TRACK_MAX_TARGETS];   /* for distance_to */
    int *onward_maps[TRACK_MAX_GATES + 1]; /* for distance_onward, by gate and then the finish */
    int between_cache[2][TRACK_MAX_GATES + 1][TRACK_MAX_GATES + 1]; /* distance_between plus one, or 0 if unknown */
    size_t bytes;                                                   /* the memory that the maps take */
    int64_t lookup_count; /* how many distances have been asked for, which measures the work of an estimate */
};

void distances_free(struct distances *distances);

/* Makes maps ahead of their use, about `cell_budget` cells at a time. Returns true once they are all made. */
bool distances_prepare(struct distances *distances, int64_t cell_budget);

/* Returns the lookup_count at which to pause a search, for it to run about as long as A* takes to expand `nodes`
 * states. Lookups are the measure because the time that an estimate takes grows with the number of targets. */
int64_t distances_lookup_limit(const struct distances *distances, int64_t nodes);

int distance_to(struct distances *distances, int target, struct vec at);

/* The distance to the end of the lap by way of `target`, a gate or the finish, and the gates after it in order. */
int distance_onward(struct distances *distances, int target, struct vec at);

/* The least distance from any cell of `from` to `to`, each a gate or the finish. With `is_onward`, the distance goes on
 * from `to` to the end of the lap, as for distance_onward. */
int distance_between(struct distances *distances, int from, int to, bool is_onward);

/* The fewest moves that cover `distance` along one axis, starting at `speed` and accelerating as hard as possible. */
int distance_least_moves(const struct track *track, int distance, int speed);

/* A lower bound on the turns that a car needs to land on a checkpoint. Even with no walls, after t turns a car is, on
 * each axis, within acceleration * t (t + 1) / 2 of where coasting would take it. */
int distance_moves_to_land(struct distances *distances, const struct car *car, int checkpoint);

#endif
