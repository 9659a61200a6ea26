/* A JSON file as people save it, with comments and trailing commas, and errors that point into it. */
#ifndef FORMATS_JSON_FILE_H
#define FORMATS_JSON_FILE_H

#include <jansson.h>

#include "base/error.h"
#include "base/text.h"

struct json_file {
    const char *file; /* the name, for messages; borrowed */
    char *text;       /* a copy with spaces for comments and trailing commas, so every byte keeps its offset */
    json_t *root;     /* always an object */
    int added_lines;  /* lines put first when another format was converted to JSON; places leave them out */
};

/* Whether the text starts as a JSON object does. */
bool json_file_recognise(const char *text);

/* `file` names the text in messages, and may be "" if errors are ignored. A failure leaves nothing to free. */
bool json_file_parse(struct json_file *parsed, const char *file, const char *text, struct error *error);
void json_file_free(struct json_file *parsed);

/* Returns the place of a value in the file. jansson shares one object among all occurrences of true, of false and of
 * null, so for these values the result is the first occurrence. */
struct place json_file_place(const struct json_file *parsed, const json_t *value);

/* Returns the place of the value that an object has under exactly this key, even if it is true, false or null. */
struct place json_file_member_place(const struct json_file *parsed, json_t *object, const char *key);

/* Returns the places of all the items of an array, found in one pass. The caller frees the list. */
struct place *json_file_item_places(const struct json_file *parsed, const json_t *array);

/* Like error_at, for the place of a value. */
#define json_file_error(parsed, value, error, ...) \
    error_at(error, (parsed)->file, json_file_place(parsed, value), __VA_ARGS__)

/* A member, whatever the letter case of its key; NULL if there is none. */
json_t *json_file_get(const json_t *object, const char *key);

/* Fails on a key that is not in the NULL-terminated `keys`, or that appears twice in different letter case. */
bool json_file_check_keys(const struct json_file *parsed, json_t *object, const char *const *keys, struct error *error);

/* Reads a whole number from `low` to `high`. 2.0 and the string "2" are accepted too. */
bool json_file_int(const json_t *value, int low, int high, int *number);

/* Reads a random seed, which may have 63 bits, in any of the forms that json_file_int accepts. */
bool json_file_seed(const json_t *value, uint64_t *seed);

/* Returns `cursor`, which points into a json_file's `text`, advanced past blanks, commas and colons. */
const char *json_file_skip_separators(const char *cursor);

/* Returns `cursor` advanced past separators and then past `value`, or past a key if `value` is NULL. */
const char *json_file_skip(const char *cursor, json_t *value);

/* Sets a member, whatever the letter case of its key, and takes ownership of the value. */
void json_file_set(json_t *object, const char *key, json_t *value);

/* Returns `original`, the text that was parsed, with the fewest edits that make it hold `root`. `root` must be a copy
 * of `parsed->root` in which members have been set but none removed. The caller frees the result. */
char *json_file_rewrite(const struct json_file *parsed, const char *original, json_t *root);

/* Appends `value` on one line. */
void json_file_dump(struct text *text, const json_t *value);

/* Formats an object as the text of a file: one member to a line, with short list items packed together. The caller
 * frees the result. */
char *json_file_layout(json_t *object);

/* A JSON string from any bytes: what is not printable UTF-8 becomes '?'. */
json_t *json_file_string(const char *bytes);

#endif
