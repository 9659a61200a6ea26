/* The scenes' exact solutions in closed form, against which the integrators' errors are measured. */
#ifndef LAB_EXACT_H
#define LAB_EXACT_H

#include "modes/lab/map.h"
#include "steer/open_space.h"

/* Returns the leader's position and velocity, on any path but the one that the player steers. */
struct body exact_leader(const struct lab_rules *rules, double time);

/* Sets `position` to a body's exact position. Returns false if there is no closed form for it. */
bool exact_position(const struct lab_rules *rules, int body, double time, struct vec3 *position);

/* Returns when Achilles, or the pure pursuer of prey on a line, makes the catch. That is INFINITY unless the ratio is
 * above 1. */
double exact_catch_time(const struct lab_rules *rules);

/* Returns how near the pure pursuer comes to prey on a line. At a ratio of 1, this is the limit of the gap. */
double exact_least_gap(const struct lab_rules *rules);

/* Returns the position and velocity of a pendulum's bob, from the pivot. The angle is in radians from straight down. */
struct body exact_bob(const struct lab_rules *rules, double angle, double angular_velocity);

/* Each returns the time of a whole swing: the true one, and the one that follows from taking sin x to be x. */
double exact_pendulum_period(const struct lab_rules *rules);
double exact_small_angle_period(const struct lab_rules *rules);

/* Returns the time at which a stage ends, which is when Achilles reaches the place where the tortoise was at the end of
 * the previous stage. Stage 0 is the start. */
double exact_zeno_time(const struct lab_rules *rules, int stage);

#endif
