/* Reads the [rules] section of a level into a game mode's own struct, by a table that describes each key. */
#ifndef LEVEL_RULES_H
#define LEVEL_RULES_H

#include <jansson.h>
#include <stddef.h>

#include "base/text.h"
#include "level/level.h"

enum rule_type {
    RULE_INT,    /* int, from `low` to `high` */
    RULE_REAL,   /* double, from `low` to `high` */
    RULE_SWITCH, /* bool */
    RULE_CHOICE, /* int, an index into `choices` */
    RULE_LIST,   /* struct rule_list */
};

enum { RULE_LIST_MAX = 64 };

/* The value of a comma-separated list, as indices into the rule's `choices`. */
struct rule_list {
    int count;
    int items[RULE_LIST_MAX];
};

/* One key of [rules], and the field at `offset` in the mode's struct that it fills. A table ends with a NULL key. */
struct rule {
    const char *key;
    enum rule_type type;
    unsigned offset;
    const char *default_value; /* as a level file would spell it */
    double low, high;
    const char *const *choices;
    /* The value that gives the first release's behaviour, or NULL if the default does. Set it whenever a default
     * changes, or a new rule's default changes the game: old replays and records depend on it. */
    const char *legacy_value;
    /* If set, a RULE_CHOICE also accepts text that is not among `choices`, and stores -1. The mode must parse and check
     * such text itself. */
    bool accepts_other_text;
};

/* Appends what a value should be, such as "on or off". */
void rule_describe(const struct rule *rule, struct text *text);

/* Whether `value` is valid for the rule. If not, `error` says what it should be. */
bool rule_accepts(const struct rule *rule, const char *value, struct error *error);

/* Whether every setting of the level is a rule in the table and has a valid value. */
bool rules_check(const struct rule *table, const struct level *level, struct error *error);

/* Fills `mode_rules`, the mode's own struct, from the level's settings and the defaults. */
bool rules_read(const struct rule *table, const struct level *level, void *mode_rules, struct error *error);

/* Sets each rule that the level does not mention to its legacy value, if it has one. */
void rules_add_legacy_values(const struct rule *table, struct level *level);

/* Every rule's effective value, defaults included, for a level that rules_read accepts. */
json_t *rules_to_json(const struct rule *table, const struct level *level);

#endif
