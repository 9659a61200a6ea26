/* Solves a sliding puzzle: in the fewest moves on boards of up to 16 cells, and in few moves on larger boards. */
#ifndef SLIDE_SOLVER_H
#define SLIDE_SOLVER_H

#include "engine/solver.h"

extern const struct solver_ops slide_solver;

#endif
