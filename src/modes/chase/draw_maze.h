/* Draws the maze with its food, and the ghosts' plans over it. */
#ifndef CHASE_DRAW_MAZE_H
#define CHASE_DRAW_MAZE_H

#include "modes/chase/sprites.h"

void draw_maze(struct board board, const struct maze *maze, const struct chase *chase);

/* Draws where each ghost has been, and the route and target that it has now. */
void draw_ghost_plans(struct board board, const struct maze *maze, const struct chase *chase);

#endif
