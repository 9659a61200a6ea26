/* Finds the fewest moves that solve a sliding puzzle: by IDA*, or by A* when the options ask for it. */
#ifndef SLIDE_SOLVER_H
#define SLIDE_SOLVER_H

#include "engine/solver.h"

extern const struct solver_ops slide_solver;

#endif
