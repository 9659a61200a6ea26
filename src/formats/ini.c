/* Before iniparser runs, a pass over the lines adds what that library lacks. The pass notes the place of each key and
 * value, for messages and for ini_set; it refuses duplicate keys, of which iniparser would silently keep the last; and
 * it tidies the forms that people write and iniparser misreads: "key: value", a comment after a [section], very long
 * comments, and punctuation that belongs to a value. */
#include "formats/ini.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/word.h"
#include "formats/ini_load.h"

/* iniparser fails on a line of more than 1,022 bytes, and its time grows with the square of the number of keys. */
enum { MAX_ENTRIES = 100, MAX_KEY_LENGTH = 40, MAX_LINE_LENGTH = 1000 };

/* iniparser 4.1 has no escapes, and 4.2 has them only within quotes. So each syntax character in a value is replaced
 * before parsing by the stand-in at the same index, a byte that UTF-8 never uses, and is restored afterwards. */
static const char syntax_characters[] = "\"';#\\\v\f", stand_ins[] = "\xf8\xf9\xfa\xfb\xfc\xfd\xfe";

struct tidier {
    const char *file;
    const struct ini_schema *schema;
    ini_entries *entries;
    struct error *error;
    const char *section; /* the current section, or NULL before the first */
    const char *line;    /* the start of the current line */
    int line_number;
    struct text output; /* the text that iniparser is given */
};

#define fail(tidier, position, ...) error_at((tidier)->error, (tidier)->file, place_in(tidier, position), __VA_ARGS__)

static struct place place_in(const struct tidier *tidier, const char *position)
{
    return (struct place){tidier->line_number, (int)(position - tidier->line) + 1};
}

static bool is_blank_or_comment(const char *position)
{
    position += strspn(position, " \t");
    return !*position || strchr(";#\n", *position);
}

/* Copies the name out of a "[name]" line. Returns false if the line is not of that form. */
static bool parse_section_name(const char *line, char name[MAX_KEY_LENGTH + 1])
{
    line += strspn(line, " \t");
    if (*line != '[')
        return false;
    size_t length = strcspn(++line, "]\n");
    if (line[length] != ']' || length > MAX_KEY_LENGTH || !is_blank_or_comment(line + length + 1))
        return false;
    snprintf(name, MAX_KEY_LENGTH + 1, "%.*s", (int)length, line);
    const char *trimmed = word_trim(name);
    memmove(name, trimmed, strlen(trimmed) + 1);
    return true;
}

