/* A race between several cars: whose turn it is, crashes, missed turns and places. */
#ifndef RACE_RULES_RULES_H
#define RACE_RULES_RULES_H

#include "engine/rules.h"
#include "modes/race/rules/slipstream.h"
#include "modes/race/rules/standings.h"

/* A command's `at` is the acceleration, with y growing downward. */
extern const struct rules_ops race_rules;

/* Whether it is the same turn, with the same cars in the same states. */
bool race_is_same(const struct race *a, const struct race *b);

/* The racing car on a cell, other than `seat`'s, if collisions are on; or NOBODY. */
int race_blocker(const struct track *track, const struct race *race, int seat, struct vec at);

enum { RACE_MAX_CHOICES = 49 };

/* Whether a seat may accelerate so, with a boost if it needs one. */
bool race_allows(const struct track *track, const struct race *race, int seat, struct vec acceleration);

/* Lists the velocities that a seat can choose from, boosted ones too, and returns how many. */
int race_choices(const struct track *track, const struct race *race, int seat, struct vec velocities[RACE_MAX_CHOICES]);

/* move_make, with the other cars in the way. */
struct move race_try(const struct track *track, const struct race *race, int seat, struct vec velocity,
                     struct car *after);

/* The slowest velocity that does not crash at once, or if they all do, the slowest of all. */
struct vec race_hardest_braking(const struct track *track, const struct race *race, int seat);

#endif
