/* Keys, their names, and the actions that they are bound to. */
#ifndef PROFILE_KEY_BINDINGS_H
#define PROFILE_KEY_BINDINGS_H

#include "base/text.h"
#include "draw/action.h"
#include "formats/ini.h"

/* A key is an int: either a Unicode code point, or one of these values, which lie beyond Unicode. */
enum key {
    KEYS_ENTER = 0x200000,
    KEYS_ESCAPE,
    KEYS_TAB,
    KEYS_BACK_TAB,
    KEYS_BACKSPACE,
    KEYS_DELETE,
    KEYS_UP,
    KEYS_DOWN,
    KEYS_LEFT,
    KEYS_RIGHT,
    KEYS_HOME,
    KEYS_END,
    KEYS_PAGE_UP,
    KEYS_PAGE_DOWN,
    KEYS_CENTRE, /* the middle key of the numeric keypad */
    KEYS_F1,
};

enum { KEYS_PER_ACTION = 4 };

struct bindings {
    /* By action, then by rank (0 is the main key). Unused places hold 0. */
    int keys[ACTION_BINDABLE_COUNT][KEYS_PER_ACTION];
};

/* The name of each action in the settings file, indexed by enum action. Ends with NULL. */
extern const char *const bindings_names[];

/* Gives every action its default keys. */
void bindings_reset(struct bindings *bindings);

/* Makes `key` the action's main key, and removes it from other actions, unless it is their only key. */
void bindings_bind(struct bindings *bindings, enum action action, int key);

/* Reads one entry of the [keys] section, an action's name and its space-separated keys, and marks it in `is_listed`. */
bool bindings_read(struct bindings *bindings, bool is_listed[ACTION_BINDABLE_COUNT], const char *file,
                   const struct ini_entry *entry, struct error *error);
/* Makes sure that each action missing from the settings file, such as one newer than the file, has a key that works. If
 * the player has given all of its default keys to other actions, the action gets an unused key as well. */
void bindings_complete(struct bindings *bindings, const bool is_listed[ACTION_BINDABLE_COUNT]);

/* Appends an action's keys as the settings file spells them. */
void bindings_format(const struct bindings *bindings, enum action action, struct text *text);

/* Returns the first action in the list `actions` that is bound to this key, or ACTION_NONE. */
enum action bindings_lookup(const struct bindings *bindings, const struct action_entry *actions, int key);

/* Appends, for the footer or the help screen, the key of this rank for `entry` and for the following entries that share
 * its line of help (their `help` is NULL). Appends nothing if they have no such key. `ascii` spells out the arrows. */
void bindings_describe(const struct bindings *bindings, const struct action_entry *entry, int rank, bool ascii,
                       struct text *text);

#endif
