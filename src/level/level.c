#include "level/level.h"

#include <stdio.h>
#include <string.h>

#include "base/file.h"
#include "base/paint.h"
#include "base/text.h"
#include "base/utf8.h"
#include "base/word.h"

enum { MAX_GUESSES = 100, MAX_PAR = 1000000, MIN_DOUBLE_SPACED_ROWS = 5 };

enum heading_key { MODE, TITLE, AUTHOR, HINT, PAR, FORMAT, TEACH, CUP, UNPROVED }; /* indexes level_heading_keys */

const char *const level_heading_keys[] = {"mode",   "title", "author", "hint",     "par",
                                          "format", "teach", "cup",    "unproved", NULL};

/* Replaces a string field by a copy of `value` that is safe to print. */
static void set_printable(char **field, const char *value)
{
    free(*field);
    *field = mem_strdup(value);
    utf8_sanitize(*field);
}

struct level *level_new(const char *source)
{
    struct level *level = mem_zeroed(1, sizeof *level);
    level->source = mem_strdup(source);
    level->mode = mem_strdup(LEVEL_DEFAULT_MODE);
    level->title = mem_strdup("");
    level->author = mem_strdup("");
    level->hint = mem_strdup("");
    level->cup = mem_strdup("");
    return level;
}

struct level *level_copy(const struct level *level)
{
    struct level *copy = mem_zeroed(1, sizeof *copy);
    *copy = (struct level){.source = mem_strdup(level->source),
                           .mode = mem_strdup(level->mode),
                           .title = mem_strdup(level->title),
                           .author = mem_strdup(level->author),
                           .hint = mem_strdup(level->hint),
                           .mode_place = level->mode_place,
                           .par_place = level->par_place,
                           .cup = mem_strdup(level->cup),
                           .is_par_unproved = level->is_par_unproved,
                           .par = level->par,
                           .is_lesson = level->is_lesson};
    for (int i = 0; i < level->rules.count; i++)
        level_set_rule_with_places(copy, &level->rules.items[i]);
    for (int i = 0; i < level->rows.count; i++)
        array_push(&copy->rows, (struct level_row){mem_strdup(level->rows.items[i].tiles), level->rows.items[i].place});
    for (int i = 0; i < level->guesses.count; i++)
        array_push(&copy->guesses, level->guesses.items[i]);
    return copy;
}

void level_free(struct level *level)
{
    if (!level)
        return;
    array_each (struct level_setting, rule, &level->rules) {
        free(rule->key);
        free(rule->value);
    }
    for (int i = 0; i < level->rows.count; i++)
        free(level->rows.items[i].tiles);
    array_free(&level->rules);
    array_free(&level->rows);
    array_free(&level->guesses);
    free(level->source);
    free(level->mode);
    free(level->title);
    free(level->author);
    free(level->hint);
    free(level->cup);
    free(level);
}

const char *level_par_name(const struct level *level)
{
    return level->is_par_unproved ? "best known" : "par";
}

bool level_parse_heading(struct level *level, const struct level_setting *setting, struct error *error)
{
    const char *value = setting->value;
    struct place place = setting->value_place;
    int format_version;
    switch (word_find(setting->key, level_heading_keys)) {
    case MODE:
        level->mode_place = place;
        set_printable(&level->mode, value + strspn(value, " "));
        word_lower(word_trim(level->mode));
        return true;
    case TITLE:
        set_printable(&level->title, value);
        return true;
    case AUTHOR:
        set_printable(&level->author, value);
        return true;
    case HINT:
        set_printable(&level->hint, value);
        return true;
    case PAR:
        level->par_place = place;
        return word_to_int(value, 0, MAX_PAR, &level->par) ||
               error_at(error, level->source, place, "par is '%.40s'; it should be a whole number of moves", value);
    case FORMAT:
        return word_to_int(value, 1, LEVEL_FORMAT, &format_version) ||
               error_at(error, level->source, place, "format is '%.40s'; this version reads format %d", value,
                        LEVEL_FORMAT);
    case CUP:
        set_printable(&level->cup, value);
        return true;
    case TEACH:
    case UNPROVED:
        return word_to_bool(value, word_equal(setting->key, "teach") ? &level->is_lesson : &level->is_par_unproved) ||
               error_at(error, level->source, place, "%s is '%.40s'; it should be on or off", setting->key, value);
    default:
        return word_report_unknown(error, level->source, setting->key_place, "key", setting->key, level_heading_keys);
    }
}

