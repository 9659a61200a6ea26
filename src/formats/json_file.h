/* A JSON file as people save it, with comments and trailing commas, and errors that point into it. */
#ifndef FORMATS_JSON_FILE_H
#define FORMATS_JSON_FILE_H

#include <jansson.h>

#include "base/error.h"
#include "base/text.h"

struct json_file {
    const char *file; /* borrowed */
    char *text;       /* as parsed: comments and trailing commas are blanked, so places hold */
    json_t *root;     /* always an object */
    int added_lines;  /* at the top of a `text` that was translated from another format; places leave them out */
};

/* Whether the text starts as a JSON object does. */
bool json_file_recognise(const char *text);

bool json_file_parse(struct json_file *parsed, const char *file, const char *text, struct error *error);
void json_file_free(struct json_file *parsed);

/* Where a value of the file stands. For true, false and null, which jansson shares, the first of them. */
struct place json_file_place(const struct json_file *parsed, const json_t *value);

/* Where each item of an array stands, in one pass. The caller frees the list. */
struct place *json_file_item_places(const struct json_file *parsed, const json_t *array);

#define json_file_error(parsed, value, error, ...) \
    error_at(error, (parsed)->file, json_file_place(parsed, value), __VA_ARGS__)

/* A member, whatever the letter case of its key; NULL if there is none. */
json_t *json_file_get(const json_t *object, const char *key);

/* Fails on a key that is not in the list, or that stands twice in different letter case. */
bool json_file_check_keys(const struct json_file *parsed, json_t *object, const char *const *keys, struct error *error);

/* A whole number from `low` to `high`; 2.0 is one, and so is "2" in quotes. */
bool json_file_int(const json_t *value, int low, int high, int *number);

/* The same for a seed, which may have 63 bits. */
bool json_file_seed(const json_t *value, uint64_t *seed);

/* Steps through `text` past blanks, commas and colons. */
const char *json_file_skip_separators(const char *at);

/* Steps past those and then past `value`, or past a key if `value` is NULL. */
const char *json_file_skip(const char *at, json_t *value);

/* Sets a member, whatever the letter case of its key, and takes over the value. */
void json_file_set(json_t *object, const char *key, json_t *value);

/* Returns `original`, which the file was parsed from, changed no more than it must be to hold `root`: a copy of the
 * file's own root in which members have been set. The caller frees it. */
char *json_file_rewrite(const struct json_file *parsed, const char *original, json_t *root);

/* Appends `value` on one line. */
void json_file_dump(struct text *text, const json_t *value);

/* Returns an object as a file: a member a line, and short list items packed into lines. The caller frees it. */
char *json_file_layout(json_t *object);

/* A JSON string from any bytes: what is not printable UTF-8 becomes '?'. */
json_t *json_file_string(const char *bytes);

#endif
