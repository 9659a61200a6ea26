#include "profile/settings.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/word.h"
#include "draw/theme.h"
#include "formats/ini.h"
#include "profile/store.h"

#define MAX_FILE_BYTES MIB
#define FIELD(name) offsetof(struct settings, name)

static const char file_name[] = "settings.ini";

/* The values in [bots] are commands, in which '#' and ';' start no comment. */
static const struct ini_schema schema = {.sections = (const char *const[]){"settings", "keys", "bots", NULL},
                                         .prose_keys = (const char *const[]){NULL},
                                         .prose_section = "bots"};

/* "format" must be first, since put_changes_in_text skips row 0. Both hidden rows must precede SETTINGS_FIRST_SHOWN. */
const struct rule settings_table[] = {
    {"format", RULE_INT, FIELD(format), .default_value = "1", .low = 1, .high = SETTINGS_FORMAT},
    {"welcomed", RULE_SWITCH, FIELD(has_seen_welcome), .default_value = "off"},
    {"theme", RULE_CHOICE, FIELD(theme), .default_value = "paper", .choices = theme_names},
    {"ascii", RULE_SWITCH, FIELD(ascii), .default_value = "off"},
    {"animation", RULE_CHOICE, FIELD(animation), .default_value = "normal",
     .choices = (const char *const[]){"slow", "normal", "fast", "off", NULL}},
    {"mouse", RULE_SWITCH, FIELD(mouse), .default_value = "on"},
    {"one_key_moves", RULE_SWITCH, FIELD(one_key_moves), .default_value = "off"},
    {"turn_bell", RULE_SWITCH, FIELD(turn_bell), .default_value = "off"},
    {0},
};

double settings_animation_scale(const struct settings *settings)
{
    return (const double[]){1.8, 1, 0.5, 0}[settings->animation]; /* slow, normal, fast and off, as in the table */
}

static void reset_to_defaults(struct settings *settings)
{
    struct error ignored;
    *settings = (struct settings){0};
    rules_read(settings_table, &(struct level){0}, settings, &ignored);
    bindings_reset(&settings->bindings);
}

/* Looks for the `format` line without parsing the file, since the rest of a newer file may not parse. */
static bool has_newer_format(const char *text)
{
    for (; *text; text += strcspn(text, "\n"), text += *text == '\n') {
        text += strspn(text, " \t");
        if (strncasecmp(text, "format", strlen("format")) == 0) {
            const char *after_key = text + strlen("format"), *value = after_key + strspn(after_key, " \t=:\"'");
            return strtol(value, NULL, 10) > SETTINGS_FORMAT;
        }
    }
    return false;
}

/* Fails at the first bad line. [settings] is read as if it were the [rules] of a dummy level. */
static bool parse_strictly(struct settings *settings, const char *path, const char *text, struct error *error)
{
    ini_entries entries = {0};
    bool is_listed[ACTION_BINDABLE_COUNT] = {0}; /* by action: [keys] has a line for it */
    bot_list bots = {0};                         /* only to check them */
    struct level *dummy_level = level_new(path);
    reset_to_defaults(settings);
    bool ok = ini_read(path, text, &schema, &entries, error);
    for (int i = 0; ok && i < entries.count; i++) {
        const struct ini_entry *entry = &entries.items[i];
        if (strcmp(entry->section, "keys") == 0)
            ok = bindings_read(&settings->bindings, is_listed, path, entry, error);
        else if (strcmp(entry->section, "bots") == 0)
            ok = bot_list_add(&bots, entry->key, entry->value, path, entry->key_place, error);
        else
            level_set_rule_with_places(
                dummy_level, &(struct level_setting){entry->key, entry->value, entry->key_place, entry->value_place});
    }
    bindings_complete(&settings->bindings, is_listed);
    ok = ok && rules_read(settings_table, dummy_level, settings, error);
    level_free(dummy_level);
    bot_list_free(&bots);
    ini_free(&entries);
    return ok;
}

static void comment_out(struct text *text, int line_number)
{
    int start = 0;
    for (; line_number > 1; line_number--)
        start += (int)strcspn(text->bytes + start, "\n") + 1;
    text_replace(text, start, start, "; ");
}

/* Reads the text, turning each bad line into a comment and trying again. The error is about the first such line. */
static enum settings_status parse_skipping_bad_lines(struct settings *settings, const char *path, struct text *text,
                                                     struct error *error)
{
    enum { MAX_BAD_LINES = 100 };
    struct error later_error, *current_error = error;
    for (int bad_line_count = 0; bad_line_count <= MAX_BAD_LINES; bad_line_count++, current_error = &later_error) {
        if (parse_strictly(settings, path, text_string(text), current_error))
            return bad_line_count ? SETTINGS_PARTLY_READ : SETTINGS_READ;
        if (!current_error->place.line) /* no one line is at fault */
            break;
        comment_out(text, current_error->place.line);
    }
    reset_to_defaults(settings);
    return SETTINGS_UNREAD;
}

