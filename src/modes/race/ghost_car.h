/* Loads the ghost car's game: another game on the same level, shown beside the game being played. The ghost takes no
 * part in the rules. */
#ifndef RACE_GHOST_CAR_H
#define RACE_GHOST_CAR_H

#include "engine/game.h"

/* `source` is "best", "perfect", a challenge, or a replay or solution file. Returns a finished game, or NULL. */
struct game *ghost_car_open(const struct game *game, const char *source, struct error *error);

#endif
