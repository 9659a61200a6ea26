/* Writing JSON: on one line, laid out as a file, or over an old file whose comments and layout are kept. */
#include <string.h>

#include "base/mem.h"
#include "base/utf8.h"
#include "base/word.h"
#include "formats/json_file.h"

/* List items no longer than SHORT_ITEM_LENGTH share a line. */
enum { LINE_WIDTH = 100, INDENT_STEP = 2, SHORT_ITEM_LENGTH = 12 };

void json_file_dump(struct text *text, const json_t *value)
{
    char *string = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    text_add(text, string ? string : "null");
    free(string);
}

static void lay_out_list(struct text *text, const json_t *list, int indent)
{
    struct text item = {0};
    int line_start = text->length;
    text_add(text, "[");
    for (size_t i = 0; i < json_array_size(list); i++) {
        text_clear(&item);
        json_file_dump(&item, json_array_get(list, i));
        text_add(text, i ? "," : "");
        if (i == 0 || item.length > SHORT_ITEM_LENGTH || text->length - line_start + item.length > LINE_WIDTH) {
            line_start = text->length;
            text_printf(text, "\n%*s", indent + INDENT_STEP - 1, ""); /* The item brings one more space. */
        }
        text_printf(text, " %s", text_string(&item));
    }
    text_printf(text, "\n%*s]", indent, "");
    text_free(&item);
}

/* Begins a member of an object on a new line. */
static void lay_out_key(struct text *text, const char *key, int indent)
{
    json_t *string = json_string(key);
    text_printf(text, "\n%*s", indent, "");
    json_file_dump(text, string);
    text_add(text, ": ");
    json_decref(string);
}

/* Appends a value. The root object, a long object and a long list take several lines, and the rest take one. */
static void lay_out(struct text *text, json_t *value, int indent)
{
    struct text one_line = {0};
    json_file_dump(&one_line, value);
    if (json_object_size(value) && (indent == 0 || one_line.length > LINE_WIDTH)) {
        const char *key, *separator = "{";
        json_t *member;
        json_object_foreach (value, key, member) {
            text_add(text, separator);
            lay_out_key(text, key, indent + INDENT_STEP);
            lay_out(text, member, indent + INDENT_STEP);
            separator = ",";
        }
        text_printf(text, "\n%*s}", indent, "");
    } else if (json_is_array(value) && one_line.length > LINE_WIDTH / 2) {
        lay_out_list(text, value, indent);
    } else {
        text_add(text, text_string(&one_line));
    }
    text_free(&one_line);
}

char *json_file_layout(json_t *object)
{
    struct text text = {0};
    lay_out(&text, object, 0);
    text_add(&text, "\n");
    return text_take(&text);
}

json_t *json_file_string(const char *bytes)
{
    char *copy = mem_strdup(bytes);
    utf8_sanitize(copy);
    json_t *string = json_string(copy);
    free(copy);
    return string;
}

void json_file_set(json_t *object, const char *key, json_t *value)
{
    for (void *member = json_object_iter(object); member; member = json_object_iter_next(object, member))
        if (word_equal(json_object_iter_key(member), key))
            key = json_object_iter_key(member);
    json_object_set_new(object, key, value);
}

/* Walks `parsed_text`, which is `original` with its comments blanked out, and copies the same offsets of `original`. */
struct rewriter {
    const char *parsed_text, *original;
    const char *cursor, *copied_to; /* in `parsed_text`: the place reached, and the end of what `out` covers */
    struct text out;
};

static void copy_to_cursor(struct rewriter *rewriter)
{
    text_add_bytes(&rewriter->out, rewriter->original + (rewriter->copied_to - rewriter->parsed_text),
                   (size_t)(rewriter->cursor - rewriter->copied_to));
    rewriter->copied_to = rewriter->cursor;
}

/* Writes the members that `new` has and `old` lacks. They go first in the object, where no comment is in the way. */
static void add_members(struct rewriter *rewriter, json_t *old, json_t *new, int indent)
{
    const char *key;
    json_t *value;
    size_t added_count = 0;
    copy_to_cursor(rewriter);
    json_object_foreach (new, key, value)
        if (!json_object_get(old, key)) {
            lay_out_key(&rewriter->out, key, indent);
            lay_out(&rewriter->out, value, indent);
            added_count++;
            bool is_last_member = added_count == json_object_size(new); /* only if `old` is empty */
            if (!is_last_member)
                text_add(&rewriter->out, ",");
        }
}

/* Walks the old and new trees together, and replaces the text of only the smallest values that differ. */
static void rewrite(struct rewriter *rewriter, json_t *old, json_t *new, int indent)
{
    rewriter->cursor = json_file_skip_separators(rewriter->cursor);
    const char *end = json_file_skip(rewriter->cursor, old), *key;
    json_t *value;
    if (json_is_object(old) && json_is_object(new)) {
        rewriter->cursor++; /* past the '{' */
        add_members(rewriter, old, new, indent + INDENT_STEP);
        json_object_foreach (old, key, value) {
            rewriter->cursor = json_file_skip(rewriter->cursor, NULL); /* past the key */
            rewrite(rewriter, value, json_object_get(new, key), indent + INDENT_STEP);
        }
    } else if (json_array_size(old) && json_array_size(old) == json_array_size(new)) {
        rewriter->cursor++; /* past the '[' */
        for (size_t i = 0; i < json_array_size(old); i++)
            rewrite(rewriter, json_array_get(old, i), json_array_get(new, i), indent + INDENT_STEP);
    } else if (!json_equal(old, new)) {
        copy_to_cursor(rewriter);
        lay_out(&rewriter->out, new, indent);
        rewriter->copied_to = end;
    }
    rewriter->cursor = end;
}

char *json_file_rewrite(const struct json_file *parsed, const char *original, json_t *root)
{
    struct rewriter rewriter = {
        .parsed_text = parsed->text, .original = original, .cursor = parsed->text, .copied_to = parsed->text};
    rewrite(&rewriter, parsed->root, root, 0);
    rewriter.cursor += strlen(rewriter.cursor);
    copy_to_cursor(&rewriter);
    return text_take(&rewriter.out);
}
