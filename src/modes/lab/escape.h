/* The lab's game in which the player is the prey (BODY_LEADER). On a level without food (crumbs_to_eat is 0), the prey
 * must survive for the duration, and slides along the round arena's wall at full speed. With food, the prey must eat
 * every crumb, and the wall slows it. Each crumb makes the hunters faster, and gives the prey a *dash*, a burst of
 * double speed. */
#ifndef LAB_ESCAPE_H
#define LAB_ESCAPE_H

#include "modes/lab/state.h"

/* Places the first two crumbs, and spreads out the hunters. Call it only on a level with food. */
void escape_start(struct run *run, uint64_t seed);

/* Turns the prey to a direction, which must not be zero. Positive y is upward. */
void escape_steer(struct run *run, struct vec direction);

/* Spends a dash, if the prey has one and is not dashing already. */
void escape_dash(struct run *run);

/* Returns the prey as it will be after `seconds`, within the arena if there is one. */
struct body escape_move_prey(const struct lab_rules *rules, struct body prey, double seconds);

/* Returns the point of the arena that is nearest to `position`. */
struct vec3 escape_keep_in_arena(const struct lab_rules *rules, struct vec3 position);

/* Checks for an eaten crumb and for catches, once all the bodies have moved. Call it only on a level with food. */
void escape_finish_step(struct run *run, double dt);

/* Returns how near the prey must come to a crumb to eat it. */
static inline double escape_crumb_radius(const struct lab_rules *rules)
{
    return rules->arena_radius / 9;
}

bool escape_is_won(const struct run *run);

/* With food, each crumb scores 100, and each second that remains after a win scores 10. Without food, the score is the
 * time survived in hundredths of a second. */
int escape_score(const struct run *run);

#endif
