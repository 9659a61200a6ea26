/* Keys, their names, and the actions that they are bound to. */
#ifndef PROFILE_KEY_BINDINGS_H
#define PROFILE_KEY_BINDINGS_H

#include "base/text.h"
#include "draw/action.h"
#include "formats/ini.h"

/* A key is a character or one of these. */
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
    KEYS_CENTRE,
    KEYS_F1,
};

enum { KEYS_PER_ACTION = 4 };

struct bindings {
    int keys[ACTION_BINDABLE][KEYS_PER_ACTION]; /* 0 for none */
};

/* What the settings file calls each action. Ends with NULL. */
extern const char *const bindings_names[];

void bindings_reset(struct bindings *bindings);

/* Makes a key the action's first. Other actions lose it, unless it is their only one. */
void bindings_bind(struct bindings *bindings, enum action action, int key);

/* One line of the [keys] section: an action's name, and its keys with spaces between. */
bool bindings_read(struct bindings *bindings, bool listed[ACTION_BINDABLE], const char *file,
                   const struct ini_entry *entry, struct error *error);
/* Makes sure that each action which the settings file has not `listed`, as it is newer than the file, has a key that
 * works: if the player has given all its default keys to other actions, it gets a free one too. */
void bindings_complete(struct bindings *bindings, const bool listed[ACTION_BINDABLE]);

/* Appends an action's keys as the settings file spells them. */
void bindings_spell(const struct bindings *bindings, enum action action, struct text *text);

/* The action of the first entry that has this key, or ACTION_NONE. */
enum action bindings_lookup(const struct bindings *bindings, const struct action_entry *actions, int key);

/* Appends the `rank`th key of an entry and of those that share its line of help; nothing if there is none. */
void bindings_describe(const struct bindings *bindings, const struct action_entry *entry, int rank, bool ascii,
                       struct text *text);

#endif
