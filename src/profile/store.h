/* Where the player's files are kept, by the XDG base directory rules. Each game has a file of its own, so that a new
 * game never replaces a saved one and two copies of the program never write to the same file. */
#ifndef PROFILE_STORE_H
#define PROFILE_STORE_H

#include "base/file.h"
#include "engine/game.h"

enum store_folder {
    STORE_SETTINGS,
    STORE_DATA, /* the top of the data folder, which holds the records and pictures */
    STORE_LEVELS,
    STORE_REPLAYS,
    STORE_SAVES,
    STORE_DRAFTS,
    STORE_SEEN_TOPICS, /* the markers of store_mark_seen_if_new */
    STORE_SEAT_TOKEN   /* the secret that reclaims a seat in a network game; see seat_token.h */
};

/* Returns the path of a file in one of the folders, or NULL if there is no home directory. The caller frees it.
 * An empty `name` gives the folder itself. */
char *store_path(enum store_folder folder_id, const char *name, struct error *error);

/* Returns the paths of a folder's files, sorted by name, which puts games oldest first. Damaged files that were set
 * aside and editors' backups are left out. */
file_names store_list(enum store_folder folder_id);

/* Writes text to a new JSON file named after the time and `kind`, and returns its path or NULL. */
char *store_write_new_file(enum store_folder folder_id, const char *kind, const char *text, struct error *error);

/* Like store_write_new_file, for a game's replay. */
char *store_write_replay(enum store_folder folder_id, const struct game *game, struct error *error);

/* Saves an unfinished game in a new file, and then removes its previous save. On entry `*path` is the previous save or
 * NULL; on success it is the new one. */
bool store_replace_save(const struct game *game, char **path, struct error *error);

/* Appends `object` as one line to the named file in STORE_DATA, and frees it. The line is added by a single write,
 * so neither a killed process nor a second copy of the program can damage the earlier lines. */
bool store_append_and_free(const char *name, json_t *object, struct error *error);

/* Reads a file that store_append_and_free wrote. Returns an array of the lines that are valid JSON, which the caller
 * frees. */
json_t *store_read_lines(const char *name);

/* The local date, as 2026-12-25. */
enum { DATE_SIZE = 11 };
void store_local_date(char date[DATE_SIZE]);

/* Records on disk that the player has seen `topic`, a thing to be shown only once. Returns true the first time. */
bool store_mark_seen_if_new(const char *topic);

/* Returns an unused name, "PATH.damaged-N", under which to keep a damaged file. The caller frees it. */
char *store_aside_name(const char *path);

/* Renames a damaged file as store_aside_name says, and adds the name to `error`, which already describes the damage. */
bool store_set_aside(const char *path, struct error *error);

/* Deletes the file, frees `*path` and sets it to NULL. Does nothing if it is NULL already. */
void store_delete_file(char **path);

#endif
