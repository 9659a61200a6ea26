/* The estimates that the search viewer offers for a race. */
#ifndef RACE_ESTIMATES_H
#define RACE_ESTIMATES_H

#include "engine/solver.h"

extern const struct estimate_info race_estimates[];

#endif