void level_set_heading(struct level *level, const char *key, const char *value)
{
    struct error ignored;
    level_parse_heading(level, &(struct level_setting){.key = (char *)key, .value = (char *)value}, &ignored);
}

char *level_format_heading_value(const struct level *level, const char *key)
{
    const char *const values[] = {[MODE] = level->mode,
                                  [TITLE] = level->title,
                                  [AUTHOR] = level->author,
                                  [HINT] = level->hint,
                                  [PAR] = "",
                                  [FORMAT] = "",
                                  [TEACH] = level->is_lesson ? "on" : "",
                                  [CUP] = level->cup,
                                  [UNPROVED] = level->is_par_unproved ? "on" : ""};
    int index = word_find(key, level_heading_keys);
    if (index == PAR && level->par)
        return text_format("%d", level->par);
    return mem_strdup(values[index]);
}

bool level_has_same_rules(const struct level *a, const struct level *b)
{
    array_each (const struct level_setting, setting, &a->rules) {
        const struct level_setting *other = level_find_rule(b, setting->key);
        if (!other || strcmp(setting->value, other->value) != 0)
            return false;
    }
    return a->rules.count == b->rules.count;
}

bool level_has_same_map(const struct level *a, const struct level *b)
{
    for (int y = 0; y < int_min(a->rows.count, b->rows.count); y++)
        if (strcmp(a->rows.items[y].tiles, b->rows.items[y].tiles) != 0)
            return false;
    return a->rows.count == b->rows.count;
}

const char *level_difference(const struct level *a, const struct level *b)
{
    for (const char *const *key = level_heading_keys; *key; key++) {
        char *first = level_format_heading_value(a, *key), *second = level_format_heading_value(b, *key);
        bool is_same = strcmp(first, second) == 0;
        free(first);
        free(second);
        if (!is_same)
            return *key;
    }
    if (!level_has_same_rules(a, b))
        return "a rule";
    return level_has_same_map(a, b) ? NULL : "the map";
}

const char *level_rule(const struct level *level, const char *key)
{
    const struct level_setting *setting = level_find_rule(level, key);
    return setting ? setting->value : "";
}

const struct level_setting *level_find_rule(const struct level *level, const char *key)
{
    for (int i = 0; i < level->rules.count; i++)
        if (word_equal(level->rules.items[i].key, key))
            return &level->rules.items[i];
    return NULL;
}

void level_set_rule_with_places(struct level *level, const struct level_setting *setting)
{
    struct level_setting copy = *setting;
    copy.key = mem_strdup(setting->key);
    copy.value = mem_strdup(setting->value);
    array_each (struct level_setting, old, &level->rules) {
        if (word_equal(old->key, setting->key)) {
            free(old->key);
            free(old->value);
            *old = copy;
            return;
        }
    }
    array_push(&level->rules, copy);
}

void level_set_rule(struct level *level, const char *key, const char *value)
{
    level_set_rule_with_places(level, &(struct level_setting){.key = (char *)key, .value = (char *)value});
}

const char *level_setting_source(const struct level *level, const struct level_setting *setting)
{
    bool is_from_file = setting->key_place.line != 0;
    return is_from_file ? level->source : "--set";
}

