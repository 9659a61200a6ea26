/* Draws the maze and all that is in it. */
#ifndef CHASE_SPRITES_H
#define CHASE_SPRITES_H

#include "draw/small_board.h"
#include "modes/chase/rules.h"

struct ghost_look {
    const char *name, *habit; /* the name's first letter is its glyph */
    enum role role, faded;
};

extern const struct ghost_look ghost_looks[GHOST_KINDS];

void sprites_draw_maze(struct small_board board, const struct maze *maze, const struct chase *chase);

/* Draws where each ghost has been, and the route and target that it has now. */
void sprites_draw_overlay(struct small_board board, const struct maze *maze, const struct chase *chase);

/* Draws the player and the ghosts, `phase` of the way from `before` to `chase`. */
void sprites_draw_characters(struct small_board board, const struct maze *maze, const struct chase *before,
                             const struct chase *chase, double phase);

#endif
