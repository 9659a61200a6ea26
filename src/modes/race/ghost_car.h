/* Loads the ghost car's game: another game on the same level, shown beside the game being played. The ghost takes no
 * part in the rules. */
#ifndef RACE_GHOST_CAR_H
#define RACE_GHOST_CAR_H

#include "engine/game.h"

/* `source` is "best" (the player's record), "perfect" (the best AI), GHOST_OF_CHALLENGE and a challenge code, or
 * the path of a replay or a solution. Returns that game played to its last move, or NULL. */
struct game *ghost_car_open(const struct game *game, const char *source, struct error *error);

#endif
