/* A game as one JSON file that needs nothing else. An unfinished replay is a saved game. */
#ifndef GAME_REPLAY_H
#define GAME_REPLAY_H

#include "game/game.h"

enum { REPLAY_FORMAT = 1 };

#define REPLAY_MAX_BYTES (64 * MIB)

/* The game up to its present turn. The caller frees the text. */
char *replay_to_text(const struct game *game);

bool replay_save(const struct game *game, const char *path, struct error *error);

/* Plays a replay through the rules. Sets `*game`, at its last good turn, unless it is unreadable. */
enum verdict replay_read(const struct document *file, struct game **game, struct error *error);

/* Whether the file is of a format, or of rules, that only a later version knows. */
bool replay_is_newer(const struct document *file);

#endif
