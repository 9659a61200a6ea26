/* The editor's unsaved changes, kept among the player's files so that neither leaving nor a kill loses them. */
#ifndef WORKSHOP_DRAFT_AUTOSAVE_H
#define WORKSHOP_DRAFT_AUTOSAVE_H

#include "workshop/draft.h"

enum { AUTOSAVE_FORMAT = 1 };

/* Writes the autosave anew, or removes it if nothing is unsaved. Recovered changes that have only been undone stay in
 * it. */
bool draft_autosave(struct draft *draft, struct error *error);

/* Each returns the draft as it was left, in which an undo leads to what is in the level's file; or NULL on failure. */
struct draft *autosave_open(const char *autosave_path, struct error *error);
struct draft *autosave_read(const struct json_file *file, struct error *error);

/* Whether a newer Paperchase wrote the autosave, in a format that this one cannot read. */
bool autosave_is_newer(const char *autosave_path);

/* Opens the newest autosave of the level at an absolute path, or returns NULL if there is none. */
struct draft *autosave_find(const char *path);

#endif