const char *ini_find_section(const char *text, const char *section)
{
    while (*text) {
        char name[MAX_KEY_LENGTH + 1];
        if (parse_section_name(text, name) && word_equal(name, section))
            return text;
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return NULL;
}

static bool tidy_section(struct tidier *tidier, const char *line)
{
    char name[MAX_KEY_LENGTH + 1];
    if (!parse_section_name(line, name))
        return fail(tidier, line, "a section is a name in brackets on a line of its own, such as [%s]",
                    tidier->schema->sections[0]);
    int index = word_find(name, tidier->schema->sections);
    if (index < 0)
        return word_report_unknown(tidier->error, tidier->file, place_in(tidier, line), "section", name,
                                   tidier->schema->sections);
    tidier->section = tidier->schema->sections[index];
    text_printf(&tidier->output, "[%s]\n", tidier->section);
    return true;
}

/* Whether the text from the quote at `open` to the one at `close` is several quotations, as in "Fast" and "Furious":
 * the second quote ends a word, and a third comes before `close`. A quote within a word is an apostrophe. */
static bool is_several_quotations(const char *open, const char *close)
{
    const char *second = strchr(open + 1, *open);
    bool ends_word = second > open + 1 && second[-1] != ' ' && strchr(" \t,.:!?/&+-", second[1]);
    return second < close && ends_word && strchr(second + 1, *open) < close;
}

const char *ini_closing_quote(const char *value)
{
    if (*value != '"' && *value != '\'')
        return NULL;
    const char *end = strchr(value + 1, *value);
    while (end && !is_blank_or_comment(end + 1))
        end = strchr(end + 1, *value);
    return end && !is_several_quotations(value, end) ? end : NULL;
}

/* In the first `length` bytes, replaces each character of `from` by the one at the same index in `to`. */
static void translate(char *bytes, size_t length, const char *from, const char *to)
{
    for (size_t i = 0; i < length; i++) {
        const char *found = strchr(from, bytes[i]);
        if (found)
            bytes[i] = to[found - from];
    }
}

/* Replaces the syntax characters within a value by stand-ins. The enclosing quotes and any comment are left for
 * iniparser. Returns the length of the value as it is written. */
static int protect_value(char *value, bool is_prose)
{
    const char *quote = ini_closing_quote(value);
    if (quote) {
        translate(value + 1, (size_t)(quote - value) - 1, syntax_characters, stand_ins);
        return (int)(quote - value) + 1;
    }
    size_t length = is_prose ? strlen(value) : strcspn(value, ";#");
    while (length && strchr(" \t", value[length - 1]))
        length--;
    translate(value, length, syntax_characters, stand_ins);
    return (int)length;
}

/* Checks a "key = value" line, adds it to the entries without its value, and passes it on to the output. */
static bool tidy_entry(struct tidier *tidier, char *line)
{
    char *separator = line + strcspn(line, "=:");
    if (!*separator)
        return fail(tidier, line, "expected 'key = value', a [section] or a comment");
    *separator = '\0';
    char *key = word_trim(line), *value = word_trim(separator + 1);
    word_lower(key);
    if (!*key || strlen(key) > MAX_KEY_LENGTH || key[strspn(key, "abcdefghijklmnopqrstuvwxyz0123456789_- ")])
        return fail(tidier, line, "'%.40s' is not a key; a key is a short word of letters, digits and '_'", key);
    if (!tidier->section)
        return fail(tidier, line, "'%s' stands before any section; start with [%s]", key, tidier->schema->sections[0]);
    for (int i = 0; i < tidier->entries->count; i++) {
        const struct ini_entry *earlier = &tidier->entries->items[i];
        if (strcmp(earlier->key, key) == 0 && strcmp(earlier->section, tidier->section) == 0)
            return fail(tidier, line, "'%s' is already set on line %d; keep one", key, earlier->key_place.line);
    }
    if (tidier->entries->count == MAX_ENTRIES)
        return fail(tidier, line, "too many keys; the limit is %d", MAX_ENTRIES);
    int value_length = protect_value(value, ini_is_prose(tidier->schema, tidier->section, key));
    int max_value_length = MAX_LINE_LENGTH - (int)strlen(key);
    array_push(tidier->entries, (struct ini_entry){.section = mem_strdup(tidier->section),
                                                   .key = mem_strdup(key),
                                                   .key_place = place_in(tidier, line),
                                                   .value_place = place_in(tidier, value),
                                                   .value_length = value_length});
    if (value_length > max_value_length)
        return fail(tidier, value, "the value of '%s' is too long; keep it under 900 bytes", key);
    /* A long comment is cut short, and the final ';' keeps a backslash in it from joining the next line to this. */
    text_printf(&tidier->output, "%s = %.*s ;\n", key, max_value_length, value);
    return true;
}

static bool tidy_lines(struct tidier *tidier, char *text)
{
    for (char *next; text; text = next) {
        next = strchr(text, '\n');
        if (next)
            *next++ = '\0';
        tidier->line = text;
        tidier->line_number++;
        char *line = word_trim(text);
        if (is_blank_or_comment(line))
            continue;
        bool ok = *line == '[' ? tidy_section(tidier, line) : tidy_entry(tidier, line);
        if (!ok)
            return false;
    }
    return true;
}

/* Runs iniparser on the tidied text, and fills in the value of each entry. */
static bool fetch_values(struct tidier *tidier)
{
    dictionary *values = ini_load(&tidier->output);
    if (!values)
        return error_at(tidier->error, tidier->file, NOWHERE,
                        "cannot pass it to iniparser: %s; check that TMPDIR names a writable directory",
                        strerror(errno));
    for (int i = 0; i < tidier->entries->count; i++) {
        struct ini_entry *entry = &tidier->entries->items[i];
        char *name = text_format("%s:%s", entry->section, entry->key);
        entry->value = mem_strdup(iniparser_getstring(values, name, ""));
        translate(entry->value, strlen(entry->value), stand_ins, syntax_characters);
        free(name);
    }
    iniparser_freedict(values);
    return true;
}

bool ini_is_prose(const struct ini_schema *schema, const char *section, const char *key)
{
    return word_find(key, schema->prose_keys) >= 0 ||
           (schema->prose_section && strcmp(section, schema->prose_section) == 0);
}

bool ini_read(const char *file, const char *text, const struct ini_schema *schema, ini_entries *entries,
              struct error *error)
{
    struct tidier tidier = {.file = file, .schema = schema, .entries = entries, .error = error};
    char *copy = mem_strdup(text);
    bool ok = tidy_lines(&tidier, copy) && (!entries->count || fetch_values(&tidier));
    free(copy);
    text_free(&tidier.output);
    return ok;
}

void ini_free(ini_entries *entries)
{
    for (int i = 0; i < entries->count; i++) {
        free(entries->items[i].section);
        free(entries->items[i].key);
        free(entries->items[i].value);
    }
    array_free(entries);
}
