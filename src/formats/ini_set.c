/* Changes one key of an INI text, which iniparser cannot do: its dump drops comments and does not quote. */
#include <string.h>

#include "base/word.h"
#include "formats/ini.h"

static int line_start_offset(const struct text *text, int line_number)
{
    const char *cursor = text_string(text);
    while (--line_number > 0)
        cursor += strcspn(cursor, "\n") + 1;
    return (int)(cursor - text_string(text));
}

/* Returns the offset just past the newline that ends the line at `offset`. */
static int next_line_offset(const struct text *text, int offset)
{
    return offset + (int)strcspn(text_string(text) + offset, "\n") + 1;
}

/* Returns a value as it is to be written, in quotes if it would not read back without them. The caller frees it. */
static char *format_value(const char *value, bool must_quote)
{
    if (!must_quote && *value != ' ' && !ini_closing_quote(value) && value[strlen(value) - 1] != ' ')
        return mem_strdup(value);
    char *quoted = text_format("\"%s\"", value), *last_quote = quoted + strlen(quoted) - 1;
    if (ini_closing_quote(quoted) != last_quote) /* A double quote within the value would end it early. */
        *quoted = *last_quote = '\'';
    return quoted;
}

/* Replaces the entry's value, or deletes its line if `value` is "". */
static void change_entry(struct text *text, const struct ini_entry *entry, const char *value, bool is_prose)
{
    int line_offset = line_start_offset(text, entry->key_place.line);
    int value_offset = line_offset + entry->value_place.column - 1; /* Columns count from 1. */
    const char *after_value = text->bytes + value_offset + entry->value_length;
    if (!*value) {
        text_replace(text, line_offset, next_line_offset(text, line_offset), "");
        return;
    }
    /* Unquoted prose (free text) would swallow a comment after it. Any other value would be cut at a ';' or '#'. */
    bool has_comment = after_value[strspn(after_value, " \t")] != '\n';
    char *formatted = format_value(value, is_prose ? has_comment : strpbrk(value, ";#") != NULL);
    text_replace(text, value_offset, value_offset + entry->value_length, formatted);
    free(formatted);
}

/* Inserts a line after the section's last key, or after its header if it has no keys (`last_key_line` is 0).
 * A missing section is added at the end, set off by a blank line. */
static void insert_line(struct text *text, const char *section, int last_key_line, const char *line)
{
    const char *header = ini_find_section(text_string(text), section);
    if (header) {
        int previous_line_offset = last_key_line ? line_start_offset(text, last_key_line) : (int)(header - text->bytes);
        int offset = next_line_offset(text, previous_line_offset);
        text_replace(text, offset, offset, line);
        return;
    }
    /* ini_set has ended the text with a newline. A text that ended with a blank line gets one after the section too. */
    bool ends_with_blank_line = text->length > 1 && text->bytes[text->length - 2] == '\n';
    text_printf(text, "%s[%s]\n%s%s", ends_with_blank_line || !text->length ? "" : "\n", section, line,
                ends_with_blank_line ? "\n" : "");
}

void ini_set(struct text *text, const struct ini_schema *schema, const char *section, const char *key,
             const char *value)
{
    ini_entries entries = {0};
    struct error ignored;
    const struct ini_entry *found = NULL;
    bool is_prose = ini_is_prose(schema, section, key);
    int last_key_line = 0;
    if (text->length && text->bytes[text->length - 1] != '\n')
        text_add(text, "\n");
    ini_read("", text_string(text), schema, &entries, &ignored);
    array_each (const struct ini_entry, entry, &entries)
        if (strcmp(entry->section, section) == 0) {
            last_key_line = entry->key_place.line;
            if (word_equal(entry->key, key))
                found = entry;
        }
    if (found && (!found->value || strcmp(found->value, value) != 0)) {
        change_entry(text, found, value, is_prose);
    } else if (!found && *value) {
        char *formatted = format_value(value, !is_prose && strpbrk(value, ";#"));
        char *line = text_format("%s = %s\n", key, formatted);
        insert_line(text, section, last_key_line, line);
        free(line);
        free(formatted);
    }
    ini_free(&entries);
}