enum settings_status settings_parse(struct settings *settings, const char *path, struct text *text, struct error *error)
{
    reset_to_defaults(settings);
    if (!has_newer_format(text_string(text)))
        return parse_skipping_bad_lines(settings, path, text, error);
    error_write(error, path, NOWHERE, "these settings are from a newer Paperchase, and are left alone");
    return SETTINGS_UNREAD;
}

/* Reads the settings, and leaves the file's contents in `text`, ready for ini_set; `text` is empty if there is no file.
 * A line with a bad value is kept for the player to correct, unless the file is not valid INI, in which case the bad
 * lines become comments. A file that is not text is renamed as damaged. */
static enum settings_status read_file(struct settings *settings, const char *path, struct text *text,
                                      struct error *error)
{
    reset_to_defaults(settings);
    if (!file_exists(path))
        return SETTINGS_READ;
    char *original = file_read_text(path, MAX_FILE_BYTES, error);
    text_add(text, original ? original : "");
    enum settings_status status = original ? settings_parse(settings, path, text, error) : SETTINGS_UNREAD;
    ini_entries entries = {0};
    if (status == SETTINGS_PARTLY_READ && ini_read(path, original, &schema, &entries, &(struct error){0}))
        text_replace(text, 0, text->length, original); /* Restore the lines that were commented out. */
    if (!original && access(path, R_OK) == 0)          /* The file can be opened, so its contents are at fault. */
        store_set_aside(path, error);
    ini_free(&entries);
    free(original);
    return status;
}

enum settings_status settings_load(struct settings *settings, struct error *error)
{
    struct text text = {0};
    char *path = store_path(STORE_SETTINGS, file_name, error);
    reset_to_defaults(settings);
    enum settings_status status = path ? read_file(settings, path, &text, error) : SETTINGS_READ;
    text_free(&text);
    free(path);
    return status;
}

void settings_load_bots(bot_list *bots)
{
    struct error ignored;
    struct settings settings;
    struct text text = {0};
    ini_entries entries = {0};
    char *path = store_path(STORE_SETTINGS, file_name, &ignored);
    char *original = path ? file_read_text(path, MAX_FILE_BYTES, &ignored) : NULL;
    text_add(&text, original ? original : "");
    if (original && settings_parse(&settings, path, &text, &ignored) != SETTINGS_UNREAD &&
        ini_read(path, text_string(&text), &schema, &entries, &ignored))
        array_each (const struct ini_entry, entry, &entries)
            if (strcmp(entry->section, "bots") == 0)
                bot_list_add(bots, entry->key, entry->value, path, entry->key_place, &ignored);
    ini_free(&entries);
    text_free(&text);
    free(original);
    free(path);
}

const char *settings_value_text(const struct settings *settings, const struct rule *row)
{
    const char *field = (const char *)settings + row->offset;
    if (row->type == RULE_CHOICE)
        return row->choices[*(const int *)field];
    return *(const bool *)field ? "on" : "off";
}

void settings_cycle(struct settings *settings, const struct rule *row, int step)
{
    char *field = (char *)settings + row->offset;
    if (row->type == RULE_CHOICE)
        *(int *)field = int_wrap(*(int *)field + step, word_count(row->choices));
    else
        *(bool *)field = !*(bool *)field;
}

/* Puts the settings that differ from `old` into the file's text, or all of them if `old` is NULL. */
static void put_changes_in_text(struct text *text, const struct settings *settings, const struct settings *old)
{
    for (const struct rule *row = settings_table + 1; row->key; row++)
        if (!old || strcmp(settings_value_text(settings, row), settings_value_text(old, row)) != 0)
            ini_set(text, &schema, "settings", row->key, settings_value_text(settings, row));
    for (int action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        struct text keys = {0};
        bindings_format(&settings->bindings, (enum action)action, &keys);
        if (!old ||
            memcmp(settings->bindings.keys[action], old->bindings.keys[action], sizeof old->bindings.keys[action]) != 0)
            ini_set(text, &schema, "keys", bindings_names[action], text_string(&keys));
        text_free(&keys);
    }
}

bool settings_save(const struct settings *settings, const struct settings *old, struct error *error)
{
    char *path = store_path(STORE_SETTINGS, file_name, error);
    struct text text = {0};
    struct settings on_disk;
    bool ok = path && file_make_parents(path, error);
    int lock = ok ? file_lock(path) : -1;
    ok = ok && read_file(&on_disk, path, &text, error) != SETTINGS_UNREAD;
    if (ok) {
        bool is_new_file = !text.length;
        if (is_new_file)
            text_printf(&text, "[settings]\nformat = %d\n", SETTINGS_FORMAT);
        put_changes_in_text(&text, settings, is_new_file ? NULL : old);
        ok = file_write(path, text_string(&text), error);
    }
    file_unlock(lock);
    text_free(&text);
    free(path);
    return ok;
}

const char *settings_default_player_name(void)
{
    const char *name = getenv("USER");
    return name && *name ? name : "Player";
}
