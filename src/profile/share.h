/* Composes a short message about a game, for the player to paste to a friend. */
#ifndef PROFILE_SHARE_H
#define PROFILE_SHARE_H

#include "engine/game.h"

struct share {
    char *text;
    char *challenge; /* the challenge code in the text (see engine/competition.h), or NULL */
};

/* A solution file does not hold its level, so a command that opens one needs these too. */
struct solution_level {
    const char *name;             /* as --level gave it */
    const char *const *overrides; /* from --set, ending with NULL; or NULL */
};

/* If the game has no challenge code, the text says how to open its replay, assuming that the friend has it as
 * `file`. `solved` is NULL unless that file is a solution. */
struct share share_make(const struct game *game, const char *file, const struct solution_level *solved);
void share_free(struct share *share);

/* A name for the replay that says the level and the result, such as "my-ring-in-37-moves.json". The caller frees it. */
char *share_file_name(const struct game *game);

/* Undoes the shell quoting of a file name that was pasted from a message. The caller frees the result. */
char *share_unquote(const char *word);

#endif
