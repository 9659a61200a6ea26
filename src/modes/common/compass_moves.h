/* Lists for a bot the moves of a game whose commands are compass directions. */
#ifndef COMMON_COMPASS_MOVES_H
#define COMMON_COMPASS_MOVES_H

#include "engine/game.h"

/* Tries each command on a copy of the state. For those that the rules allow, `describe` says where the move leads. */
json_t *compass_moves(const struct game *game, json_t *(*describe)(const struct game *game, const void *after));

#endif
