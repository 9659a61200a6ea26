/* Levels as INI: [level] and [rules] go to the INI reader, and what follows [map] is taken as raw rows. */
#include <string.h>

#include "formats/ini.h"
#include "level/formats.h"

static const struct ini_schema schema = {
    .sections = (const char *const[]){"level", "rules", "map", NULL},
    .prose_keys = (const char *const[]){"title", "author", "hint", "cup", NULL},
};

static bool recognise(const char *text)
{
    return ini_find_section(text, "level") || ini_find_section(text, "map");
}

/* `settings` is the text before [map]: the level's *heading* (title and so on) in [level], and the [rules]. */
static bool read_settings(struct level *level, const char *settings, struct error *error)
{
    ini_entries entries = {0};
    bool ok = ini_read(level->source, settings, &schema, &entries, error);
    for (int i = 0; ok && i < entries.count; i++) {
        const struct ini_entry *entry = &entries.items[i];
        struct level_setting setting = {
            .key = entry->key, .value = entry->value, .key_place = entry->key_place, .value_place = entry->value_place};
        if (strcmp(entry->section, "level") == 0)
            ok = level_parse_heading(level, &setting, error);
        else
            level_set_rule_with_places(level, &setting);
    }
    ini_free(&entries);
    return ok;
}

static bool read_map(struct level *level, const char *text, const char *map_section, struct error *error)
{
    struct place place = {1, 1};
    for (; text < map_section; text++)
        place.line += *text == '\n';
    for (const char *row = strchr(map_section, '\n'); row; row = strchr(row, '\n')) {
        row++;
        place.line++;
        if (*row == '[')
            return error_at(error, level->source, place, "a section after [map]; the map must come last");
        if (!level_add_row(level, row, strcspn(row, "\n"), place, error))
            return false;
    }
    return true;
}

static bool read_level(struct level *level, const char *text, struct error *error)
{
    const char *map_section = ini_find_section(text, "map");
    char *settings = map_section ? text_format("%.*s", (int)(map_section - text), text) : mem_strdup(text);
    bool ok = read_settings(level, settings, error) && (!map_section || read_map(level, text, map_section, error));
    free(settings);
    return ok;
}

const struct level_format ini_format = {
    .name = "ini", .title = "INI (with [level] and [map] sections)", .recognise = recognise, .read = read_level};

static void rewrite_settings(struct text *settings, const struct level *old, const struct level *level)
{
    for (const char *const *key = level_heading_keys; *key; key++) {
        char *old_value = old ? level_format_heading_value(old, *key) : mem_strdup(""),
             *new_value = level_format_heading_value(level, *key);
        if (strcmp(old_value, new_value) != 0)
            ini_set(settings, &schema, "level", *key, new_value);
        free(old_value);
        free(new_value);
    }
    for (int i = 0; i < level->rules.count; i++)
        ini_set(settings, &schema, "rules", level->rules.items[i].key, level->rules.items[i].value);
}

char *level_rewrite_ini(const char *text, const struct level *old, const struct level *level)
{
    const char *map_section = ini_find_section(text, "map");
    struct text out = {0};
    text_add_bytes(&out, text, map_section ? (size_t)(map_section - text) : strlen(text));
    rewrite_settings(&out, old, level);
    if (map_section && level_has_same_map(old, level)) {
        text_add(&out, map_section);
    } else if (level->rows.count) {
        if (map_section)
            text_printf(&out, "%.*s\n", (int)strcspn(map_section, "\n"), map_section);
        else
            text_add(&out, "\n[map]\n");
        for (int y = 0; y < level->rows.count; y++)
            text_printf(&out, "%s\n", level->rows.items[y].tiles);
    }
    return text_take(&out);
}
