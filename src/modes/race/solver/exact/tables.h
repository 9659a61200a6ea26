/* The exact methods that tabulate the moves still needed from every state, and so find *par*, the fewest moves. They
 * fill their tables by *sweeps*: backward breadth-first searches, in whose unit *work* is counted (sweep.h). */
#ifndef RACE_TABLES_H
#define RACE_TABLES_H

#include "modes/race/solver/method.h"

/* For any race: one table of every stage, a stage being a set of targets that a car can have taken (cost_to_go.h). */
extern const struct method exact_by_stages;

/* For a rally (checkpoints, or *stops*, in any order): far cheaper, as it keeps only states at stops (subsets.h). */
extern const struct method exact_by_subsets;

/* exact_by_subsets with sweeps cut short. It nearly always proves par in half the time, but may find no run. */
extern const struct method exact_by_short_subsets;

/* These return roughly the work that each method would take, or INT64_MAX if it does not apply or is far too much. */
int64_t tables_stages_work(const struct problem *problem);
int64_t tables_subsets_work(const struct problem *problem);

/* Works on `*subsets` for one slice, creating it at the first call, and returns true once there is no more to do.
 * `*subsets` is then NULL if the table could not be made. `ends_sweeps_early` is as for subsets_new. */
bool tables_fill_subsets(struct subsets **subsets, struct problem *problem, struct findings *findings, int64_t nodes,
                         bool ends_sweeps_early);

#endif
