/* Levels as JSON: the keys "level", "rules" and "map". */
#include <stdio.h>
#include <string.h>

#include "base/word.h"
#include "level/formats.h"

enum { MAX_KEYS = 100 };

/* Appends a value as an INI file would spell it. Returns false for an object or null, which have no such form. */
static bool add_value_as_text(struct text *text, const json_t *value)
{
    if (json_is_string(value))
        text_add(text, json_string_value(value));
    else if (json_is_integer(value))
        text_printf(text, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else if (json_is_real(value))
        word_from_real(text, json_real_value(value));
    else if (json_is_boolean(value))
        text_add(text, json_is_true(value) ? "true" : "false");
    else if (!json_is_array(value))
        return false;
    for (size_t i = 0; i < json_array_size(value); i++) {
        text_add(text, i ? "," : "");
        if (!add_value_as_text(text, json_array_get(value, i)))
            return false;
    }
    return true;
}

static bool add_rule(struct level *level, const struct level_setting *setting, struct error *error)
{
    if (level_find_rule(level, setting->key))
        return error_at(error, level->source, setting->key_place, "'%s' is given twice; keep one", setting->key);
    level_set_rule_with_places(level, setting);
    return true;
}

static bool read_section(struct level *level, const struct json_file *parsed, json_t *section,
                         bool (*apply_setting)(struct level *, const struct level_setting *, struct error *),
                         struct error *error)
{
    if (section && (!json_is_object(section) || json_object_size(section) > MAX_KEYS))
        return json_file_error(parsed, section, error, "expected an object of up to %d keys and values", MAX_KEYS);
    const char *key;
    json_t *value;
    json_object_foreach (section, key, value) {
        if (json_is_null(value))
            continue;
        struct text text = {0};
        struct place place = json_file_member_place(parsed, section, key);
        text_clear(&text); /* This makes `text.bytes` "" rather than NULL. */
        bool is_applied;
        if (add_value_as_text(&text, value))
            is_applied = apply_setting(level, &(struct level_setting){(char *)key, text.bytes, place, place}, error);
        else
            is_applied = error_at(error, level->source, place, "'%s' should be a string or a number", key);
        text_free(&text);
        if (!is_applied)
            return false;
    }
    return true;
}

static bool read_rows(struct level *level, const struct json_file *parsed, const json_t *map, struct error *error)
{
    struct place *places = json_file_item_places(parsed, map);
    bool is_read = true;
    for (size_t y = 0; is_read && y < json_array_size(map); y++) {
        const char *row = json_string_value(json_array_get(map, y));
        struct place after_quote = {places[y].line, places[y].column + 1};
        if (row)
            is_read = level_add_row(level, row, strlen(row), after_quote, error);
        else
            is_read = error_at(error, level->source, places[y], "a map row should be a string of tiles");
    }
    free(places);
    return is_read;
}

bool level_from_json(struct level *level, const struct json_file *parsed, json_t *object, struct error *error)
{
    static const char *const sections[] = {"level", "rules", "map", NULL};
    json_t *heading = json_file_get(object, "level"), *map = json_file_get(object, "map");
    if (json_file_get(object, "commands") || json_file_get(object, "solution"))
        return json_file_error(parsed, object, error, "this is a %s, not a level; 'paperchase replay' shows it",
                               json_file_get(object, "solution") ? "solution" : "replay");
    if (!json_file_check_keys(parsed, object, sections, error) ||
        !json_file_check_keys(parsed, heading, level_heading_keys, error) ||
        !read_section(level, parsed, heading, level_parse_heading, error) ||
        !read_section(level, parsed, json_file_get(object, "rules"), add_rule, error))
        return false;
    if (!map)
        return true;
    if (!json_is_array(map))
        return json_file_error(parsed, map, error, "\"map\" should be an array of rows");
    bool is_rally_json = json_is_array(json_array_get(map, 0)); /* rows of numbers; see format_rally.c */
    return is_rally_json ? level_read_rally(level, parsed, map, error) : read_rows(level, parsed, map, error);
}

static bool read_level(struct level *level, const char *text, struct error *error)
{
    struct json_file parsed;
    if (!json_file_parse(&parsed, level->source, text, error))
        return false;
    bool is_read = level_from_json(level, &parsed, parsed.root, error);
    json_file_free(&parsed);
    return is_read;
}

static bool recognise(const char *text)
{
    return json_file_recognise(text) && !format_is_karo_json(text);
}

const struct level_format json_format = {
    .name = "json", .title = "JSON (an object with a \"map\")", .recognise = recognise, .read = read_level};

/* A value becomes a JSON integer only if that reads back as the same text, so "2" does and "2.0" does not. */
static json_t *value_to_json(const char *value)
{
    char canonical[16] = "";
    int number;
    if (word_to_int(value, -INT32_MAX, INT32_MAX, &number))
        snprintf(canonical, sizeof canonical, "%d", number);
    return *canonical && strcmp(canonical, value) == 0 ? json_integer(number) : json_string(value);
}

static json_t *rules_set_by_level(const struct level *level)
{
    json_t *rules = json_object();
    for (int i = 0; i < level->rules.count; i++)
        json_object_set_new(rules, level->rules.items[i].key, value_to_json(level->rules.items[i].value));
    return rules;
}

json_t *level_to_json(const struct level *level, json_t *rules)
{
    json_t *heading = json_pack("{s:i, s:s, s:s}", "format", LEVEL_FORMAT, "mode", level->mode, "title", level->title);
    if (*level->author)
        json_object_set_new(heading, "author", json_string(level->author));
    if (*level->hint)
        json_object_set_new(heading, "hint", json_string(level->hint));
    if (level->par)
        json_object_set_new(heading, "par", json_integer(level->par));
    if (level->is_par_unproved)
        json_object_set_new(heading, "unproved", json_true());
    if (*level->cup)
        json_object_set_new(heading, "cup", json_string(level->cup));
    if (level->is_lesson)
        json_object_set_new(heading, "teach", json_true());
    json_t *map = json_array();
    for (int y = 0; y < level->rows.count; y++)
        json_array_append_new(map, json_string(level->rows.items[y].tiles));
    return json_pack("{s:o, s:o, s:o}", "level", heading, "rules", rules ? rules : rules_set_by_level(level), "map",
                     map);
}

/* Sets the keys of a section that differ between `before` and `after`. A key that has gone is set to null. */
static void update_section(json_t *root, const char *name, json_t *before, json_t *after)
{
    const char *key;
    json_t *value, *changes = json_object();
    json_object_foreach (before, key, value)
        if (!json_file_get(after, key))
            json_object_set_new(changes, key, json_null());
    json_object_foreach (after, key, value)
        if (!json_equal(value, json_file_get(before, key)))
            json_object_set(changes, key, value);
    if (json_object_size(changes) && !json_file_get(root, name))
        json_file_set(root, name, json_object());
    json_object_foreach (changes, key, value)
        json_file_set(json_file_get(root, name), key, json_incref(value));
    json_decref(changes);
}

/* A map in rally JSON stays in that form if its tiles still fit. Otherwise it is converted to rows of text, and
 * the rules that rally JSON implied (see format_rally.c) have to be written out. */
char *level_rewrite_json(const char *text, const struct level *old, const struct level *level)
{
    struct json_file parsed;
    struct error ignored;
    json_file_parse(&parsed, "", text, &ignored);
    json_t *root = json_deep_copy(parsed.root), *before = level_to_json(old, NULL), *after = level_to_json(level, NULL);
    bool was_rally = format_is_rally(text);
    json_t *rally_map = was_rally ? level_to_rally(level, &ignored) : NULL;
    update_section(root, "level", json_file_get(before, "level"), json_file_get(after, "level"));
    bool must_convert = was_rally && !rally_map;
    update_section(root, "rules", must_convert ? NULL : json_file_get(before, "rules"), json_file_get(after, "rules"));
    if (!level_has_same_map(old, level) || must_convert)
        json_file_set(root, "map", json_incref(rally_map ? rally_map : json_file_get(after, "map")));
    char *rewritten = json_file_rewrite(&parsed, text, root);
    json_decref(rally_map);
    json_decref(after);
    json_decref(before);
    json_decref(root);
    json_file_free(&parsed);
    return rewritten;
}
