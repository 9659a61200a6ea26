/* The fewest moves to eat every cheese, under the whole rules. */
#ifndef CHEESE_SOLVER_H
#define CHEESE_SOLVER_H

#include "engine/solver.h"

extern const struct solver_ops cheese_solver;

#endif
