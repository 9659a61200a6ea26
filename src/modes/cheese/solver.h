/* Finds the fewest moves in which the mouse eats every cheese, avoiding the cats and its *trail*: the cells that it has
 * already been on. */
#ifndef CHEESE_SOLVER_H
#define CHEESE_SOLVER_H

#include "engine/solver.h"

extern const struct solver_ops cheese_solver;

#endif
