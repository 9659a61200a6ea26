/* Two methods of the solver (method.h) that prove the fewest moves for a rally, a race of checkpoints in any order.
 * They raise a lower bound (bound.h) until it meets the best run found, or leads to a better run. They wait for a first
 * run, since the bound on a rally that cannot be driven would rise for ever. */
#ifndef RACE_PROOF_H
#define RACE_PROOF_H

#include "modes/race/solver/method.h"

/* Gives up after half the work that the table of subsets.h would take, since that table is sure to succeed. */
extern const struct method proof_before_subsets;

/* Raises the bound on one core, while the methods of improve.h shorten the run on the other. */
extern const struct method proof_while_improving;

#endif
