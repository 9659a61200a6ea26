/* The scenes' exact solutions in closed form, against which the integrators' errors are measured. */
#ifndef LAB_EXACT_H
#define LAB_EXACT_H

#include "modes/lab/map.h"
#include "steer/open_space.h"

/* Returns the leader's position and velocity, on any path but the one that the player steers. */
struct body exact_leader(const struct lab_rules *rules, double time);

/* Sets `at` to a body's exact position. Returns false if there is no closed form for it. */
bool exact_position(const struct lab_rules *rules, int body, double time, struct vec3 *at);

/* Returns when Achilles reaches the place where the tortoise was at the end of the stage before. Stage 0 is the
 * start. */
double exact_zeno_time(const struct lab_rules *rules, int stage);

#endif
