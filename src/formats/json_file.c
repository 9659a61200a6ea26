/* Reads JSON with jansson, and adds what it lacks: comments, trailing commas, limits on size, keys in any letter case,
 * and the place (line and column) of each value. json_file_write.c has the functions that write JSON. */
#include "formats/json_file.h"

#include <math.h>
#include <string.h>

#include "base/mem.h"
#include "base/word.h"

/* jansson spends up to 100 bytes on a value, so a file of nothing but "[]," could fill the memory. */
enum { MAX_VALUES = 1500000, MAX_DEPTH = 16, MAX_STRING_MIB = 16, MAX_TOP_KEYS = 100 };

static const char blanks[] = " \t\n";

/* Returns the length of the comment that opens at `cursor`, or 0 if there is none or it is never closed. */
static size_t comment_length(const char *cursor)
{
    if (cursor[0] == '/' && cursor[1] == '/')
        return strcspn(cursor, "\n");
    const char *end = cursor[0] == '/' && cursor[1] == '*' ? strstr(cursor + 2, "*/") : NULL;
    return end ? (size_t)(end + 2 - cursor) : 0;
}

/* Returns the length of the string that opens at `cursor`, with both its quotes. */
static size_t string_length(const char *cursor)
{
    size_t length = 1;
    while (cursor[length] && cursor[length] != '"')
        length += cursor[length] == '\\' && cursor[length + 1] ? 2 : 1;
    return length + (cursor[length] == '"');
}

/* Columns count characters, so the continuation bytes of UTF-8, 10xxxxxx, are left out. */
static struct place advance_place(struct place place, const char *from, const char *to)
{
    for (; from < to; from++)
        if (*from == '\n')
            place = (struct place){place.line + 1, 1};
        else if ((*from & 0xc0) != 0x80)
            place.column++;
    return place;
}

static struct place place_of(const struct json_file *parsed, const char *cursor)
{
    return advance_place((struct place){1 - parsed->added_lines, 1}, parsed->text, cursor);
}

bool json_file_recognise(const char *text)
{
    while (comment_length(text) || strspn(text, blanks))
        text += comment_length(text) ? comment_length(text) : strspn(text, blanks);
    return *text == '{';
}

/* Overwrites comments and trailing commas with spaces, so that every other byte keeps its place. */
static bool blank_comments_and_check_limits(struct json_file *parsed, struct error *error)
{
    char *pending_comma = NULL; /* the previous token, if that was a comma */
    int depth = 0, weighted_value_count = 0;
    for (char *cursor = parsed->text; *cursor;) {
        size_t comment_bytes = comment_length(cursor);
        for (size_t i = 0; i < comment_bytes; i++, cursor++)
            *cursor = *cursor == '\n' ? '\n' : ' ';
        cursor += strspn(cursor, blanks);
        if (!*cursor || comment_length(cursor))
            continue;
        bool is_opening = *cursor == '[' || *cursor == '{', is_closing = *cursor == ']' || *cursor == '}';
        if (is_closing && pending_comma)
            *pending_comma = ' ';
        pending_comma = *cursor == ',' ? cursor : NULL;
        depth += is_opening - is_closing;
        /* A container or a key costs jansson about twice the memory of a plain value. */
        weighted_value_count += (*cursor == ',') + 2 * is_opening + 2 * (*cursor == ':');
        if (depth > MAX_DEPTH)
            return error_at(error, parsed->file, place_of(parsed, cursor), "nested too deeply; the limit is %d levels",
                            MAX_DEPTH);
        if (weighted_value_count > MAX_VALUES)
            return error_at(error, parsed->file, place_of(parsed, cursor), "too many values; the limit is %d",
                            MAX_VALUES);
        size_t length = *cursor == '"' ? string_length(cursor) : 1;
        if (length > MAX_STRING_MIB * MIB)
            return error_at(error, parsed->file, place_of(parsed, cursor),
                            "the string is too long; the limit is %d MiB", MAX_STRING_MIB);
        if (cursor[0] == '/' && cursor[1] == '*') /* every closed comment has been blanked by now */
            return error_at(error, parsed->file, place_of(parsed, cursor), "this comment never ends; close it with */");
        cursor += length;
    }
    return true;
}

/* Rejects top-level keys that differ only in letter case: json_file_get would find only the first of them. */
static bool check_top_level_keys(const struct json_file *parsed, struct error *error)
{
    const char *key;
    json_t *value;
    if (json_object_size(parsed->root) > MAX_TOP_KEYS)
        return json_file_error(parsed, parsed->root, error, "too many keys; the limit is %d", MAX_TOP_KEYS);
    json_object_foreach (parsed->root, key, value)
        if (json_file_get(parsed->root, key) != value)
            return error_at(error, parsed->file, json_file_member_place(parsed, parsed->root, key),
                            "'%.40s' is given twice; keep one", key);
    return true;
}

/* Returns jansson's message for an error, or a plainer one if jansson's mentions its flags or character codes. */
static const char *syntax_error_cause(const json_error_t *json_error)
{
    enum json_error_code code = json_error_code(json_error);
    if (code == json_error_null_character || code == json_error_null_byte_in_key)
        return "this string holds \\u0000, a NUL character, which text cannot contain; take it out";
    if (strstr(json_error->text, "control character 0x") == json_error->text)
        return "this string holds a tab or another control character; take it out";
    return json_error->text;
}

static bool parse(struct json_file *parsed, struct error *error)
{
    if (!json_file_recognise(parsed->text))
        return error_at(error, parsed->file, ((struct place){1, 1}), "%s",
                        *parsed->text ? "this is not JSON; it should start with '{'" : "the file is empty");
    if (!blank_comments_and_check_limits(parsed, error))
        return false;
    json_error_t json_error;
    parsed->root = json_loads(parsed->text, JSON_REJECT_DUPLICATES, &json_error);
    if (!parsed->root)
        return error_at(error, parsed->file, ((struct place){json_error.line, json_error.column}), "bad JSON: %s",
                        syntax_error_cause(&json_error));
    return check_top_level_keys(parsed, error);
}

