/* The game in which the player is the prey. Without food it is enough to last out the time, and the prey slides along
 * the wall at full speed. With food the prey must cross the arena to eat every crumb, and the wall holds it back. Each
 * crumb makes the hunters faster, and gives the prey a dash. */
#ifndef LAB_ESCAPE_H
#define LAB_ESCAPE_H

#include "modes/lab/state.h"

/* Lays the first crumbs, and spreads out the hunters. It is for a level with food. */
void escape_start(struct run *run, uint64_t seed);

/* Turns the prey to a direction, which must not be zero. Its y is upward. */
void escape_steer(struct run *run, struct vec direction);

/* Spends a dash, if the prey has one and is not dashing already. */
void escape_dash(struct run *run);

/* Returns the prey as it will be after `time`, within the arena if there is one. */
struct body escape_move_prey(const struct lab_rules *rules, struct body prey, double time);

/* Returns the point of the arena that is nearest to `at`. */
struct vec3 escape_keep_in_arena(const struct lab_rules *rules, struct vec3 at);

/* Lets the prey eat and the hunters pounce, once all have moved. It is for a level with food. */
void escape_finish_step(struct run *run, double dt);

/* Returns how near the prey must come to a crumb to eat it. */
static inline double escape_crumb_radius(const struct lab_rules *rules)
{
    return rules->arena / 9;
}

bool escape_is_won(const struct run *run);

/* With food, each crumb scores 100 and each second to spare 10. Without, the score is the time in hundredths. */
int escape_score(const struct run *run);

#endif
