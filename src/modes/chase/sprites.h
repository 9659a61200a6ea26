/* Draws the player and the ghosts: as sprites where there is room and colour, and otherwise as letters. */
#ifndef CHASE_SPRITES_H
#define CHASE_SPRITES_H

#include "draw/board.h"
#include "modes/chase/rules.h"

struct ghost_look {
    const char *name, *habit; /* the name's first letter is the ghost's glyph; `habit` is for the legend */
    enum role role;           /* its colour */
    const char *crest;        /* the top row of its sprite, which tells the kinds apart without colour */
};

/* Indexed by ghost kind. */
extern const struct ghost_look ghost_looks[GHOST_KINDS];

/* Draws a token: a letter on a block of colour. */
void sprites_draw_token(struct canvas canvas, struct vec position, uint32_t letter, enum role role);

/* Draws the player and ghosts `fraction` (0 to 1) of the way from their cells in `before` to those in `chase`. */
void sprites_draw_characters(struct board board, const struct maze *maze, const struct chase *before,
                             const struct chase *chase, double fraction);

#endif
