/* What a car can still do: reach its targets, or escape a crash. */
#ifndef RACE_REACH_H
#define RACE_REACH_H

#include "modes/race/rules/move.h"

/* A target that the car still needs and that walls shut it off from, or NO_TARGET. Takes one flood fill. */
int reach_walled_off(const struct track *track, const struct car *car);

/* A target that the car still needs and can never touch, however it drives, or NO_TARGET.
 * With `crashing`, a crash counts as a way to stop. The search gives up, with NO_TARGET, after a fixed number of
 * states. */
int reach_hopeless(const struct track *track, const struct car *car, bool crashing);

/* Whether a car at rest is proved unable to finish. The budgets behind this are part of the rules version. */
bool reach_must_retire(const struct track *track, const struct car *car);

/* False only if the car is proved unable to touch any target that it still needs, crashes allowed. */
bool reach_any_target(const struct track *track, const struct car *car);

/* Whether every way on from here ends in a crash. False if a short search cannot tell. */
bool reach_is_doomed(const struct track *track, const struct car *car);

#endif
