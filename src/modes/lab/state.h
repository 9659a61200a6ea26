/* The state of a *run*: one simulation of a physics scene (a pursuit, say, or a pendulum) with one set of numbers. */
#ifndef LAB_STATE_H
#define LAB_STATE_H

#include "base/rng.h"
#include "modes/lab/map.h"

enum { ESCAPE_MAX_DASHES = 2 };

struct lab_body {
    struct body now;         /* for a pendulum, `at.x` is the angle and `velocity.x` the angular velocity */
    double catch_time;       /* when this hunter caught the prey; negative until then */
    double period;           /* a pendulum's, as timed from its first quarter swing; 0 until then */
    double error, max_error; /* the distance from the exact position, now and at its greatest */
};

/* The state of a prey that the player steers (see escape.h). Only a level with food has crumbs and dashes. */
struct escape {
    struct rng rng;
    struct vec3 heading; /* the unit vector that the player has chosen */
    struct vec3 crumb, next_crumb;
    int crumbs_eaten, dashes_in_hand;
    double dash_seconds_remaining;
};

struct run {
    struct lab_rules rules; /* the level's values, with the player's changes */
    double time;
    int step_count;
    int steps_between_measurements; /* how many steps to skip between measurements of `error`; 0 in play */
    struct lab_body bodies[LAB_MAX_BODIES];
    struct escape escape;
};

static inline bool lab_has_caught(const struct lab_body *hunter)
{
    return hunter->catch_time >= 0;
}

#endif
