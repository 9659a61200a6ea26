/* A race between several cars: whose turn it is, crashes, missed turns and places. A *seat* is a car's index. Each car
 * has one turn in a *round*. A car's *grip* is the most that it may accelerate on each axis. */
#ifndef RACE_RULES_RULES_H
#define RACE_RULES_RULES_H

#include "engine/rules.h"
#include "modes/race/rules/slipstream.h"
#include "modes/race/rules/standings.h"

/* A command's argument is the acceleration, with y growing downward. */
extern const struct rules_ops race_rules_ops;

/* Whether two races are at the same turn, with the same cars in the same states. */
bool race_is_same(const struct race *a, const struct race *b);

/* The seat of another racing car that is on the cell, or NOBODY. Always NOBODY if collisions are off. */
int race_blocker(const struct track *track, const struct race *race, int seat, struct vec cell);

enum { RACE_MAX_CHOICES = 49 }; /* 7 by 7: the greatest acceleration is 3, with a boost */

/* Whether a seat may make this acceleration, using a boost if it needs one. */
bool race_allows(const struct track *track, const struct race *race, int seat, struct vec acceleration);

/* Lists the velocities that a seat can choose from, boosted ones too, and returns how many. */
int race_choices(const struct track *track, const struct race *race, int seat, struct vec velocities[RACE_MAX_CHOICES]);

/* Like move_make, but landing on another car is a crash. The race is not changed. */
struct move race_try_move(const struct track *track, const struct race *race, int seat, struct vec velocity,
                          struct car *after);

/* The slowest velocity that does not crash on this move, or the slowest of all if every choice crashes. */
struct vec race_hardest_braking(const struct track *track, const struct race *race, int seat);

#endif
