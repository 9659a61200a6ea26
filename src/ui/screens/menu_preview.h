/* What is selected in the menu, opened as a game. A long replay is played through a slice at a time, between keys. */
#ifndef UI_SCREENS_MENU_PREVIEW_H
#define UI_SCREENS_MENU_PREVIEW_H

#include "engine/replay.h"
#include "ui/screens/menu_items.h"

/* All zeros is nothing. */
struct selection {
    struct game *game; /* NULL while it is loading; or if it cannot be played, with the reason in `trouble` */
    struct error trouble;
    bool loading;
    struct json_file file;
    struct playback playback;
};

/* The seed is for a random level. A file of the player's that turns out to be damaged is set aside. */
void selection_open(struct selection *selection, struct item *item, uint64_t seed);
void selection_load_more(struct selection *selection, const struct item *item);
void selection_close(struct selection *selection);

/* The item for the editor, or NULL. */
struct draft *selection_edit(const struct selection *selection, const struct item *item, struct error *error);

#endif
