/* Closed-form solutions of the lab's physics scenes, against which the numerical integrators' errors are measured. */
#ifndef LAB_EXACT_H
#define LAB_EXACT_H

#include "modes/lab/map.h"
#include "steer/open_space.h"

/* Returns the position and velocity of the leader (the prey, tortoise or dog's owner), unless the player steers it. */
struct body exact_leader(const struct lab_rules *rules, double time);

/* Sets `position` to a body's exact position. Returns false if there is no closed form for it. */
bool exact_position(const struct lab_rules *rules, int body, double time, struct vec3 *position);

/* Returns when Achilles, or a pure pursuer (which heads straight at its prey) of prey on a line, makes the catch.
 * Returns INFINITY unless the follower is faster than the leader. */
double exact_catch_time(const struct lab_rules *rules);

/* Returns how near the pure pursuer comes to prey on a line. At equal speeds, this is the limit of the gap. */
double exact_least_gap(const struct lab_rules *rules);

/* Returns the position and velocity of a pendulum's bob, from the pivot. The angle is in radians from straight down. */
struct body exact_bob(const struct lab_rules *rules, double angle, double angular_velocity);

/* Each returns the time of a whole swing: the true one, and the one that follows from taking sin x to be x. */
double exact_pendulum_period(const struct lab_rules *rules);
double exact_small_angle_period(const struct lab_rules *rules);

/* Returns the time at which this many stages of Zeno's paradox are over. In each stage, Achilles runs to the place
 * where the tortoise was when the stage began. */
double exact_zeno_time_after(const struct lab_rules *rules, int stage_count);

#endif
