/* The plain searches that the speed figures are ratios to. They share no code with the solvers. */
#ifndef BENCH_PLAIN_H
#define BENCH_PLAIN_H

#include <stdint.h>

#include "base/grid.h"
#include "modes/school/rules.h"

/* Par by breadth-first search, for a rally without walls, of up to 10 checkpoints, with acceleration 2. */
int plain_rally(const struct grid *grid);

/* The fewest moves of a 4x4 board to the gap-first goal, by IDA* with Manhattan distance. */
int plain_slide(uint64_t board, int64_t *nodes);

/* Sums up every fish's three zones, and returns a number that depends on them all. */
double plain_school(const struct school *school);

#endif
