/* Lists the legal moves in JSON, for a bot that plays a game whose commands are compass directions. */
#ifndef COMMON_COMPASS_MOVES_H
#define COMMON_COMPASS_MOVES_H

#include "engine/game.h"

/* Tries each command on a copy of the state, and returns an array with an object for each that the rules allow.
 * `describe` returns the fields of that object that say where the move leads. */
json_t *compass_moves(const struct game *game, json_t *(*describe)(const struct game *game, const void *state_after));

#endif
