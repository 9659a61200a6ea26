/* Finds levels and replays by path or by name, whether built in or the player's own. If a file has the same name as
 * something built in, the file is used. */
#ifndef PROFILE_LIBRARY_H
#define PROFILE_LIBRARY_H

#include "base/file.h"
#include "engine/game.h"
#include "level/formats.h"

/* Returns the names of the built-in levels in menu order, followed by the paths of the player's own levels. */
file_names library_level_names(void);

/* How to read a level. A NULL pointer to these options means that both fields are NULL. */
struct reading_options {
    const struct level_format *format; /* NULL to detect the format from the text */
    const char *const *overrides;      /* "KEY=VALUE" for its rules, ending with NULL; or NULL */
};

/* Whether the name refers to a built-in level or a daily race, and not to an existing file. */
bool library_is_built_in(const char *name);

/* Returns the text of the named level, or NULL. If `may_be_replay` is set, the name may instead refer to a replay or a
 * solution. The caller frees the text. */
char *library_text(const char *name, bool may_be_replay, struct error *error);

/* Checks that the "KEY=VALUE" overrides are valid for a mode, before there is a level to apply them to. */
bool library_check_overrides(const struct mode *mode, const char *const *overrides, struct error *error);

/* Applies "KEY=VALUE" overrides to the level's rules. Any override clears the level's par. */
bool library_override(struct level *level, const char *const *overrides, struct error *error);

/* Each reads a level, from `text` or by its name, or returns NULL. library_game also starts a game on it. */
struct level *library_parse(const char *name, const char *text, const struct reading_options *options,
                            struct error *error);
struct level *library_level(const char *name, const struct reading_options *options, struct error *error);
struct game *library_game(const char *name, const struct reading_options *options, struct error *error);

/* Returns the name of the next level of the same mode, wrapping round to the first. With `within_cup`, returns the
 * next level of the same cup (a named group of levels), or NULL after its last. The caller frees the name. */
char *library_next_level(const struct level *level, bool within_cup);

/* Parses the text of a replay or a solution file. A move list is read as the solution file that means the same. */
bool library_parse_run(const char *name, const char *text, struct json_file *parsed, struct error *error);

/* Reads a built-in replay, or any JSON file or move list, as library_parse_run does. */
bool library_json_file(const char *name, struct json_file *parsed, struct error *error);

/* Returns the game of a replay, played to its end, or NULL if the replay is unreadable or fails verification. */
struct game *library_replay(const char *name, struct error *error);

#endif
