/* Finds the fewest steps that eat every dot of a maze with no ghost. */
#ifndef CHASE_SOLVER_H
#define CHASE_SOLVER_H

#include "engine/solver.h"

extern const struct solver_ops chase_solver;

#endif
