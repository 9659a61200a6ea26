/* The method that every solve begins with. It measures the distances to every target, so that no later slice has to
 * wait for one, and gives the first lower bound, which is the least of A*'s estimates at the *origins*, the states
 * from which the car may set off. */
#ifndef RACE_FIRST_BOUND_H
#define RACE_FIRST_BOUND_H

#include "modes/race/solver/method.h"

extern const struct method first_bound;

#endif
