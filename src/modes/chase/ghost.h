/* How ghosts move. This is part of the rules, so a replay holds only the player's commands. */
#ifndef CHASE_GHOST_H
#define CHASE_GHOST_H

#include "modes/chase/rules.h"

/* In percent of the player's. */
int ghost_speed(const struct maze *maze, const struct ghost *ghost);

/* Counts a tick of rest, and sets the ghost going when that is over. */
void ghost_wake(const struct maze *maze, struct ghost *ghost);

/* Where a roaming ghost is heading. False if it is wandering. */
bool ghost_target(const struct maze *maze, const struct chase *chase, int index, struct vec *target);

/* The way that a roaming ghost would take toward a target if no other were near; it never turns back but in a dead end.
 */
int ghost_heading(const struct maze *maze, struct mover ghost, struct vec target);

void ghost_step(const struct maze *maze, struct chase *chase, int index);

#endif
