/* Slipstream gives the car behind something to play for. A moving car leaves a *wake*: the cell that it last left and
 * the line of that move. Landing in another car's wake, going its way, earns a *boost*, which buys one more
 * acceleration on each axis for one move. */
#ifndef RACE_RULES_SLIPSTREAM_H
#define RACE_RULES_SLIPSTREAM_H

#include "modes/race/rules/state.h"

enum { MAX_BOOSTS = 2 };

bool slipstream_is_in_wake(const struct racer *racer, struct vec cell);

/* The seat of another car that has `cell` in its wake and is going the way of `velocity`, or NOBODY. */
int slipstream_towing_seat(const struct race *race, int seat, struct vec cell, struct vec velocity);

/* The most that the car may accelerate on each axis, using a boost if it has one and the ground allows. */
int slipstream_grip(const struct track *track, const struct racer *racer);

/* Whether changing to `velocity` takes more acceleration than the car has without a boost. */
static inline bool slipstream_needs_boost(const struct track *track, const struct car *car, struct vec velocity)
{
    return vec_chebyshev(vec_sub(velocity, car->velocity)) > move_grip(track, car->at, car->velocity);
}

/* Whether a move at `velocity`, if it does not crash, leaves the seat with one more boost. */
bool slipstream_earns_boost(const struct track *track, const struct race *race, int seat, struct vec velocity);

/* Spends or earns a boost for `race->last`, before that move's car has been moved. */
void slipstream_update_boosts(const struct track *track, struct race *race);

#endif
