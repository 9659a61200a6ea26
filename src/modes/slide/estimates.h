/* The A* heuristics (estimates of the moves left) that the search viewer offers for a sliding puzzle. */
#ifndef SLIDE_ESTIMATES_H
#define SLIDE_ESTIMATES_H

#include "engine/solver.h"

extern const struct estimate_info slide_estimates[];

#endif
