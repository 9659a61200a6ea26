/* The rules of the sardine school: Couzin's zone model in three dimensions, with dolphins. Each command is a tick. */
#ifndef SCHOOL_RULES_H
#define SCHOOL_RULES_H

#include "base/rng.h"
#include "modes/common/tunable.h"
#include "modes/school/zones.h"
#include "steer/open_space.h"

enum {
    SCHOOL_MAX_FISH = 5000,
    SCHOOL_MAX_DOLPHINS = 8,
    SCHOOL_HISTORY = 64,
    SCHOOL_DIALS = 11,
    SCHOOL_WEIGHTS = 5, /* the last of the dials */
    SCHOOL_PRESETS = 4
};

/* The `at` of STEER is a level direction, of DIAL the dial and the way, and of PRESET the preset. */
enum school_verb { SCHOOL_WAIT, SCHOOL_STEER, SCHOOL_SPRINT, SCHOOL_DIAL, SCHOOL_PRESET };

/* It is the whole world of this mode. */
struct school_rules {
    int fish, dolphins, quota;
    double repulsion, orientation, attraction, vision, turn_rate, speed, noise, dt, tank;
    double alarm, panic, keep_weight, attract_weight, align_weight, repel_weight, flee_weight;
    double dolphin_speed, dolphin_turn_rate, sprint, stamina, bite, time, tempo;
};

struct school_preset {
    const char *name;
    double orientation;
};

extern const struct tunable school_dials[SCHOOL_DIALS];
extern const struct school_preset school_presets[SCHOOL_PRESETS];

struct school {
    struct school_rules rules; /* as the dials have them now */
    struct rng rng;
    int tick, count, caught, last_catch;
    struct fish dolphins[SCHOOL_MAX_DOLPHINS]; /* the first is the player's */
    struct vec3 course;                        /* that the player has set */
    double breath;                             /* seconds of sprint left */
    bool sprinting;
    double polarization, rotation, polarization_sum, rotation_sum;
    float history[2][SCHOOL_HISTORY]; /* of the two, every few ticks, the latest last */
    struct fish fish[];
};

extern const struct rules_ops school_rules;

static inline struct command school_steer(struct vec3 way)
{
    return (struct command){SCHOOL_STEER, {(int)lround(100 * way.x), (int)lround(100 * way.y)}};
}

struct vec3 school_centre(const struct school *school);

/* The fish that a dolphin would go for: near, and not behind it. There must be one. */
const struct fish *school_quarry(const struct school *school, const struct fish *dolphin);

/* The way for a dolphin to swim after its quarry. */
struct vec3 school_hunt(const struct school *school, const struct fish *dolphin, enum pursuit pursuit);

/* Moves every fish and dolphin on by one tick. */
void school_swim(struct school *school);

#endif
