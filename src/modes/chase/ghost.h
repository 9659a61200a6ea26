/* How ghosts move. This is part of the rules, so a replay holds only the player's commands. */
#ifndef CHASE_GHOST_H
#define CHASE_GHOST_H

#include "modes/chase/state.h"

/* A ghost's present speed, in percent of the player's. */
int ghost_speed(const struct maze *maze, const struct ghost *ghost);

/* Counts a tick of waiting at home, and sets the ghost going when that is over. */
void ghost_wait(const struct maze *maze, struct ghost *ghost);

/* Finds the cell that a roaming ghost is heading for. Returns false if the ghost is wandering at random. */
bool ghost_target(const struct maze *maze, const struct chase *chase, int index, struct vec *target);

/* The way that a roaming ghost would take toward a target if no other were near; it never turns back but in a dead end.
 */
int ghost_heading(const struct maze *maze, struct mover ghost, struct vec target);

void ghost_step(const struct maze *maze, struct chase *chase, int index);

#endif
