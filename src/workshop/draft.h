/* A level that is being edited: its versions, for undo, and the file that it belongs to. It need not be valid. */
#ifndef WORKSHOP_DRAFT_H
#define WORKSHOP_DRAFT_H

#include "profile/library.h"
#include "workshop/maker.h"

struct version {
    struct level *level; /* without its map */
    struct grid grid;    /* in the tiles of the palette; see draft_tiles.h */
    int number;          /* unique within the draft */
    bool stale_par;      /* the map or the rules have changed since par was stated */
};

struct draft {
    const struct mode *mode;
    ARRAY(struct version) versions;
    int now;               /* the index of the current version; those after it can be redone */
    int saved, newest;     /* the numbers of the version last saved and of the one last made */
    char *path;            /* absolute, or NULL until the draft has been given a name */
    char *base;            /* the INI or JSON that it was read from or last saved as, or NULL */
    char *autosave_path;   /* the file that keeps unsaved changes, or NULL */
    bool recovered;        /* the draft came from an autosave, and has not been saved since */
    bool file_has_changed; /* something else changed the level's file after the autosave was written */
};

/* Each returns NULL on failure. A path that leads to no file makes a new level of `mode`; a built-in level, standard
 * input and other people's formats open as a copy; and unsaved changes to the same file are taken up again. */
struct draft *draft_open(const char *name, const struct mode *mode, const struct level_format *format,
                         struct error *error);
struct draft *draft_blank(const struct mode *mode, struct error *error);

/* Makes a draft that has no file yet. Takes over the level. */
struct draft *draft_of(struct level *level, struct error *error);

void draft_free(struct draft *draft);

static inline const struct version *draft_now(const struct draft *draft)
{
    return &draft->versions.items[draft->now];
}

static inline bool draft_is_changed(const struct draft *draft)
{
    return draft_now(draft)->number != draft->saved;
}

/* The whole level, for the caller to free. Its places are the rows and columns of its map. */
struct level *draft_level(const struct draft *draft);

/* Each takes over what it is given, and returns whether that is a change. With `joins`, the change becomes part of the
 * last undo step. The kinds of the pieces on the grid, and the rule that lists them, are kept in step. */
bool draft_set_grid(struct draft *draft, struct grid grid, bool joins);
bool draft_set_level(struct draft *draft, struct level *level, bool joins);

/* Undoes with -1 and redoes with 1. False if there is no such step. */
bool draft_step(struct draft *draft, int way);

static inline bool draft_has_stale_par(const struct draft *draft)
{
    return draft_now(draft)->stale_par;
}

/* Corrects par in the current version, without making an undo step. */
void draft_set_par(struct draft *draft, int par);

/* Whether saving there would replace something other than what this draft came from. */
bool draft_would_overwrite(const struct draft *draft, const char *path);

bool draft_save(struct draft *draft, const char *path, struct error *error);

#endif
