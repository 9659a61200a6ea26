/* The state of a *run*, which is one simulation of a scene with one set of numbers. */
#ifndef LAB_STATE_H
#define LAB_STATE_H

#include "base/rng.h"
#include "modes/lab/map.h"

enum { ESCAPE_MAX_DASHES = 2 };

struct lab_body {
    struct body now;         /* a pendulum keeps its angle and its angular velocity here, as x */
    double caught_at;        /* when it caught its prey; negative until then */
    double period;           /* a pendulum's, as timed from its first quarter swing; 0 until then */
    double error, max_error; /* how far it is from its exact position, and the furthest that it has been */
};

/* What a steered prey has on a level with food. */
struct escape {
    struct rng rng;
    struct vec3 heading; /* the unit vector that the player has chosen */
    struct vec3 crumb, next_crumb;
    int eaten, dashes;
    double dash_left; /* in seconds */
};

struct run {
    struct lab_rules rules; /* the level's values, with the player's changes */
    double time;
    int steps;
    int unmeasured_steps; /* so many steps pass between two that measure the errors; it is 0 in play */
    struct lab_body bodies[LAB_MAX_BODIES];
    struct escape escape;
};

static inline bool lab_has_caught(const struct lab_body *hunter)
{
    return hunter->caught_at >= 0;
}

#endif
