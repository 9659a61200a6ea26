#include "ui/settings.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/ini.h"
#include "base/word.h"
#include "draw/theme.h"
#include "game/store.h"

#define FIELD(name) offsetof(struct settings, name)

static const char file_name[] = "settings.ini";

const struct rule settings_table[] = {
    {"format", RULE_INT, FIELD(format), "1", 1, SETTINGS_FORMAT, NULL},
    {"welcomed", RULE_SWITCH, FIELD(welcomed), "off", 0, 0, NULL},
    {"theme", RULE_CHOICE, FIELD(theme), "dark", 0, 0, theme_names},
    {"ascii", RULE_SWITCH, FIELD(ascii), "off", 0, 0, NULL},
    {"animation", RULE_CHOICE, FIELD(animation), "normal", 0, 0,
     (const char *const[]){"slow", "normal", "fast", "off", NULL}},
    {"mouse", RULE_SWITCH, FIELD(mouse), "on", 0, 0, NULL},
    {"one_key_moves", RULE_SWITCH, FIELD(one_key_moves), "off", 0, 0, NULL},
    {0},
};

double settings_animation_scale(const struct settings *settings)
{
    return (const double[]){1.8, 1, 0.5, 0}[settings->animation];
}

static void reset(struct settings *settings)
{
    struct error ignored;
    *settings = (struct settings){0};
    rules_read(settings_table, &(struct level){0}, settings, &ignored);
    bindings_reset(&settings->bindings);
}

/* The [settings] section is read as a level's [rules] are. */
static bool parse(struct settings *settings, const char *path, const char *text, struct error *error)
{
    const struct ini_schema schema = {(const char *const[]){"settings", "keys", NULL}, (const char *const[]){NULL}};
    ini_entries entries = {0};
    struct level *values = level_new(path);
    bool good = ini_read(path, text, &schema, &entries, error);
    for (int i = 0; good && i < entries.count; i++) {
        const struct ini_entry *entry = &entries.items[i];
        int format;
        settings->read_only |=
            strcmp(entry->key, "format") == 0 && word_to_int(entry->value, SETTINGS_FORMAT + 1, INT32_MAX, &format);
        if (settings->read_only)
            good = error_at(error, path, entry->value_place,
                            "these settings are from a newer Paperchase, and are left alone");
        else if (strcmp(entry->section, "keys") == 0)
            good = bindings_read(&settings->bindings, path, entry, error);
        else
            level_set_rule(values,
                           &(struct level_setting){entry->key, entry->value, entry->key_place, entry->value_place});
    }
    good = good && rules_read(settings_table, values, settings, error);
    level_free(values);
    ini_free(&entries);
    return good;
}

bool settings_load(struct settings *settings, struct error *error)
{
    reset(settings);
    char *path = store_path(STORE_SETTINGS, file_name, error);
    bool absent = !path || !file_exists(path);
    char *text = absent ? NULL : file_read_text(path, MIB, error);
    bool good = absent || (text && parse(settings, path, text, error));
    if (!good) {
        struct error cause = *error;
        char *aside = text_format("%s.damaged-%lld", path, (long long)time(NULL));
        bool set_aside = !settings->read_only && rename(path, aside) == 0;
        reset(settings);
        settings->read_only = !set_aside;
        if (set_aside)
            error_write(error, NULL, NOWHERE, "%s (the file is now %s)", cause.text, file_base_name(aside));
        free(aside);
    }
    free(text);
    free(path);
    return good;
}

const char *settings_spell(const struct settings *settings, const struct rule *row)
{
    const char *field = (const char *)settings + row->offset;
    return row->type == RULE_CHOICE ? row->choices[*(const int *)field] : *(const bool *)field ? "on" : "off";
}

void settings_turn(struct settings *settings, const struct rule *row, int step)
{
    char *field = (char *)settings + row->offset;
    if (row->type == RULE_CHOICE)
        *(int *)field = int_wrap(*(int *)field + step, word_count(row->choices));
    else
        *(bool *)field = !*(bool *)field;
}

bool settings_save(const struct settings *settings, struct error *error)
{
    if (settings->read_only)
        return error_set(error, "%s could not be read, and is left alone", file_name);
    struct text text = {0};
    text_printf(&text, "[settings]\nformat = %d\n", SETTINGS_FORMAT);
    for (const struct rule *row = settings_table + 1; row->key; row++)
        text_printf(&text, "%s = %s\n", row->key, settings_spell(settings, row));
    text_add(&text, "\n[keys]\n");
    bindings_write(&settings->bindings, &text);
    char *path = store_path(STORE_SETTINGS, file_name, error);
    bool saved = path && file_make_parents(path, error) && file_write(path, text_string(&text), error);
    free(path);
    text_free(&text);
    return saved;
}
