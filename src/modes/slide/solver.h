/* Solves a sliding puzzle: in the fewest moves on boards of up to 16 cells, and by a short run on larger ones. */
#ifndef SLIDE_SOLVER_H
#define SLIDE_SOLVER_H

#include "engine/solver.h"

extern const struct solver_ops slide_solver;

#endif
