/* The method (method.h) that every solve of a race begins with. It measures the distances to every checkpoint, gate and
 * finish, so that no later method has to wait for them. It then gives the first lower bound on the moves: the least of
 * A*'s estimates at the *origins*, the states from which the car may set off. */
#ifndef RACE_FIRST_BOUND_H
#define RACE_FIRST_BOUND_H

#include "modes/race/solver/method.h"

extern const struct method first_bound;

#endif
