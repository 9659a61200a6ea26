/* Composes a short message about a game, for the player to paste to a friend. */
#ifndef PROFILE_SHARE_H
#define PROFILE_SHARE_H

#include "engine/game.h"

struct share {
    char *text;
    char *challenge; /* the challenge code in the text (see engine/competition.h), or NULL */
};

/* If the game has no challenge code, the text says how to open its replay, assuming that the friend has it as
 * `file`. */
struct share share_make(const struct game *game, const char *file);
void share_free(struct share *share);

/* A name for the replay that says the level and the result, such as "my-ring-in-37-moves.json". The caller frees it. */
char *share_file_name(const struct game *game);

#endif
