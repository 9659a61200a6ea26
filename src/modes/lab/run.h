/* Simulates a physics scene (map.h) a step at a time: moves the bodies, records catches, and measures errors. */
#ifndef LAB_RUN_H
#define LAB_RUN_H

#include "modes/lab/state.h"

/* Puts a run at time 0. The seed matters only where there is food to place. */
void run_start(struct run *run, const struct lab_rules *rules, uint64_t seed);

/* Takes one step of `dt`, or a shorter one if the scene ends sooner. */
void run_advance(struct run *run, double dt);

/* Returns the lowest body index of a hunter that has caught the prey, or NOBODY. */
int run_catcher(const struct run *run);

/* A run is done when the time is up or every hunter has caught the prey. With a steered prey, the run also ends at the
 * first catch or when the last crumb is eaten. */
bool run_is_done(const struct run *run);

#endif
