/* A lab level, checked. It has no grid: its rule values choose a scene and give the scene's numbers. */
#ifndef LAB_MAP_H
#define LAB_MAP_H

#include "modes/common/tunable.h"

enum lab_scene { SCENE_PURSUIT, SCENE_TRACTRIX, SCENE_ACHILLES, SCENE_THROW };
enum lab_integrator { INTEGRATOR_EULER, INTEGRATOR_SEMI_IMPLICIT, INTEGRATOR_RK4, INTEGRATORS };
enum lab_path { PATH_LINE, PATH_CIRCLE, PATH_ZIGZAG, PATH_KEYS };

enum { LAB_MAX_BODIES = 4, LAB_TUNABLES = 9, LAB_MAX_STEPS = 900000 };

/* `distance` is the leader's head start, and `ratio` is a hunter's speed over the prey's. */
struct lab_rules {
    int scene, integrator, path;
    double dt, duration, distance, prey_speed, ratio, arena, mass, gravity, drag, vx, vy;
};

extern const struct rule lab_rule_table[];
extern const char *const lab_integrator_names[];
extern const struct tunable lab_tunables[LAB_TUNABLES];

/* Returns why these values cannot be simulated, or NULL if they can. */
const char *lab_why_invalid(const struct lab_rules *rules);

/* Returns true if the player steers the prey. */
static inline bool lab_is_steered(const struct lab_rules *rules)
{
    return rules->scene == SCENE_PURSUIT && rules->path == PATH_KEYS;
}

/* In a hunt, the followers can catch the leader. */
static inline bool lab_is_hunt(const struct lab_rules *rules)
{
    return rules->scene == SCENE_PURSUIT || rules->scene == SCENE_ACHILLES;
}

/* Returns the duration or, if it is sooner, the time by which a faster hunter must have closed the gap. */
double lab_longest_time(const struct lab_rules *rules);

int lab_body_count(const struct lab_rules *rules);
const char *lab_body_name(const struct lab_rules *rules, int body);

#endif
