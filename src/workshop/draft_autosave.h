/* The editor's unsaved changes, stored among the player's files so that they survive quitting or a crash. */
#ifndef WORKSHOP_DRAFT_AUTOSAVE_H
#define WORKSHOP_DRAFT_AUTOSAVE_H

#include "workshop/draft.h"

enum { AUTOSAVE_FORMAT = 1 }; /* the version of the file format */

/* Rewrites the autosave, or removes it if nothing is unsaved. The autosave is kept while it holds recovered changes
 * that have been undone but can still be redone. */
bool draft_autosave(struct draft *draft, struct error *error);

/* Each returns the draft as it was left, or NULL on failure. One undo leads back to what is in the level's file. */
struct draft *autosave_open(const char *autosave_path, struct error *error);
struct draft *autosave_read(const struct json_file *file, struct error *error);

/* Whether a newer Paperchase wrote the autosave, in a format that this one cannot read. */
bool autosave_has_newer_format(const char *autosave_path);

/* Opens the newest autosave of the level at an absolute path, or returns NULL if there is none. */
struct draft *autosave_find(const char *path);

#endif
