/* iniparser cuts values at '#' and ';', joins lines at a backslash, lets the last duplicate win, knows no line
 * numbers, and treats quotes differently from version to version. So it is only ever shown plain "key = value" lines
 * in which every awkward byte is written as %XX, and the places are noted on the way. */
#include "formats/ini.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifdef HAVE_INIPARSER_INIPARSER_H
#include <iniparser/iniparser.h>
#else
#include <iniparser.h>
#endif

#include "base/text.h"
#include "base/word.h"

enum { MAX_ENTRIES = 100, MAX_KEY = 40, MAX_LINE = 1000 };

struct tidier {
    const char *file;
    const struct ini_schema *schema;
    ini_entries *entries;
    struct error *error;
    const char *section;
    const char *line; /* the one being read */
    int line_number;
    struct text tidy;
};

#define fail(tidier, at, ...) error_at((tidier)->error, (tidier)->file, place_in(tidier, at), __VA_ARGS__)

static struct place place_in(const struct tidier *tidier, const char *at)
{
    return (struct place){tidier->line_number, (int)(at - tidier->line) + 1};
}

static bool only_comment(const char *at)
{
    at += strspn(at, " \t");
    return !*at || strchr(";#\n", *at);
}

/* Copies the name out of a "[name]" line. */
static bool section_name(const char *line, char name[MAX_KEY + 1])
{
    line += strspn(line, " \t");
    if (*line != '[')
        return false;
    size_t length = strcspn(++line, "]\n");
    if (line[length] != ']' || length > MAX_KEY || !only_comment(line + length + 1))
        return false;
    snprintf(name, MAX_KEY + 1, "%.*s", (int)length, line);
    const char *trimmed = word_trim(name);
    memmove(name, trimmed, strlen(trimmed) + 1);
    return true;
}

const char *ini_find_section(const char *text, const char *section)
{
    while (*text) {
        char name[MAX_KEY + 1];
        if (section_name(text, name) && word_equal(name, section))
            return text;
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return NULL;
}

static bool tidy_section(struct tidier *tidier, const char *line)
{
    char name[MAX_KEY + 1];
    if (!section_name(line, name))
        return fail(tidier, line, "a section is a name in brackets on a line of its own, such as [%s]",
                    tidier->schema->sections[0]);
    int index = word_find(name, tidier->schema->sections);
    if (index < 0)
        return word_unknown(tidier->error, tidier->file, place_in(tidier, line), "section", name,
                            tidier->schema->sections);
    tidier->section = tidier->schema->sections[index];
    return true;
}

/* Takes off quotes, and a comment where the value can have one. */
static char *bare_value(char *value, bool prose)
{
    if (*value == '"' || *value == '\'')
        for (char *end = strchr(value + 1, *value); end; end = strchr(end + 1, *value))
            if (only_comment(end + 1)) {
                *end = '\0';
                return value + 1;
            }
    if (!prose)
        value[strcspn(value, ";#")] = '\0';
    return word_trim(value);
}

static void escape(struct text *text, const char *value)
{
    for (const char *at = value; *at; at++) {
        bool outer_blank = *at == ' ' && (at == value || !at[1]);
        if (outer_blank || strchr("\"';#\\%[]\t\v\f", *at))
            text_printf(text, "%%%02x", (unsigned)*at);
        else
            text_add_bytes(text, at, 1);
    }
}

static bool tidy_entry(struct tidier *tidier, char *line)
{
    char *mark = line + strcspn(line, "=:");
    if (!*mark)
        return fail(tidier, line, "expected 'key = value', a [section] or a comment");
    *mark = '\0';
    char *key = word_trim(line), *value = word_trim(mark + 1);
    word_lower(key);
    if (!*key || strlen(key) > MAX_KEY || key[strspn(key, "abcdefghijklmnopqrstuvwxyz0123456789_- ")])
        return fail(tidier, line, "'%.40s' is not a key; a key is a short word of letters, digits and '_'", key);
    if (!tidier->section)
        return fail(tidier, line, "'%s' stands before any section; start with [%s]", key, tidier->schema->sections[0]);
    for (int i = 0; i < tidier->entries->count; i++) {
        const struct ini_entry *old = &tidier->entries->items[i];
        if (strcmp(old->key, key) == 0 && strcmp(old->section, tidier->section) == 0)
            return fail(tidier, line, "'%s' is already set on line %d; keep one", key, old->key_place.line);
    }
    if (tidier->entries->count == MAX_ENTRIES)
        return fail(tidier, line, "too many keys; the limit is %d", MAX_ENTRIES);
    bool may_be_quoted = *value == '"' || *value == '\'';
    const char *bare = bare_value(value, word_find(key, tidier->schema->prose_keys) >= 0);
    int length = (int)strlen(bare) + (may_be_quoted && bare != value ? 2 : 0);
    array_push(tidier->entries, (struct ini_entry){mem_string(tidier->section), mem_string(key), NULL,
                                                   place_in(tidier, line), place_in(tidier, value), length});
    int start = tidier->tidy.length;
    text_printf(&tidier->tidy, "[%s]\n%s = ", tidier->section, key);
    escape(&tidier->tidy, bare);
    text_add(&tidier->tidy, "\n");
    return tidier->tidy.length - start <= MAX_LINE ||
           fail(tidier, value, "the value of '%s' is too long; keep it under 900 bytes", key);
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
        if (!only_comment(line) && !(*line == '[' ? tidy_section(tidier, line) : tidy_entry(tidier, line)))
            return false;
    }
    return true;
}

/* iniparser 4.1 reads only from a path. A pipe gives it one without needing a disk. */
static dictionary *load(const struct text *text)
{
    int ends[2];
    if (pipe(ends) != 0)
        return NULL;
    bool sent = fcntl(ends[1], F_SETFL, O_NONBLOCK) == 0 &&
                write(ends[1], text_string(text), (size_t)text->length) == text->length;
    close(ends[1]);
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", ends[0]);
    errno = sent ? 0 : EFBIG;
    dictionary *values = sent ? iniparser_load(path) : NULL;
    close(ends[0]);
    return values;
}

static bool fetch_values(struct tidier *tidier)
{
    dictionary *values = load(&tidier->tidy);
    if (!values)
        return error_at(tidier->error, tidier->file, NOWHERE, "cannot pass it to iniparser: %s", strerror(errno));
    for (int i = 0; i < tidier->entries->count; i++) {
        struct ini_entry *entry = &tidier->entries->items[i];
        char *name = text_format("%s:%s", entry->section, entry->key);
        entry->value = text_unescape(iniparser_getstring(values, name, ""));
        free(name);
    }
    iniparser_freedict(values);
    return true;
}

bool ini_read(const char *file, const char *text, const struct ini_schema *schema, ini_entries *entries,
              struct error *error)
{
    struct tidier tidier = {.file = file, .schema = schema, .entries = entries, .error = error};
    char *copy = mem_string(text);
    bool read = tidy_lines(&tidier, copy) && (!entries->count || fetch_values(&tidier));
    free(copy);
    text_free(&tidier.tidy);
    return read;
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
