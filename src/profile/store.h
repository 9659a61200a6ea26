/* Where the player's files are kept, by the XDG base directory rules. Each game has a file of its own, so that a new
 * game never replaces a saved one and two copies of the program never write to the same file. */
#ifndef PROFILE_STORE_H
#define PROFILE_STORE_H

#include "base/file.h"
#include "engine/game.h"

enum store_folder {
    STORE_SETTINGS,
    STORE_RECORDS,
    STORE_LEVELS,
    STORE_REPLAYS,
    STORE_SAVES,
    STORE_DRAFTS,
    STORE_SEEN,
    STORE_ROOM
};

/* The path of a file in one of the folders, or NULL if there is no home. The caller frees it. */
char *store_path(enum store_folder folder_id, const char *name, struct error *error);

/* Sorted by name, which for games is by age. What has been set aside, and editors' backups, are left out. */
file_names store_list(enum store_folder folder_id);

/* Writes text to a new JSON file named after the time and `kind`, and returns its path or NULL. */
char *store_text(enum store_folder folder_id, const char *kind, const char *text, struct error *error);

/* The same for a game. */
char *store_game(enum store_folder folder_id, const struct game *game, struct error *error);

/* Writes an unfinished game, then removes the save that it replaces. `*path` is that one or NULL, and is updated. */
bool store_save(const struct game *game, char **path, struct error *error);

/* Adds an object, which it frees, as one line of a file among the records. One write adds it, so neither a kill nor a
 * second copy of the program can spoil the lines that are there. */
bool store_append(const char *name, json_t *object, struct error *error);

/* The lines of such a file that are JSON, as an array for the caller to free. */
json_t *store_read_lines(const char *name);

/* The local date, as 2026-12-25. */
enum { DATE_SIZE = 11 };
void store_today(char date[DATE_SIZE]);

/* Whether this is the first time that it has been asked about a topic, in any run of the program. */
bool store_first_time(const char *topic);

/* The name under which a damaged file is kept out of the way. The caller frees it. */
char *store_aside_name(const char *path);

/* Moves a damaged file there, and adds that to the error that tells what is wrong with it. */
bool store_set_aside(const char *path, struct error *error);

/* Removes a save that is no longer needed, and clears `*path`. */
void store_drop(char **path);

#endif
