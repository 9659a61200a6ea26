/* The item that is selected in the menu, opened as a game so that it can be pictured and started. A long replay is
 * played through a little at a time, so that the menu still answers keys. */
#ifndef UI_SCREENS_MENU_PREVIEW_H
#define UI_SCREENS_MENU_PREVIEW_H

#include "engine/replay.h"
#include "ui/screens/menu_items.h"

/* All zeros is an empty preview. */
struct menu_preview {
    struct game *game;    /* NULL while it is loading, or if there is nothing to play */
    struct error message; /* what is shown in place of a game: why it cannot be played, or what the item does */
    const struct series_ops *series; /* for a series, in place of a game */
    void *series_progress;           /* as `series->open` read it */
    bool is_loading;
    struct json_file file; /* this and `playback` hold a replay or saved game while it is loading */
    struct playback playback;
};

/* The seed is for a random level. A stored file that turns out to be damaged is renamed out of the way. */
void menu_preview_open(struct menu_preview *preview, const struct item *item, uint64_t seed);

/* Plays through some more of the replay. Call it for as long as `is_loading` is set. */
void menu_preview_load_more(struct menu_preview *preview, const struct item *item);
void menu_preview_close(struct menu_preview *preview);

/* Opens the item as a draft for the editor, or returns NULL. */
struct draft *menu_preview_to_draft(const struct menu_preview *preview, const struct item *item, struct error *error);

#endif