bool json_file_parse(struct json_file *parsed, const char *file, const char *text, struct error *error)
{
    *parsed = (struct json_file){.file = file, .text = mem_strdup(text)};
    if (parse(parsed, error))
        return true;
    json_file_free(parsed);
    return false;
}

void json_file_free(struct json_file *parsed)
{
    json_decref(parsed->root);
    free(parsed->text);
    *parsed = (struct json_file){0};
}

const char *json_file_skip_separators(const char *cursor)
{
    return cursor + strspn(cursor, " \t\n,:");
}

static const char *skip_token(const char *cursor)
{
    if (*cursor == '"')
        return cursor + string_length(cursor);
    return cursor + (strchr("[]{}", *cursor) ? 1 : strcspn(cursor, " \t\n,]}"));
}

/* Walks the text of `value` in step with its tree, which jansson keeps in the text's order. Returns true with `*cursor`
 * on `target`, or false with `*cursor` just past `value`. A NULL `target` simply skips the value. */
static bool seek_value(const char **cursor, json_t *value, const json_t *target)
{
    *cursor = json_file_skip_separators(*cursor);
    if (target && value == target)
        return true;
    *cursor = skip_token(*cursor); /* a plain value, or an opening bracket */
    for (size_t i = 0; i < json_array_size(value); i++)
        if (seek_value(cursor, json_array_get(value, i), target))
            return true;
    for (void *member = json_object_iter(value); member; member = json_object_iter_next(value, member)) {
        *cursor = skip_token(json_file_skip_separators(*cursor)); /* the key */
        if (seek_value(cursor, json_object_iter_value(member), target))
            return true;
    }
    if (json_is_object(value) || json_is_array(value))
        *cursor = skip_token(json_file_skip_separators(*cursor)); /* the closing bracket */
    return false;
}

const char *json_file_skip(const char *cursor, json_t *value)
{
    seek_value(&cursor, value, NULL);
    return cursor;
}

struct place json_file_place(const struct json_file *parsed, const json_t *value)
{
    const char *cursor = parsed->text;
    return value && seek_value(&cursor, parsed->root, value) ? place_of(parsed, cursor) : (struct place){1, 1};
}

struct place json_file_member_place(const struct json_file *parsed, json_t *object, const char *key)
{
    const char *cursor = parsed->text, *name;
    json_t *value;
    seek_value(&cursor, parsed->root, object);
    cursor++; /* past the '{' */
    json_object_foreach (object, name, value) {
        cursor = json_file_skip(cursor, NULL); /* the key */
        if (strcmp(name, key) == 0)
            break;
        cursor = json_file_skip(cursor, value);
    }
    return place_of(parsed, json_file_skip_separators(cursor));
}

struct place *json_file_item_places(const struct json_file *parsed, const json_t *array)
{
    struct place *places = mem_zeroed(json_array_size(array), sizeof *places);
    struct place place = place_of(parsed, parsed->text);
    const char *cursor = parsed->text, *counted_to = cursor; /* `place` is the place of `counted_to` */
    seek_value(&cursor, parsed->root, array);
    cursor++; /* past the '[' */
    for (size_t i = 0; i < json_array_size(array); i++) {
        cursor = json_file_skip_separators(cursor);
        places[i] = place = advance_place(place, counted_to, cursor);
        counted_to = cursor;
        cursor = json_file_skip(cursor, json_array_get(array, i));
    }
    return places;
}

json_t *json_file_get(const json_t *object, const char *key)
{
    const char *name;
    json_t *value;
    json_object_foreach ((json_t *)object, name, value)
        if (word_equal(name, key))
            return value;
    return NULL;
}

bool json_file_check_keys(const struct json_file *parsed, json_t *object, const char *const *keys, struct error *error)
{
    const char *key;
    json_t *value;
    uint64_t seen_keys = 0; /* a bit for each of `keys` */
    json_object_foreach (object, key, value) {
        int index = word_find(key, keys);
        if (index < 0)
            return word_report_unknown(error, parsed->file, json_file_member_place(parsed, object, key), "key", key,
                                       keys);
        if (seen_keys >> index & 1)
            return error_at(error, parsed->file, json_file_member_place(parsed, object, key),
                            "'%s' is given twice; keep one", keys[index]);
        seen_keys |= (uint64_t)1 << index;
    }
    return true;
}

bool json_file_int(const json_t *value, int low, int high, int *number)
{
    if (json_is_string(value))
        return word_to_int(json_string_value(value), low, high, number);
    double real = json_number_value(value);
    if (!json_is_number(value) || real < low || real > high || real != floor(real))
        return false;
    *number = (int)real;
    return true;
}

/* A real number is accepted only up to 2^53, beyond which a double cannot hold every whole number. */
static bool read_seed(const json_t *value, uint64_t *seed)
{
    double real = json_real_value(value);
    bool is_whole_real = json_is_real(value) && real >= 0 && real <= 0x1p53 && real == floor(real);
    *seed = is_whole_real ? (uint64_t)real : (uint64_t)json_integer_value(value);
    return is_whole_real || json_is_integer(value);
}

bool json_file_seed(const json_t *value, uint64_t *seed)
{
    json_t *unquoted = json_is_string(value) ? json_loads(json_string_value(value), JSON_DECODE_ANY, NULL) : NULL;
    bool ok = read_seed(unquoted ? unquoted : value, seed);
    json_decref(unquoted);
    return ok;
}
