/* What a car can still do: reach its *targets* (checkpoints, gates and the finish), or escape a crash. */
#ifndef RACE_REACH_H
#define RACE_REACH_H

#include "modes/race/rules/move.h"

/* Returns a target that the car still needs but is walled off from, or NO_TARGET. The cost is one flood fill. */
int reach_walled_off_target(const struct track *track, const struct car *car);

/* Returns a target that the car still needs and can never touch, however it drives, or NO_TARGET. With `may_crash`, a
 * crash counts as a way to stop. The search gives up, returning NO_TARGET, after a fixed number of states. */
int reach_unreachable_target(const struct track *track, const struct car *car, bool may_crash);

/* Whether a car at rest is proved unable to finish. Changing the search budgets in reach.c changes the answer, and so
 * needs a new rules version. */
bool reach_must_retire(const struct track *track, const struct car *car);

/* False only if the car is proved unable to touch any target that it still needs, crashes allowed. */
bool reach_any_target(const struct track *track, const struct car *car);

/* Whether every sequence of moves from this state ends in a crash. False if a short search cannot tell. */
bool reach_is_doomed(const struct track *track, const struct car *car);

#endif
