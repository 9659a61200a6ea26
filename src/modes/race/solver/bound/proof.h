/* The methods that raise the lower bound on a rally (bound.h) until it meets the best run, or leads to a better one.
 * They need a run to aim at, since the bound on a rally that cannot be driven would rise for ever. */
#ifndef RACE_PROOF_H
#define RACE_PROOF_H

#include "modes/race/solver/method.h"

/* Gives up after half the work that the table of subsets would take, since that table is sure to succeed. */
extern const struct method proof_before_subsets;

/* Works on one core while the methods of improve.h shorten the run, so that the two close in on par. */
extern const struct method proof_while_improving;

#endif
