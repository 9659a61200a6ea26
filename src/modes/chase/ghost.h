/* How the ghosts of the maze chase move. This is part of the rules, so a replay holds only the player's commands. */
#ifndef CHASE_GHOST_H
#define CHASE_GHOST_H

#include "modes/chase/state.h"

/* Returns a ghost's present speed, in percent of the player's. */
int ghost_speed(const struct maze *maze, const struct ghost *ghost);

/* Counts one tick of a waiting ghost's wait, and releases the ghost when the wait is over. */
void ghost_count_down_wait(const struct maze *maze, struct ghost *ghost);

/* Finds the cell that a roaming ghost is heading for. Returns false if the ghost is wandering at random. */
bool ghost_find_target(const struct maze *maze, const struct chase *chase, int ghost_index, struct vec *target);

/* Returns the heading that a roaming ghost would take toward a target if no other ghost were near. A ghost turns back
 * only in a dead end. */
int ghost_heading_toward(const struct maze *maze, struct mover ghost, struct vec target);

/* Moves a ghost by one cell, unless it is blocked, and updates its state. */
void ghost_step(const struct maze *maze, struct chase *chase, int ghost_index);

#endif
