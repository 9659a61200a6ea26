/* The state of a *run*, which is one simulation of a scene with one set of numbers. */
#ifndef LAB_STATE_H
#define LAB_STATE_H

#include "base/rng.h"
#include "modes/lab/map.h"

enum { ESCAPE_MAX_DASHES = 2 };

struct lab_body {
    struct body now;         /* a pendulum keeps its angle and its angular velocity here, as x */
    double catch_time;       /* when a hunter caught the prey; negative until then */
    double period;           /* a pendulum's, as timed from its first quarter swing; 0 until then */
    double error, max_error; /* the distance from the exact position, now and at its greatest */
};

/* The state of a steered prey. The crumbs and dashes are used only on a level with food. */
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
    int steps_between_measurements; /* the steps that skip measuring the errors; 0 in play */
    struct lab_body bodies[LAB_MAX_BODIES];
    struct escape escape;
};

static inline bool lab_has_caught(const struct lab_body *hunter)
{
    return hunter->catch_time >= 0;
}

#endif
