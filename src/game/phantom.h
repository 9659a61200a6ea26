/* The ghost car: another game on the same level, shown beside the one being played. It takes no part in the rules.
 * The code calls it a phantom, as the chase has ghosts of its own. */
#ifndef GAME_PHANTOM_H
#define GAME_PHANTOM_H

#include "game/game.h"

/* `source` is "best", "perfect", or a replay or solution file. Returns a finished game, or NULL. */
struct game *phantom_open(const struct game *game, const char *source, struct error *error);

/* The seat to show: a person's, or else the winner's. */
int phantom_seat(const struct game *phantom);

#endif
