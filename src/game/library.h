/* Finds levels and replays by path or by name: built in, or among the player's own. An existing file wins. */
#ifndef GAME_LIBRARY_H
#define GAME_LIBRARY_H

#include "base/file.h"
#include "game/game.h"

/* The built-in levels in menu order, then the paths of the player's own. */
file_names library_level_names(void);

/* Reads a level, or returns NULL. */
struct level *library_level(const char *name, struct error *error);

/* The name of the level that follows this one in its mode, or of the mode's first; within a cup, NULL after its last.
 * The caller frees it. */
char *library_next_level(const struct level *level, bool within_cup);

/* Opens a level as a game. `overrides` are "KEY=VALUE" for its rules and end with NULL; there need be none. */
struct game *library_game(const char *name, const char *const *overrides, struct error *error);

/* Reads a replay or solution file, or a built-in replay. */
bool library_document(const char *name, struct document *document, struct error *error);

/* Opens a replay that reproduces, at its end, or returns NULL. */
struct game *library_replay(const char *name, struct error *error);

#endif
