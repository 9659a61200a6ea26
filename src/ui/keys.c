#include "ui/keys.h"

#include <string.h>

#include "base/mem.h"
#include "base/utf8.h"
#include "base/word.h"

static const char *const key_names[] = {"Enter", "Esc",  "Tab", "BackTab", "Backspace", "Delete", "Up", "Down", "Left",
                                        "Right", "Home", "End", "PgUp",    "PgDn",      "Centre", "F1", NULL};

#define AS_KEYS(name, setting, keys) keys,
static const char *const default_keys[] = {ACTION_LIST(AS_KEYS)};

static int key_named(const char *name)
{
    int special = word_find(name, key_names);
    return special >= 0 ? KEYS_ENTER + special : word_equal(name, "Space") ? ' ' : (int)utf8_next(&name);
}

void bindings_reset(struct bindings *bindings)
{
    *bindings = (struct bindings){0};
    for (int action = 0; action < ACTION_BINDABLE; action++) {
        char *names = mem_string(default_keys[action]), *rest;
        int count = 0;
        for (char *name = strtok_r(names, " ", &rest); name; name = strtok_r(NULL, " ", &rest))
            bindings->keys[action][count++] = key_named(name);
        free(names);
    }
}

enum action bindings_lookup(const struct bindings *bindings, const struct offer *offers, int key)
{
    for (; key && offers->action != ACTION_NONE; offers++)
        for (int rank = 0; rank < KEYS_PER_ACTION; rank++)
            if (bindings->keys[offers->action][rank] == key)
                return offers->action;
    return ACTION_NONE;
}

static bool is_arrow(int key)
{
    return key >= KEYS_UP && key <= KEYS_RIGHT;
}

void bindings_describe(const struct bindings *bindings, const struct offer *offer, int rank, bool ascii,
                       struct text *text)
{
    int count = 1, arrows = 0;
    while (offer[count].action != ACTION_NONE && !offer[count].help)
        count++;
    for (int i = 0; i < count; i++)
        arrows += is_arrow(bindings->keys[offer[i].action][rank]);
    if (ascii && arrows == 4) {
        text_add(text, "arrows");
        return;
    }
    for (int i = 0, written = 0; i < count; i++) {
        int key = bindings->keys[offer[i].action][rank];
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
