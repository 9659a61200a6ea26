#include "profile/library.h"

#include <string.h>
#include <sys/stat.h>

#include "base/word.h"
#include "engine/replay.h"
#include "formats/move_list.h"
#include "level/builtin.h"
#include "profile/daily.h"
#include "profile/store.h"

file_names library_level_names(void)
{
    file_names names = {0}, own_levels = store_list(STORE_LEVELS);
    for (const struct builtin *level = builtin_levels; level->name; level++)
        array_push(&names, mem_strdup(level->name));
    for (int i = 0; i < own_levels.count; i++)
        array_push(&names, own_levels.items[i]);
    array_free(&own_levels);
    return names;
}

static bool is_existing_file(const char *name)
{
    struct stat status;
    return stat(name, &status) == 0 && !S_ISDIR(status.st_mode);
}

/* Finds a built-in file by its full name, or by the part after the slash if that is unambiguous. Returns NULL if a real
 * file has the same name. */
static const struct builtin *find_builtin(const char *name, const struct builtin *builtins)
{
    const struct builtin *found = NULL;
    int match_count = 0;
    if (is_existing_file(name))
        return NULL;
    for (; builtins->name; builtins++)
        if (word_equal(name, builtins->name) || word_equal(name, file_base_name(builtins->name))) {
            found = builtins;
            match_count++;
        }
    return match_count == 1 ? found : NULL;
}

static bool is_daily(const char *name)
{
    return daily_is_name(name) && !is_existing_file(name);
}

static char *read_builtin_or_file(const char *name, const struct builtin *builtins, size_t max_bytes,
                                  struct error *error)
{
    const struct builtin *builtin = find_builtin(name, builtins);
    return builtin ? mem_strdup(builtin->text) : file_read_text(name, max_bytes, error);
}

static void report_unknown_level(const char *name, struct error *error)
{
    ARRAY(const char *) names = {0};
    for (const struct builtin *level = builtin_levels; level->name; level++)
        array_push(&names, level->name);
    array_push(&names, NULL);
    if (strchr(name, '.')) /* the user meant a file, so no built-in level is suggested */
        error_write(error, name, NOWHERE, "no such file or built-in level; 'paperchase levels' lists them");
    else
        error_write(error, name, NOWHERE,
                    "no such file or built-in level; did you mean '%s'? 'paperchase levels' lists them",
                    word_nearest(name, names.items));
    array_free(&names);
}

bool library_is_built_in(const char *name)
{
    return find_builtin(name, builtin_levels) != NULL || is_daily(name);
}

char *library_text(const char *name, bool may_be_replay, struct error *error)
{
    if (is_daily(name)) {
        struct level *level = daily_level(name, error);
        char *text = level ? level_to_file_text(level, &ini_format, NULL, error) : NULL;
        level_free(level);
        return text;
    }
    bool is_replay = may_be_replay && !library_is_built_in(name);
    char *text = read_builtin_or_file(name, is_replay ? builtin_replays : builtin_levels,
                                      may_be_replay ? REPLAY_MAX_BYTES : LEVEL_MAX_BYTES, error);
    if (!text && strcmp(name, "-" /* standard input */) != 0 && !file_exists(name))
        report_unknown_level(name, error);
    return text;
}

/* A level's par, its fewest moves, is valid only for its own rules, so an override clears it. */
static bool apply_override(struct level *level, const char *assignment, struct error *error)
{
    const char *equals = strchr(assignment, '=');
    if (!equals)
        return error_at(error, "--set", NOWHERE, "'%s' has no value; write KEY=VALUE", assignment);
    char *key = text_format("%.*s", (int)(equals - assignment), assignment), *value = mem_strdup(equals + 1);
    level_set_rule(level, word_trim(key), word_trim(value));
    level->par = 0;
    level->is_par_unproved = false;
    free(key);
    free(value);
    return true;
}

bool library_override(struct level *level, const char *const *overrides, struct error *error)
{
    for (; overrides && *overrides; overrides++)
        if (!apply_override(level, *overrides, error))
            return false;
    return true;
}

bool library_check_overrides(const struct mode *mode, const char *const *overrides, struct error *error)
{
    struct level *empty_level = level_new("");
    bool ok = library_override(empty_level, overrides, error) && rules_check(mode->rules->table, empty_level, error);
    level_free(empty_level);
    return ok;
}

struct level *library_parse(const char *name, const char *text, const struct reading_options *options,
                            struct error *error)
{
    if (strlen(text) > LEVEL_MAX_BYTES) {
        error_write(error, name, NOWHERE, "too large; the limit is %zu MiB", LEVEL_MAX_BYTES / MIB);
        return NULL;
    }
    struct level *level = level_parse_as(options ? options->format : NULL, name, text, error);
    if (!level || !options || library_override(level, options->overrides, error))
        return level;
    level_free(level);
    return NULL;
}

struct level *library_level(const char *name, const struct reading_options *options, struct error *error)
{
    char *text = library_text(name, /* may_be_replay */ false, error);
    struct level *level = text ? library_parse(name, text, options, error) : NULL;
    free(text);
    return level;
}

/* A saved game holds its level but not the level's name, so levels are matched by title. */
char *library_next_level(const struct level *level, bool within_cup)
{
    file_names names = library_level_names();
    const char *next = NULL, *first = NULL;
    bool follows_current = false, has_found_source = false;
    for (int i = 0; i < names.count && !(next && has_found_source); i++) {
        struct error ignored;
        struct level *other = library_level(names.items[i], NULL, &ignored);
        if (other && strcmp(other->mode, level->mode) == 0 && (!within_cup || strcmp(other->cup, level->cup) == 0)) {
            if (!first)
                first = names.items[i];
            if (follows_current && !next)
                next = names.items[i];
            /* A resumed game's level is known only by its title, which two files may share. */
            if (strcmp(other->source, level->source) == 0) {
                has_found_source = true;
                next = NULL;
            }
            follows_current |= has_found_source || strcmp(other->title, level->title) == 0;
        }
        level_free(other);
    }
    if (!next && !within_cup)
        next = first;
    char *name = next ? mem_strdup(next) : NULL;
    file_names_free(&names);
    return name;
}

struct game *library_game(const char *name, const struct reading_options *options, struct error *error)
{
    struct level *level = library_level(name, options, error);
    return level ? game_new(level, error) : NULL;
}

bool library_parse_run(const char *name, const char *text, struct json_file *parsed, struct error *error)
{
    *parsed = (struct json_file){0};
    return move_list_recognise(text) ? move_list_parse(parsed, name, text, error)
                                     : json_file_parse(parsed, name, text, error);
}

bool library_json_file(const char *name, struct json_file *parsed, struct error *error)
{
    char *text = read_builtin_or_file(name, builtin_replays, REPLAY_MAX_BYTES, error);
    bool ok = text && library_parse_run(name, text, parsed, error);
    free(text);
    return ok;
}

struct game *library_replay(const char *name, struct error *error)
{
    struct json_file parsed;
    struct game *game = NULL;
    if (!library_json_file(name, &parsed, error))
        return NULL;
    enum verdict verdict = replay_read(&parsed, &game, error);
    json_file_free(&parsed);
    if (verdict == VERDICT_GOOD)
        return game;
    game_free(game);
    return NULL;
}
