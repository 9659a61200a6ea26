/* Distances on a track in king's moves, round walls and over stones. A move covers no more of them than its speed
 * along the faster axis, so they give lower bounds on the moves to go. */
#ifndef RACE_DISTANCE_H
#define RACE_DISTANCE_H

#include "modes/race/rules/move.h"

enum { DISTANCE_FAR = 1 << 20 };

/* A map gains about this many cells while A* expands one state. */
enum { DISTANCE_CELLS_PER_NODE = 100 };

/* For each target, a map of the distance from every cell, made when it is first asked for. Set only `track`. */
struct distances {
    const struct track *track;
    int *direct[TRACK_MAX_TARGETS];
    int *onward[TRACK_MAX_GATES + 1];
    int gaps[2][TRACK_MAX_GATES + 1][TRACK_MAX_GATES + 1]; /* what distance_between has said, plus one */
    size_t bytes;
    int64_t lookups; /* how many distances have been asked for, which measures the work of an estimate */
};

void distances_free(struct distances *distances);

/* Makes maps ahead of their use, about `cells` cells of them at a time. Returns true once they are all made. */
bool distances_prepare(struct distances *distances, int64_t cells);

/* An estimate costs more the more targets there are. Returns the count of lookups at which a slice that is meant to
 * last as long as `nodes` states of A* should end. */
int64_t distances_lookup_limit(const struct distances *distances, int64_t nodes);

int distance_to(struct distances *distances, int target, struct vec at);

/* The distance to the end of the lap by way of `target`, a gate or the finish, and the gates after it in order. */
int distance_onward(struct distances *distances, int target, struct vec at);

/* The shortest way from any cell of one line, a gate or the finish, through another and, if `onward`, the gates after.
 */
int distance_between(struct distances *distances, int from, int to, bool onward);

/* The fewest moves that cover `cells` along one axis from `speed`, flat out. */
int distance_moves(const struct track *track, int cells, int speed);

/* The first turn on which a car could land on a checkpoint in open space. The axes are independent there: after t turns
 * a car can be anywhere within acceleration * t (t + 1) / 2 of where coasting would take it. */
int distance_landing_turn(struct distances *distances, const struct car *car, int checkpoint);

#endif
