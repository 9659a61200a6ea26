/* What the menu lists, tab by tab. */
#ifndef UI_SCREENS_MENU_ITEMS_H
#define UI_SCREENS_MENU_ITEMS_H

#include "profile/medal.h"

enum item_kind {
    ITEM_LEVEL,
    ITEM_CUP,      /* a set of levels that are raced in turn for a trophy */
    ITEM_SERIES,   /* a sequence of games with a screen of its own, such as a season */
    ITEM_AI_PLAYS, /* a level for the AI to play */
    ITEM_REPLAY,
    ITEM_SAVE,
    ITEM_DRAFT, /* the editor's unsaved changes */
    ITEM_RANDOM,
    ITEM_BLANK,     /* a new level to draw */
    ITEM_OPEN_FILE, /* asks for a file to edit */
};

struct item {
    enum item_kind kind;
    char *name;              /* a built-in name or a path; a cup has its first level's; "" if there is no file */
    char *label;             /* for a replay, save or draft, NULL until item_label reads it from the file */
    const struct mode *mode; /* of a random or blank level */
    const char *style;       /* the generator's style for a random level, or NULL */
    const struct series_ops *series;
    bool is_in_cup;
    enum medal medal; /* for a cup: gold, silver or bronze for the best place in it */
    int best_result;  /* the best score, moves or place in a cup; 0 if there is none */
    bool is_finished; /* the player has finished it at least once */
    bool is_stored;   /* a save, replay or draft in the player's folders */
};

struct tab {
    const char *title, *blurb;
    ARRAY(struct item) items;
};

typedef ARRAY(struct tab) menu_tabs;

/* Tabs with nothing in them are left out. */
menu_tabs menu_tabs_read(void);
void menu_tabs_free(menu_tabs *tabs);

/* Returns the item's label, which it reads from the item's file and keeps if this is the first call. */
const char *item_label(struct item *item);

/* Whether the item is a level in a file of the player's, whose path is then its name. */
bool item_is_level_file(const struct item *item);

/* Appends a line about the item, such as its par or who played it. `game` is the item, opened. */
void item_describe(const struct item *item, const struct game *game, struct text *text);

#endif
