/* A challenge code: one car's finished game on a built-in or daily track, as one word to paste to a friend:
 *
 *     TRACK _ MAP START HINTS UNDOS MOVES CHECK
 *
 * TRACK is the level's name, as in "first-lap" or "daily-2026-12-25". MAP is the first 6 digits of its fingerprint, a
 * hash of its map and rules. The rest is in base 36. START, the index of the car's starting cell, takes 2 digits, and
 * the counts of HINTS and UNDOS 1 each. A move with acceleration (ax, ay), y down, is the digit 5 * (ay + 2) + ax + 2.
 * CHECK is a hash of all that, in 6 digits, so that a typing error is not taken for another run. */
#ifndef RACE_CHALLENGE_H
#define RACE_CHALLENGE_H

#include "engine/game.h"

/* Returns the code, which the caller frees, or NULL if the game is not a single car's finished game on such a track. */
char *challenge_write(const struct game *game);

/* Returns the finished game, or NULL. For a level of the friend's own, `code` may instead be the path of a replay. */
struct game *challenge_read(const char *code, struct error *error);

#endif
