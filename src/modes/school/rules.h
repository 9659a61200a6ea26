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
    SCHOOL_HISTORY_LENGTH = 64,
    SCHOOL_TUNABLE_COUNT = 11,
    SCHOOL_WEIGHT_COUNT = 5, /* the weights come last among the tunables */
    SCHOOL_PRESET_COUNT = 4
};

/* A command's argument is a horizontal direction for STEER. For TUNE, x is the index of a *tunable* (a rule value that
 * the player can adjust) and y is positive to raise it. For PRESET, x is an index into school_presets. */
enum school_command_kind { SCHOOL_WAIT, SCHOOL_STEER, SCHOOL_SPRINT, SCHOOL_TUNE, SCHOOL_PRESET };

/* How the fish are placed at the start. A mill is a ring of fish that swim round its centre. */
enum school_formation { FORMATION_RANDOM, FORMATION_MILL };

/* A school level has no map, so these rule values are its whole world. Lengths are in arbitrary units, and times are in
 * simulated seconds. */
struct school_rules {
    int fish_count, dolphin_count;
    int quota;                                                   /* the fish to catch in a hunt; 0 for a sandbox */
    int formation;                                               /* an enum school_formation */
    double repulsion_width, orientation_width, attraction_width; /* of the three zones, from the fish outward */
    double vision_degrees, turn_rate;                            /* the field of view; degrees a second */
    double speed, noise, dt;                /* a fish's speed; the random error in its heading; seconds per tick */
    double tank_diameter;                   /* 0 for open sea */
    double alarm_radius, panic_turn_factor; /* a fish this near a dolphin is alarmed, and turns faster */
    double keep_weight, attract_weight, align_weight, repel_weight, flee_weight; /* when alarmed; see pulls.h */
    double dolphin_speed, dolphin_turn_rate, sprint_speed_factor, max_sprint_seconds, bite_radius;
    double time_limit; /* 0 for none */
    double tempo;      /* simulated seconds for each real second */
};

/* A level with a quota of fish to catch is a *hunt*. Any other is a *sandbox*. */
static inline bool school_is_hunt(const struct school_rules *rules)
{
    return rules->quota > 0;
}

struct school_preset { /* a named shape of school, and the setting that tends to give it */
    const char *name;
    double orientation_width;
};

extern const struct tunable school_tunables[SCHOOL_TUNABLE_COUNT];
extern const struct school_preset school_presets[SCHOOL_PRESET_COUNT];

enum { HISTORY_POLARIZATION, HISTORY_ROTATION, HISTORY_SERIES_COUNT };

struct school {
    struct school_rules rules; /* the level's values, with the player's changes */
    struct rng rng;
    int tick, fish_count, caught_count, last_catch_tick; /* `fish_count` leaves out the fish that have been eaten */
    struct fish dolphins[SCHOOL_MAX_DOLPHINS];           /* the first is the player's */
    struct vec3 course;                                  /* the horizontal direction that the player has set */
    double sprint_seconds_remaining;
    bool is_sprinting;
    /* The two *order parameters*, from 0 to 1: how nearly the fish all swim one way, and all circle their centre. */
    double polarization, rotation, polarization_sum, rotation_sum; /* the sums are over all ticks */
    float history[HISTORY_SERIES_COUNT][SCHOOL_HISTORY_LENGTH];    /* sampled every few ticks, the latest last */
    struct fish fish[];
};

extern const struct rules_ops school_rules_ops;

/* A command holds integers, so the direction is stored in hundredths. */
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
