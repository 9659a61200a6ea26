/* The editor's unsaved changes, kept among the player's files so that neither leaving nor a kill loses them. */
#ifndef WORKSHOP_DRAFT_AUTOSAVE_H
#define WORKSHOP_DRAFT_AUTOSAVE_H

#include "workshop/draft.h"

enum { AUTOSAVE_FORMAT = 1 };

/* Writes the spare file anew, or removes it if nothing is unsaved. Recovered changes that have only been undone stay in
 * it. */
bool draft_autosave(struct draft *draft, struct error *error);

/* The draft as it was left, in which an undo leads to what is in its file. NULL on failure. */
struct draft *autosave_open(const char *spare, struct error *error);
struct draft *autosave_read(const struct json_file *file, struct error *error);

bool autosave_is_newer(const char *spare);

/* The newest spare of the level at a full path, or NULL. */
struct draft *autosave_find(const char *path);

#endif
