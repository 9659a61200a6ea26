#include "profile/key_bindings.h"

#include <string.h>

#include "base/mem.h"
#include "base/utf8.h"
#include "base/word.h"

static const char *const key_names[] = {"Enter", "Esc",  "Tab", "BackTab", "Backspace", "Delete", "Up", "Down", "Left",
                                        "Right", "Home", "End", "PgUp",    "PgDn",      "Centre", "F1", NULL};

#define AS_KEYS(name, setting, keys) keys,
static const char *const default_keys[] = {ACTION_LIST(AS_KEYS)};

#define AS_NAME(name, setting, keys) setting,
const char *const bindings_names[] = {ACTION_LIST(AS_NAME) NULL};

/* The characters that mean something in an INI file have names too. */
static const char *const character_names[] = {"Space", "Hash", "Semicolon", "Quote", "Apostrophe", NULL};
static const char named_characters[] = " #;\"'";

/* The key that a name or a single character stands for, or 0. */
static int key_named(const char *name)
{
    int special = word_find(name, key_names), character = word_find(name, character_names);
    if (special >= 0)
        return KEYS_ENTER + special;
    if (character >= 0)
        return named_characters[character];
    int key = (int)utf8_next(&name);
    return *name ? 0 : key;
}

static bool read_keys(int keys[KEYS_PER_ACTION], const char *text)
{
    char *names = mem_string(text), *rest;
    int count = 0;
    bool good = true;
    memset(keys, 0, KEYS_PER_ACTION * sizeof *keys);
    for (char *name = strtok_r(names, " \t", &rest); good && name; name = strtok_r(NULL, " \t", &rest)) {
        good = count < KEYS_PER_ACTION && key_named(name);
        if (good)
            keys[count++] = key_named(name);
    }
    free(names);
    return good && count;
}

void bindings_reset(struct bindings *bindings)
{
    for (int action = 0; action < ACTION_BINDABLE; action++)
        read_keys(bindings->keys[action], default_keys[action]);
}

void bindings_bind(struct bindings *bindings, enum action action, int key)
{
    if (key < ' ')
        return;
    for (int other = 0; other < ACTION_BINDABLE; other++) {
        int *keys = bindings->keys[other], kept[KEYS_PER_ACTION + 1] = {key}, count = other == (int)action;
        for (int rank = 0; rank < KEYS_PER_ACTION; rank++)
            if (keys[rank] != key && keys[rank])
                kept[count++] = keys[rank];
        memcpy(keys, kept, KEYS_PER_ACTION * sizeof *keys);
    }
}

bool bindings_read(struct bindings *bindings, bool listed[ACTION_BINDABLE], const char *file,
                   const struct ini_entry *entry, struct error *error)
{
    int action = word_find(entry->key, bindings_names);
    if (action < 0)
        return word_report_unknown(error, file, entry->key_place, "action", entry->key, bindings_names);
    listed[action] = true;
    return read_keys(bindings->keys[action], entry->value) ||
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

/* Whether the key belongs to an action that does not have it in `defaults`. Actions that share a default key never meet
 * on one screen, but a key that the player has chosen could hide any other use of it. */
static bool is_taken(const struct bindings *bindings, const struct bindings *defaults, int key)
{
    for (int action = 0; action < ACTION_BINDABLE; action++)
        if (has_key(bindings, action, key) && !has_key(defaults, action, key))
            return true;
    return false;
}

void bindings_complete(struct bindings *bindings, const bool listed[ACTION_BINDABLE])
{
    static const struct bindings no_keys;
    struct bindings defaults;
    bindings_reset(&defaults);
    for (int action = 0; action < ACTION_BINDABLE; action++) {
        bool works = listed[action];
        for (int rank = 0; rank < KEYS_PER_ACTION && defaults.keys[action][rank]; rank++)
            works = works || !is_taken(bindings, &defaults, defaults.keys[action][rank]);
        for (const char *key = "ABDEIMNOPQRTUVWXYZ!$%&"; !works && *key; key++)
            if (!is_taken(bindings, &no_keys, *key)) {
                bindings_bind(bindings, (enum action)action, *key);
                works = true;
            }
    }
}

void bindings_spell(const struct bindings *bindings, enum action action, struct text *text)
{
    for (int rank = 0; rank < KEYS_PER_ACTION && bindings->keys[action][rank]; rank++) {
        int key = bindings->keys[action][rank];
        const char *named = key < 0x80 ? strchr(named_characters, key) : NULL;
        text_add(text, rank ? " " : "");
        if (named || key >= KEYS_ENTER)
            text_add(text, named ? character_names[named - named_characters] : key_names[key - KEYS_ENTER]);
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
    int count = 1, arrows = 0;
    while (entry[count].action != ACTION_NONE && !entry[count].help)
        count++;
    for (int i = 0; i < count; i++)
        arrows += is_arrow(bindings->keys[entry[i].action][rank]);
    if (ascii && arrows == 4) {
        text_add(text, "arrows");
        return;
    }
    for (int i = 0, written = 0; i < count; i++) {
        int key = bindings->keys[entry[i].action][rank];
        if (!key || key == KEYS_CENTRE)
            continue;
        bool word = key == ' ' || (key >= KEYS_ENTER && (ascii || !is_arrow(key)));
        text_add(text, written++ && (word || (count == 2 && !arrows)) ? "/" : "");
        if (word)
            text_add(text, key == ' ' ? "Space" : key_names[key - KEYS_ENTER]);
        else
            text_add_glyph(text, is_arrow(key) ? u"↑↓←→"[key - KEYS_UP] : (uint32_t)key);
    }
}
