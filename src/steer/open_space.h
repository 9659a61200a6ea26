/* Pursuit and steering in continuous space, where there are no walls. */
#ifndef STEER_OPEN_SPACE_H
#define STEER_OPEN_SPACE_H

#include "base/real.h"
#include "steer/pursuit.h"

struct body {
    struct vec3 at, velocity;
};

/* The least time in which a hunter at `speed` can meet prey that keeps its velocity; INFINITY if it never can. */
double open_space_meeting_time(struct vec3 hunter, double speed, struct body prey);

/* Returns the point that the hunter should head for. If no interception is possible, predictive pursuit is used. */
struct vec3 open_space_target(enum pursuit pursuit, struct vec3 hunter, double speed, struct body prey);

/* Turns a unit vector toward another, by at most the angle whose cosine and sine are given. */
struct vec3 open_space_turn(struct vec3 heading, struct vec3 wanted, double max_turn_cosine, double max_turn_sine);

#endif
