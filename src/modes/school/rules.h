/* The rules of the sardine school: the zone model of Couzin and others (2002) in three dimensions, with dolphins. A
 * fish turns away from any in its zone of repulsion. If there are none, it lines up with those in its zone of
 * orientation and heads for those in its zone of attraction. Each command is one tick. */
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
    SCHOOL_TUNABLES = 11,
    SCHOOL_WEIGHTS = 5, /* the weights come last among the tunables */
    SCHOOL_PRESETS = 4
};

/* A command's `at` is a horizontal direction for STEER, a tunable's index and a sign for TUNE, and an index for
 * PRESET. */
enum school_command_kind { SCHOOL_WAIT, SCHOOL_STEER, SCHOOL_SPRINT, SCHOOL_TUNE, SCHOOL_PRESET };

/* How the fish are placed at the start. */
enum school_formation { FORMATION_RANDOM, FORMATION_MILL };

/* A school level has no map, so these rule values are its whole world. The three zones are given as widths. */
struct school_rules {
    int fish, dolphins, quota, formation;
    double repulsion, orientation, attraction, vision, turn_rate, speed, noise, dt, tank;
    double alarm, panic, keep_weight, attract_weight, align_weight, repel_weight, flee_weight;
    double dolphin_speed, dolphin_turn_rate, sprint, stamina, bite, time, tempo;
};

struct school_preset {
    const char *name;
    double orientation;
};

extern const struct tunable school_tunables[SCHOOL_TUNABLES];
extern const struct school_preset school_presets[SCHOOL_PRESETS];

struct school {
    struct school_rules rules; /* the level's values, with the player's changes */
    struct rng rng;
    int tick, count, caught, last_catch;
    struct fish dolphins[SCHOOL_MAX_DOLPHINS]; /* the first is the player's */
    struct vec3 course;                        /* the horizontal direction that the player has set */
    double sprint_left;                        /* seconds of sprint left */
    bool sprinting;
    double polarization, rotation, polarization_sum, rotation_sum;
    float history[2][SCHOOL_HISTORY]; /* polarization and rotation every few ticks, the latest last */
    struct fish fish[];
};

extern const struct rules_ops school_rules;

static inline struct command school_steer(struct vec3 direction)
{
    return (struct command){SCHOOL_STEER, {(int)lround(100 * direction.x), (int)lround(100 * direction.y)}};
}

struct vec3 school_centre(const struct school *school);

/* Returns the fish that a dolphin should chase, favouring those near and ahead. There must be a fish left. */
const struct fish *school_target_fish(const struct school *school, const struct fish *dolphin);

/* Returns the unit vector along which a dolphin should swim after that fish. */
struct vec3 school_pursuit_direction(const struct school *school, const struct fish *dolphin, enum pursuit pursuit);

/* Moves every fish and dolphin on by one tick. */
void school_swim(struct school *school);

#endif
