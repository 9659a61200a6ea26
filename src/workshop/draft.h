/* A *draft* is a level that is being edited: its versions, for undo, and the file that it belongs to. The level need
 * not be valid. */
#ifndef WORKSHOP_DRAFT_H
#define WORKSHOP_DRAFT_H

#include "profile/library.h"
#include "workshop/maker.h"

struct draft_version {   /* one state of the level in the undo history */
    struct level *level; /* without its map */
    struct grid grid;    /* in the tiles of the palette; see draft_tiles.h */
    int number;          /* unique within the draft */
    bool has_stale_par;  /* the map or the rules have changed since par (the fewest moves) was stated */
};

struct draft {
    const struct mode *mode;
    ARRAY(struct draft_version) versions;
    int current_index;               /* into `versions`; the later versions can be redone */
    int saved_number, newest_number; /* the `number` of the version last saved, and of the last made */
    char *path;                      /* absolute, or NULL until the draft has been given a name */
    char *saved_text;                /* the INI or JSON text as last read or saved, or NULL */
    char *autosave_path;             /* the file that keeps unsaved changes, or NULL */
    bool is_from_autosave;           /* the draft came from an autosave, and has not been saved since */
    bool file_has_changed;           /* something else changed the level's file after the autosave was written */
};

/* Each returns NULL on failure. A path that leads to no file makes a new level of `mode`. A built-in level, standard
 * input and other programs' formats open as a copy. If the file has an autosave, its changes are recovered. */
struct draft *draft_open(const char *name, const struct mode *mode, const struct level_format *format,
                         struct error *error);
struct draft *draft_blank(const struct mode *mode, struct error *error);

/* Makes a draft that has no file yet. Takes ownership of the level. */
struct draft *draft_from_level(struct level *level, struct error *error);

void draft_free(struct draft *draft);

static inline const struct draft_version *draft_current_version(const struct draft *draft)
{
    return &draft->versions.items[draft->current_index];
}

static inline bool draft_is_changed(const struct draft *draft)
{
    return draft_current_version(draft)->number != draft->saved_number;
}

/* Returns the current level with its map, for the caller to free. Errors about it give a row and column of the map. */
struct level *draft_make_level(const struct draft *draft);

/* Each takes ownership of the grid or level, and returns whether it differs from the current one. With
 * `amends_last_step`, the change becomes part of the last undo step. A level's rule may list the kinds of its pieces,
 * such as its ghosts (see draft_tiles.h); a change to the grid updates that rule, and the other way round. */
bool draft_set_grid(struct draft *draft, struct grid grid, bool amends_last_step);
bool draft_set_level(struct draft *draft, struct level *level, bool amends_last_step);

/* Undoes a step if `direction` is -1, and redoes one if it is 1. Returns false if there is no such step. */
bool draft_undo_or_redo(struct draft *draft, int direction);

static inline bool draft_has_stale_par(const struct draft *draft)
{
    return draft_current_version(draft)->has_stale_par;
}

/* Corrects par in the current version, without making an undo step. */
void draft_set_par(struct draft *draft, int par);

/* Whether saving to `path` would replace something other than the text that this draft came from. */
bool draft_would_overwrite(const struct draft *draft, const char *path);

bool draft_save(struct draft *draft, const char *path, struct error *error);

#endif
