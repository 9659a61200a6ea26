/* Draws the maze and all that is in it. */
#ifndef CHASE_SPRITES_H
#define CHASE_SPRITES_H

#include "draw/board.h"
#include "modes/chase/rules.h"

struct ghost_look {
    const char *name, *habit; /* the name's first letter is its glyph */
    enum role role, faded;
};

extern const struct ghost_look ghost_looks[GHOST_KINDS];

void figures_maze(struct board board, const struct maze *maze, const struct chase *chase);

/* Where each ghost has been, and the route and target that it has now. */
void figures_overlay(struct board board, const struct maze *maze, const struct chase *chase);

/* The player and the ghosts, `phase` of the way from `before` to `chase`. */
void figures_cast(struct board board, const struct maze *maze, const struct chase *before, const struct chase *chase,
                  double phase);

#endif
