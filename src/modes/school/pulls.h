/* The pulls on a fish, which are the vectors that decide where it turns. The rules steer each fish by its pulls, and
 * the view draws the same pulls. */
#ifndef SCHOOL_PULLS_H
#define SCHOOL_PULLS_H

#include "modes/school/rules.h"

/* The first three are in the order of enum zone. PULL_KEEP is the urge to keep the present heading. */
enum pull { PULL_REPEL, PULL_ALIGN, PULL_ATTRACT, PULL_KEEP, PULL_FLEE, PULL_WALL, PULL_KINDS };

struct pulls {
    struct vec3 by_kind[PULL_KINDS]; /* each at its weight, or zero if it does not act */
    struct vec3 wanted;              /* the direction of their sum, with the wall's pull added last; before any noise */
    bool is_alarmed;                 /* a dolphin is near, so the fish sees all round and every neighbour counts */
};

/* Returns the sizes of a fish's *zones*: the nested shells in which neighbours repel, align and attract it. */
struct zones pulls_zones_from_rules(const struct school_rules *rules);

/* `sensed` holds the sums over the neighbours in the fish's zones. */
struct pulls pulls_on_fish(const struct school *school, const struct fish *fish, const struct zone_sums *sensed);

/* Returns the direction `wanted`, adjusted by the pull of the tank's wall. */
struct vec3 pulls_avoid_wall(const struct school_rules *rules, struct vec3 position, struct vec3 wanted);

#endif
