/* The race's solver as the engine sees it. The algorithms are in the solver folder. */
#ifndef RACE_SOLVER_OPS_H
#define RACE_SOLVER_OPS_H

#include "engine/solver.h"

extern const struct solver_ops race_solver;

#endif
