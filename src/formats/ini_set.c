/* Changes one key of an INI text, which iniparser cannot do: its dump drops comments and does not quote. */
#include <string.h>

#include "base/word.h"
#include "formats/ini.h"

static int line_start(const struct text *text, int line)
{
    const char *at = text_string(text);
    while (--line > 0)
        at += strcspn(at, "\n") + 1;
    return (int)(at - text_string(text));
}

static int line_end(const struct text *text, int at)
{
    return at + (int)strcspn(text_string(text) + at, "\n");
}

/* Returns a value as it is to be written, in quotes if it would not read back without them. The caller frees it. */
static char *format_value(const char *value, bool must_quote)
{
    if (!must_quote && *value != ' ' && !ini_closing_quote(value) && value[strlen(value) - 1] != ' ')
        return mem_string(value);
    char *quoted = text_format("\"%s\"", value), *last = quoted + strlen(quoted) - 1;
    if (ini_closing_quote(quoted) != last)
        *quoted = *last = '\'';
    return quoted;
}

static void change_entry(struct text *text, const struct ini_entry *entry, const char *value, bool is_prose)
{
    int line = line_start(text, entry->key_place.line), start = line + entry->value_place.column - 1;
    const char *after = text->bytes + start + entry->value_length;
    if (!*value) {
        text_replace(text, line, line_end(text, line) + 1, "");
        return;
    }
    /* Unquoted prose would swallow a comment after it, and any other value would be cut at a comment mark within it. */
    bool has_comment = after[strspn(after, " \t")] != '\n';
    char *formatted = format_value(value, is_prose ? has_comment : strpbrk(value, ";#") != NULL);
    text_replace(text, start, start + entry->value_length, formatted);
    free(formatted);
}

/* Puts a line after the section's last key, which is on `last_line`, or after its header if that is 0. A missing
 * section is added at the end, set off by a blank line. */
static void insert_line(struct text *text, const char *section, int last_line, const char *line)
{
    const char *head = ini_find_section(text_string(text), section);
    if (head) {
        int previous = last_line ? line_start(text, last_line) : (int)(head - text->bytes);
        int at = line_end(text, previous) + 1;
        text_replace(text, at, at, line);
        return;
    }
    bool had_gap = text->length > 1 && text->bytes[text->length - 2] == '\n';
    text_printf(text, "%s[%s]\n%s%s", had_gap || !text->length ? "" : "\n", section, line, had_gap ? "\n" : "");
}

void ini_set(struct text *text, const struct ini_schema *schema, const char *section, const char *key,
             const char *value)
{
    ini_entries entries = {0};
    struct error ignored;
    const struct ini_entry *found = NULL;
    bool is_prose = word_find(key, schema->prose_keys) >= 0;
    int last_line = 0;
    if (text->length && text->bytes[text->length - 1] != '\n')
        text_add(text, "\n");
    ini_read("", text_string(text), schema, &entries, &ignored);
    array_each (const struct ini_entry, entry, &entries)
        if (strcmp(entry->section, section) == 0) {
            last_line = entry->key_place.line;
            if (word_equal(entry->key, key))
                found = entry;
        }
    if (found && (!found->value || strcmp(found->value, value) != 0)) {
        change_entry(text, found, value, is_prose);
    } else if (!found && *value) {
        char *formatted = format_value(value, !is_prose && strpbrk(value, ";#")),
             *line = text_format("%s = %s\n", key, formatted);
        insert_line(text, section, last_line, line);
        free(line);
        free(formatted);
    }
    ini_free(&entries);
}
