/* Finds levels and replays by path or by name: built in, or among the player's own. An existing file wins. */
#ifndef PROFILE_LIBRARY_H
#define PROFILE_LIBRARY_H

#include "base/file.h"
#include "engine/game.h"
#include "level/formats.h"

/* The built-in levels in menu order, then the paths of the player's own. */
file_names library_level_names(void);

/* How to read a level. NULL stands for all zeros. */
struct reading_options {
    const struct level_format *format; /* NULL to go by the content */
    const char *const *overrides;      /* "KEY=VALUE" for its rules, ending with NULL; or NULL */
};

/* Whether the name is that of a built-in level or a daily race, and of no file. */
bool library_is_built_in(const char *name);

/* The text of a level, or with `or_run` perhaps of a replay or solution; or NULL. The caller frees it. */
char *library_text(const char *name, bool or_run, struct error *error);

/* Whether the overrides are good for a mode, before there is a level to apply them to. */
bool library_check_overrides(const struct mode *mode, const char *const *overrides, struct error *error);

bool library_override(struct level *level, const char *const *overrides, struct error *error);

/* Each reads a level, or returns NULL. */
struct level *library_parse(const char *name, const char *text, const struct reading_options *options,
                            struct error *error);
struct level *library_level(const char *name, const struct reading_options *options, struct error *error);

/* The name of the level that follows this one in its mode, or of the mode's first; within a cup, NULL after its last.
 * The caller frees it. */
char *library_next_level(const struct level *level, bool within_cup);

/* Opens a level as a game, or returns NULL. */
struct game *library_game(const char *name, const struct reading_options *options, struct error *error);

/* Parses the text of a replay or a solution file. A move list is read as the solution file that means the same. */
bool library_parse_run(const char *name, const char *text, struct json_file *parsed, struct error *error);

/* Reads a replay or solution file, or a built-in replay. */
bool library_json_file(const char *name, struct json_file *parsed, struct error *error);

/* Opens a replay that reproduces, at its end, or returns NULL. */
struct game *library_replay(const char *name, struct error *error);

#endif
