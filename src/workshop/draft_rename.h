/* Renames one of the player's levels: its title, its file, and any unsaved changes that belong to it. */
#ifndef WORKSHOP_DRAFT_RENAME_H
#define WORKSHOP_DRAFT_RENAME_H

#include "base/error.h"

/* The name for a level's file, without an extension: "My track" gives "my-track". The caller frees it. */
char *draft_file_name(const char *title);

/* Gives the level a new title, and its file a name to match in the same folder. No other file is overwritten. A file
 * that cannot hold a title, or cannot be read, is only renamed. Returns the new path for the caller to free, or NULL on
 * failure. */
char *draft_rename(const char *path, const char *title, struct error *error);

#endif
