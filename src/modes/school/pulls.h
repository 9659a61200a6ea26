/* What a fish wants to do, and why. The rules steer each fish by these pulls, and the view draws the very same ones. */
#ifndef SCHOOL_PULLS_H
#define SCHOOL_PULLS_H

#include "modes/school/rules.h"

enum pull { PULL_REPEL, PULL_ALIGN, PULL_ATTRACT, PULL_KEEP, PULL_FLEE, PULL_WALL, PULLS };

struct pulls {
    struct vec3 of[PULLS]; /* each at its weight, or zero if it does not act */
    struct vec3 wanted;    /* the direction of their sum, before any noise */
    bool is_alarmed;       /* a dolphin is near, so the fish sees all round and every neighbour counts */
};

struct zones pulls_zones(const struct school_rules *rules);

/* `sensed` is what the fish has in its zones. */
struct pulls pulls_on_fish(const struct school *school, const struct fish *fish, const struct zone_sums *sensed);

/* Returns the direction that a swimmer wants, once the wall of the tank has had its say. */
struct vec3 pulls_avoid_wall(const struct school_rules *rules, struct vec3 at, struct vec3 wanted);

#endif
