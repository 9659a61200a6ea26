/* The rules of the pursuit lab: a scene is integrated a step at a time, beside its exact answer. */
#ifndef LAB_RULES_H
#define LAB_RULES_H

#include "modes/lab/map.h"
#include "steer/open_space.h"

/* A command's `at` is a direction for STEER, and a tunable's index and a sign for TUNE. Changing a tunable or the
 * integrator starts the scene again. */
enum lab_command_kind { LAB_STEP, LAB_STEER, LAB_TUNE, LAB_INTEGRATOR, LAB_END };

enum { LAB_TRAIL = 256, ZENO_STAGES = 6 };

struct lab_body {
    struct body now;
    double caught_at; /* negative if it has not caught its prey */
    double error, max_error;
};

struct lab {
    struct lab_rules rules; /* the level's values, with the player's changes */
    double time;
    int ticks, steps; /* commands in all, and steps since the scene began */
    bool ended;
    struct lab_body bodies[LAB_MAX_BODIES]; /* the first leads, and the rest follow it; a ball is alone */
    int trail_length, trail_stride;         /* the trail has a point for every `trail_stride` steps */
    float trail[LAB_TRAIL][LAB_MAX_BODIES][2];
};

extern const struct rules_ops lab_rules;

/* Returns a steered prey as it will be after `time`. It slides along the wall of the arena, if there is one. */
struct body lab_move_prey(const struct lab_rules *rules, struct body prey, double time);

/* Returns how many stages of Zeno's paradox are over. Only the first ZENO_STAGES are counted. */
int lab_zeno_stages_done(const struct lab *lab);

/* Starts the scene again from time 0, with the values in `lab->rules`. */
void lab_restart(struct lab *lab);

/* Takes one step of `dt`, or up to the end of the scene. */
void lab_advance(struct lab *lab, double dt);

/* Returns true when the time is up, every hunter has caught the prey, or any has caught a steered prey. */
bool lab_is_done(const struct lab *lab);

#endif
