/* Looks over a valid level for likely mistakes. */
#ifndef GAME_REVIEW_H
#define GAME_REVIEW_H

#include "game/game.h"

typedef ARRAY(struct error) warning_list;

/* For a game that has not begun. Where the mode has a solver, it is given a fixed amount of work. */
void review_level(const struct game *game, warning_list *warnings);

#endif
