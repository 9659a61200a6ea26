/* The A* heuristics (*estimates*) that the search viewer offers for a race. An entry with no name ends the table. */
#ifndef RACE_ESTIMATES_H
#define RACE_ESTIMATES_H

#include "engine/solver.h"

extern const struct estimate_info race_estimates[];

#endif
