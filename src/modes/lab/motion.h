/* The physics of the lab's scenes: how each body starts, and the equation by which it moves. A *leader* is the prey, a
 * dog's owner or the tortoise; its *followers* are the hunters, the dog or Achilles. */
#ifndef LAB_MOTION_H
#define LAB_MOTION_H

#include "modes/lab/state.h"

/* Returns a body as it is at time 0. A follower's velocity is left at zero, since it depends on the leader. */
struct body motion_start(const struct lab_rules *rules, int body_index);

/* Returns the leader as it will be `delay` seconds from now. */
struct body motion_leader(const struct run *run, double delay);

double motion_hunter_speed(const struct run *run);

/* Returns the point that a follower is heading for now. */
struct vec3 motion_aim_point(const struct run *run, int body_index);

/* Returns the velocity that a body has now, by its equation. */
struct vec3 motion_velocity(const struct run *run, int body_index);

/* Returns a body as it will be after one step of the run's integrator. The body must not be the leader. */
struct body motion_step(const struct run *run, int body_index, double dt);

/* Returns a body's position and velocity in the plane, which for a pendulum are those of its bob. */
struct body motion_in_plane(const struct run *run, int body_index);

#endif
