/* A level of the lab, which simulates physics. It has no grid: its rule values choose a *scene* and give its numbers.
 * The scenes are hunters after a prey, a dog pulled on a lead (tractrix), Achilles and the tortoise, a thrown ball,
 * and a pendulum ("taylor" in a level file). In the first three, *followers* go after a *leader*. */
#ifndef LAB_MAP_H
#define LAB_MAP_H

#include "modes/common/tunable.h"
#include "modes/lab/integrator.h"

/* Both are in the order of their choices in lab_rule_table. A path is the prey's; on PATH_KEYS the player steers. */
enum lab_scene { SCENE_PURSUIT, SCENE_TRACTRIX, SCENE_ACHILLES, SCENE_THROW, SCENE_PENDULUM };
enum lab_path { PATH_LINE, PATH_CIRCLE, PATH_ZIGZAG, PATH_KEYS };

/* Indices into each scene's list of bodies. The tortoise and the dog's owner are leaders, like the prey. The followers
 * are in the order of enum pursuit. */
enum { BODY_LEADER, BODY_PURE_PURSUER, BODY_PREDICTIVE_PURSUER, BODY_INTERCEPT, LAB_MAX_BODIES };
enum { BODY_TRUE_PENDULUM, BODY_SERIES_PENDULUM };
enum { BODY_BALL = 0, BODY_DOG = BODY_PURE_PURSUER, BODY_ACHILLES = BODY_PURE_PURSUER };

/* Replays name a tunable by its number, so new ones go at the end. */
enum lab_tunable {
    TUNE_DT,
    TUNE_DISTANCE,
    TUNE_PREY_SPEED,
    TUNE_RATIO,
    TUNE_MASS,
    TUNE_GRAVITY,
    TUNE_DRAG,
    TUNE_VX,
    TUNE_VY,
    TUNE_ANGLE,
    TUNE_LENGTH,
    TUNE_TERMS,
    LAB_TUNABLES
};

enum { LAB_MAX_STEPS = 900000, LAB_MAX_TERMS = 9 };

/* Lengths are in metres, times in seconds and masses in kilograms. */
struct lab_rules {
    int scene, integrator, path;        /* an enum lab_scene, an enum integrator and an enum lab_path */
    double dt, duration;                /* of one step, and of the whole scene */
    double distance, prey_speed;        /* the leader's head start, and its speed */
    double ratio;                       /* a hunter's speed over the prey's */
    double mass, gravity, drag, vx, vy; /* `vx` and `vy` are the ball's starting velocity */
    double angle, length;               /* a pendulum's angle of release in degrees, and the length of its rod */
    int term_count;                     /* how many terms of the Taylor series stand in for the sine */
    int crumbs_to_eat;                  /* the food that a steered prey must eat to win; 0 if there is none */
    double arena_radius;                /* 0 if there is no arena */
    double catch_radius;                /* a hunter this near catches the prey, on a level with food */
    double ratio_gain_per_crumb;        /* the hunters speed up as the prey eats */
    double dash_seconds;                /* 0 if the prey cannot dash */
};

extern const struct rule lab_rule_table[];
extern const struct tunable lab_tunables[LAB_TUNABLES];

/* Returns why these values cannot be simulated, and sets `key` to the rule to blame. Returns NULL if they can. */
const char *lab_why_invalid(const struct lab_rules *rules, const char **key);

/* Returns true if two runs of one level have the same integrator and tunables. */
bool lab_same_settings(const struct lab_rules *a, const struct lab_rules *b);

/* Returns true if the player steers the prey. */
static inline bool lab_is_steered(const struct lab_rules *rules)
{
    return rules->scene == SCENE_PURSUIT && rules->path == PATH_KEYS;
}

/* Returns true for the pursuit of prey on a straight line, which has an exact solution (Bouguer's). */
static inline bool lab_is_straight_pursuit(const struct lab_rules *rules)
{
    return rules->scene == SCENE_PURSUIT && rules->path == PATH_LINE;
}

/* In a hunt, the followers can catch the leader. */
static inline bool lab_is_hunt(const struct lab_rules *rules)
{
    return rules->scene == SCENE_PURSUIT || rules->scene == SCENE_ACHILLES;
}

static inline bool lab_has_leader(const struct lab_rules *rules)
{
    return lab_is_hunt(rules) || rules->scene == SCENE_TRACTRIX;
}

/* Returns the first body that is integrated, whose error the lab studies. A leader's position comes from a formula or
 * from the player, so a leader is not integrated. */
static inline int lab_first_integrated_body(const struct lab_rules *rules)
{
    return lab_has_leader(rules) ? BODY_LEADER + 1 : 0;
}

/* Returns the kind of pursuit that a follower uses. Achilles and the dog head straight for their leader. */
static inline enum pursuit lab_pursuit_of(int body)
{
    return (enum pursuit)(PURSUIT_PURE + body - BODY_PURE_PURSUER);
}

/* Returns the duration or, if it is sooner, the time that a faster hunter needs to close the gap in a straight chase.
 * A simulated hunt can last longer. */
double lab_planned_time(const struct lab_rules *rules);

int lab_body_count(const struct lab_rules *rules);
const char *lab_body_name(const struct lab_rules *rules, int body);

#endif