bool level_rule_error(const struct level *level, const char *key, struct error *error, const char *format, ...)
{
    char cause[sizeof error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    const struct level_setting *setting = level_find_rule(level, key);
    if (!setting)
        return error_at(error, level->source, NOWHERE, "%s", cause);
    return error_at(error, level_setting_source(level, setting), setting->value_place, "%s", cause);
}

bool level_add_row(struct level *level, const char *tiles, size_t length, struct place place, struct error *error)
{
    while (length && (tiles[length - 1] == ' ' || tiles[length - 1] == '\t'))
        length--;
    bool is_full = level->rows.count == GRID_MAX_SIDE;
    bool is_blank_outside_map = !length && (is_full || !level->rows.count);
    if (is_blank_outside_map)
        return true;
    if (is_full)
        return error_at(error, level->source, place, "the map has too many rows; the limit is %d", GRID_MAX_SIDE);
    array_push(&level->rows, (struct level_row){text_format("%.*s", (int)length, tiles), place});
    return true;
}

void level_note_guess(struct level *level, struct place place, const char *format, ...)
{
    struct level_guess guess = {.place = place};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(guess.text, sizeof guess.text, format, arguments);
    va_end(arguments);
    utf8_sanitize(guess.text);
    for (int i = 0; i < level->guesses.count; i++)
        if (strcmp(level->guesses.items[i].text, guess.text) == 0)
            return;
    if (level->guesses.count < MAX_GUESSES)
        array_push(&level->guesses, guess);
}

void level_trim_map(struct level *level)
{
    while (level->rows.count && !array_last(&level->rows).tiles[0])
        free(level->rows.items[--level->rows.count].tiles);
}

void level_set_grid(struct level *level, const struct grid *grid)
{
    struct error ignored;
    while (level->rows.count)
        free(level->rows.items[--level->rows.count].tiles);
    for (int y = 0; y < grid->height; y++)
        level_add_row(level, &grid->tiles[grid_index(grid, vec(0, y))], (size_t)grid->width, (struct place){y + 1, 1},
                      &ignored);
    level_trim_map(level);
}

/* A file whose line ends were converted twice has an empty line after every row. */
static bool is_double_spaced(const struct level *level)
{
    for (int y = 1; y < level->rows.count; y += 2)
        if (*level->rows.items[y].tiles)
            return false;
    return level->rows.count >= MIN_DOUBLE_SPACED_ROWS;
}

void level_finish_reading(struct level *level)
{
    level_trim_map(level);
    if (is_double_spaced(level))
        level_note_guess(level, level->rows.items[1].place,
                         "every other line of the map is empty, and was read as a row; if the line ends were doubled, "
                         "delete those lines");
    if (*level->title)
        return;
    bool is_from_stdin = strcmp(level->source, "-") == 0;
    set_printable(&level->title, is_from_stdin ? LEVEL_NO_TITLE : file_base_name(level->source));
    level->title[file_extension(level->title) - level->title] = '\0';
}

struct place level_place(const struct level *level, struct vec cell)
{
    if (cell.y >= level->rows.count)
        return (struct place){1, 1};
    struct place row_place = level->rows.items[cell.y].place;
    return (struct place){row_place.line, row_place.column + cell.x};
}

static bool check_row(const struct level *level, int y, const char *allowed_tiles, struct error *error)
{
    const char *row = level->rows.items[y].tiles;
    int x = (int)strspn(row, allowed_tiles); /* the column of the first bad tile, or the row's length */
    if (x > GRID_MAX_SIDE)
        return level_error(level, vec(GRID_MAX_SIDE, y), error, "the row is too long; the limit is %d cells",
                           GRID_MAX_SIDE);
    if (!row[x])
        return true;
    if (row[x] == '\t')
        return level_error(level, vec(x, y), error, "a tab in the map could be any width; use spaces or tiles");
    const char *bad_tile = row + x, *bad_tile_end = bad_tile;
    utf8_next(&bad_tile_end);
    return level_error(level, vec(x, y), error, "'%.*s' is not a %s tile; the tiles are \"%s\"",
                       (int)(bad_tile_end - bad_tile), bad_tile, level->mode, allowed_tiles);
}

bool level_grid(const struct level *level, const char *allowed_tiles, char pad_tile, struct grid *grid,
                struct error *error)
{
    if (!level->rows.count)
        return level_error(level, vec(0, 0), error, "there is no map; a %s level ends with [map] and its rows",
                           level->mode);
    int width = 0;
    for (int y = 0; y < level->rows.count; y++) {
        if (!check_row(level, y, allowed_tiles, error))
            return false;
        width = int_max(width, (int)strlen(level->rows.items[y].tiles));
    }
    *grid = paint_new(vec(width, level->rows.count), pad_tile);
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; level->rows.items[y].tiles[x]; x++)
            grid->tiles[grid_index(grid, vec(x, y))] = level->rows.items[y].tiles[x];
    return true;
}
