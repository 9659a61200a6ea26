/* Finds the fewest moves that eat every cheese, allowing for the trail and the cats. */
#ifndef CHEESE_SOLVER_H
#define CHEESE_SOLVER_H

#include "engine/solver.h"

extern const struct solver_ops cheese_solver;

#endif
