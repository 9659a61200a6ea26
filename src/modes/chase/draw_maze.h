/* Draws the maze with its food, and the overlay that shows the ghosts' trails, routes and targets. */
#ifndef CHASE_DRAW_MAZE_H
#define CHASE_DRAW_MAZE_H

#include "modes/chase/sprites.h"

void draw_maze(struct board board, const struct maze *maze, const struct chase *chase);

/* Draws each ghost's target cell and its route there and, if there are few ghosts, the cells that it has just left. */
void draw_ghost_plans(struct board board, const struct maze *maze, const struct chase *chase);

#endif
