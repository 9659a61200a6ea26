/* The rules of the pursuit lab: a scene is integrated a step at a time, beside its exact answer. */
#ifndef LAB_RULES_H
#define LAB_RULES_H

#include "modes/common/tunable.h"
#include "steer/open_space.h"

enum lab_scene { SCENE_PURSUIT, SCENE_TRACTRIX, SCENE_ACHILLES, SCENE_THROW };
enum lab_integrator { INTEGRATOR_EULER, INTEGRATOR_SEMI_IMPLICIT, INTEGRATOR_RK4, INTEGRATORS };
enum lab_path { PATH_LINE, PATH_CIRCLE, PATH_ZIGZAG, PATH_KEYS };

/* STEER has a direction in `at`, and DIAL the dial and the way. A change of numbers starts the scene again. */
enum lab_verb { LAB_STEP, LAB_STEER, LAB_DIAL, LAB_INTEGRATOR, LAB_END };

enum { LAB_MAX_BODIES = 4, LAB_TRAIL = 256, LAB_DIALS = 9, LAB_STAGES = 6, LAB_MAX_STEPS = 900000 };

/* It is the whole world of this mode. */
struct lab_rules {
    int scene, integrator, path;
    double dt, duration, distance, prey_speed, ratio, arena, mass, gravity, drag, vx, vy;
};

struct lab_body {
    struct body now;
    double caught_at; /* negative if it has not caught its prey */
    double error, max_error;
};

struct lab {
    struct lab_rules rules; /* as the dials have them now */
    double time;
    int ticks, steps; /* commands in all, and steps since the scene began */
    bool ended;
    struct lab_body bodies[LAB_MAX_BODIES]; /* the first leads, and the rest follow it; a ball is alone */
    int trail_length, trail_stride;
    float trail[LAB_TRAIL][LAB_MAX_BODIES][2];
};

extern const char *const lab_integrator_names[];
extern const struct tunable lab_dials[LAB_DIALS];
extern const struct rules_ops lab_rules;

/* The player is the prey. */
static inline bool lab_is_steered(const struct lab_rules *rules)
{
    return rules->scene == SCENE_PURSUIT && rules->path == PATH_KEYS;
}

/* Where a steered prey gets to. It slides along the wall of the arena, if there is one. */
struct body lab_run(const struct lab_rules *rules, struct body prey, double time);

/* The duration, or the time by which a faster hunter must have closed the gap. */
double lab_longest_time(const struct lab_rules *rules);

int lab_body_count(const struct lab_rules *rules);
const char *lab_body_name(const struct lab_rules *rules, int body);

/* How many of Zeno's stages are over, up to LAB_STAGES; after those the rest are taken in one. */
int lab_stages_done(const struct lab *lab);

/* Sets the scene going from time 0, by its own `rules`. */
void lab_restart(struct lab *lab);

/* Takes one step of `dt`, or up to the end of the scene. */
void lab_advance(struct lab *lab, double dt);

/* The time is up, or there is no one left to catch. */
bool lab_is_done(const struct lab *lab);

#endif
