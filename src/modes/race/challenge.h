/* A lone car's finished run on a built-in or daily track, as one word to paste to a friend:
 *
 *     TRACK _ MAP START HINTS UNDOS MOVES CHECK
 *
 * TRACK is the level's name, as in "first-lap" or "daily-2026-12-25". MAP is the first 6 digits of the fingerprint of
 * its map and rules. START takes 2 digits and HINTS and UNDOS 1 each, in base 36. Each move is one digit: (ay + 2) * 5
 * + ax + 2, with y down. CHECK is a hash of all that, in 6 digits, so that a slip of the fingers is not taken for
 * another run. */
#ifndef RACE_CHALLENGE_H
#define RACE_CHALLENGE_H

#include "engine/game.h"

/* Returns NULL if the game is not such a run. The caller frees the word. */
char *challenge_write(const struct game *game);

/* Returns the run at its end, or NULL. It also takes the path of a replay, for a level of the friend's own. */
struct game *challenge_read(const char *code, struct error *error);

#endif
