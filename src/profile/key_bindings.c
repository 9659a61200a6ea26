#include "profile/key_bindings.h"

#include <string.h>

#include "base/mem.h"
#include "base/utf8.h"
#include "base/word.h"

/* The names of the special keys, in the order of enum key. */
static const char *const key_names[] = {"Enter", "Esc",  "Tab", "BackTab", "Backspace", "Delete", "Up", "Down", "Left",
                                        "Right", "Home", "End", "PgUp",    "PgDn",      "Centre", "F1", NULL};

#define AS_KEYS(name, setting, keys) keys,
static const char *const default_keys[] = {ACTION_LIST(AS_KEYS)};

#define AS_NAME(name, setting, keys) setting,
const char *const bindings_names[] = {ACTION_LIST(AS_NAME) NULL};

/* Characters that are special in an INI file are written by name. These two lists are in the same order. */
static const char *const character_names[] = {"Space", "Hash", "Semicolon", "Quote", "Apostrophe", NULL};
static const char named_characters[] = " #;\"'";

/* A special key is a value of enum key, and not a character. KEYS_ENTER is the first such value. */
static bool is_special(int key)
{
    return key >= KEYS_ENTER;
}

/* The key that a name or a single character stands for, or 0. */
static int key_named(const char *name)
{
    int special_index = word_find(name, key_names), character_index = word_find(name, character_names);
    if (special_index >= 0)
        return KEYS_ENTER + special_index;
    if (character_index >= 0)
        return named_characters[character_index];
    int key = (int)utf8_next(&name);
    return *name ? 0 : key; /* the name must have been that one character */
}

static bool parse_keys(int keys[KEYS_PER_ACTION], const char *text)
{
    char *names = mem_strdup(text), *rest;
    int count = 0;
    bool ok = true;
    memset(keys, 0, KEYS_PER_ACTION * sizeof *keys);
    for (char *name = strtok_r(names, " \t", &rest); ok && name; name = strtok_r(NULL, " \t", &rest)) {
        ok = count < KEYS_PER_ACTION && key_named(name);
        if (ok)
            keys[count++] = key_named(name);
    }
    free(names);
    return ok && count;
}

void bindings_reset(struct bindings *bindings)
{
    for (int action = 0; action < ACTION_BINDABLE_COUNT; action++)
        parse_keys(bindings->keys[action], default_keys[action]);
}

void bindings_bind(struct bindings *bindings, enum action action, int key)
{
    if (key < ' ') /* a control character */
        return;
    for (int other = 0; other < ACTION_BINDABLE_COUNT; other++) {
        int *keys = bindings->keys[other], new_keys[KEYS_PER_ACTION + 1] = {0}, count = 0;
        if (other == (int)action)
            new_keys[count++] = key;
        for (int rank = 0; rank < KEYS_PER_ACTION; rank++)
            if (keys[rank] != key && keys[rank])
                new_keys[count++] = keys[rank];
        if (count) /* an action whose only key is `key` keeps it */
            memcpy(keys, new_keys, KEYS_PER_ACTION * sizeof *keys);
    }
}

bool bindings_read(struct bindings *bindings, bool is_listed[ACTION_BINDABLE_COUNT], const char *file,
                   const struct ini_entry *entry, struct error *error)
{
    int action = word_find(entry->key, bindings_names);
    if (action < 0)
        return word_report_unknown(error, file, entry->key_place, "action", entry->key, bindings_names);
    is_listed[action] = true;
    return parse_keys(bindings->keys[action], entry->value) ||
           error_at(error, file, entry->value_place, "'%.40s' should be 1 to %d keys, such as: Up k Space",
                    entry->value, KEYS_PER_ACTION);
}

static bool has_key(const struct bindings *bindings, int action, int key)
{
    for (int rank = 0; rank < KEYS_PER_ACTION; rank++)
        if (bindings->keys[action][rank] == key)
            return true;
    return false;
}

/* Whether the key is bound to an action that does not have it in `defaults`. Actions that share a default key never
 * appear on one screen, but a key that the player has chosen could hide any other use of that key. */
static bool is_reassigned(const struct bindings *bindings, const struct bindings *defaults, int key)
{
    for (int action = 0; action < ACTION_BINDABLE_COUNT; action++)
        if (has_key(bindings, action, key) && !has_key(defaults, action, key))
            return true;
    return false;
}

void bindings_complete(struct bindings *bindings, const bool is_listed[ACTION_BINDABLE_COUNT])
{
    static const struct bindings no_keys;
    struct bindings defaults;
    bindings_reset(&defaults);
    for (int action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        bool has_working_key = is_listed[action];
        for (int rank = 0; rank < KEYS_PER_ACTION && defaults.keys[action][rank]; rank++)
            has_working_key = has_working_key || !is_reassigned(bindings, &defaults, defaults.keys[action][rank]);
        for (const char *spare_key = "ABDEIMNOPQRTUVWXYZ!$%&"; !has_working_key && *spare_key; spare_key++)
            if (!is_reassigned(bindings, &no_keys, *spare_key)) { /* with no defaults, any use of the key counts */
                bindings_bind(bindings, (enum action)action, *spare_key);
                has_working_key = true;
            }
    }
}

void bindings_format(const struct bindings *bindings, enum action action, struct text *text)
{
    for (int rank = 0; rank < KEYS_PER_ACTION && bindings->keys[action][rank]; rank++) {
        int key = bindings->keys[action][rank];
        const char *named_character = key < 0x80 /* ASCII */ ? strchr(named_characters, key) : NULL;
        text_add(text, rank ? " " : "");
        if (named_character)
            text_add(text, character_names[named_character - named_characters]);
        else if (is_special(key))
            text_add(text, key_names[key - KEYS_ENTER]);
        else
            text_add_glyph(text, (uint32_t)key);
    }
}

enum action bindings_lookup(const struct bindings *bindings, const struct action_entry *actions, int key)
{
    for (; key && actions->action != ACTION_NONE; actions++)
        if (has_key(bindings, (int)actions->action, key))
            return actions->action;
    return ACTION_NONE;
}

static bool is_arrow(int key)
{
    return key >= KEYS_UP && key <= KEYS_RIGHT;
}

void bindings_describe(const struct bindings *bindings, const struct action_entry *entry, int rank, bool ascii,
                       struct text *text)
{
    int entry_count = 1, arrow_count = 0;
    while (entry[entry_count].action != ACTION_NONE && !entry[entry_count].help)
        entry_count++;
    for (int i = 0; i < entry_count; i++)
        arrow_count += is_arrow(bindings->keys[entry[i].action][rank]);
    if (ascii && arrow_count == 4) { /* all four directions */
        text_add(text, "arrows");
        return;
    }
    for (int i = 0, written_count = 0; i < entry_count; i++) {
        int key = bindings->keys[entry[i].action][rank];
        if (!key || key == KEYS_CENTRE)
            continue;
        bool is_spelled_out = key == ' ' || (is_special(key) && (ascii || !is_arrow(key)));
        bool needs_slash = is_spelled_out || (entry_count == 2 && !arrow_count); /* "PgUp/PgDn" and "+/-", but "hjkl" */
        if (written_count++ > 0 && needs_slash)
            text_add(text, "/");
        if (is_spelled_out)
            text_add(text, key == ' ' ? "Space" : key_names[key - KEYS_ENTER]);
        else
            text_add_glyph(text, is_arrow(key) ? u"↑↓←→"[key - KEYS_UP] : (uint32_t)key);
    }
}
