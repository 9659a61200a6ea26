/* A JSON file as people save it, with comments and trailing commas, and errors that point into it. */
#ifndef BASE_DOCUMENT_H
#define BASE_DOCUMENT_H

#include <jansson.h>

#include "base/error.h"
#include "base/text.h"

struct document {
    const char *file; /* borrowed */
    char *text;       /* as parsed: comments and trailing commas are blanked, so places hold */
    json_t *root;     /* always an object */
};

/* Whether the text starts as a JSON object does. */
bool document_recognise(const char *text);

bool document_parse(struct document *document, const char *file, const char *text, struct error *error);
void document_free(struct document *document);

/* Where a value of the document stands. For true, false and null, which jansson shares, the first of them. */
struct place document_place(const struct document *document, const json_t *value);

/* Where each item of an array stands, in one pass. The caller frees the list. */
struct place *document_item_places(const struct document *document, const json_t *array);

#define document_error(document, value, error, ...) \
    error_at(error, (document)->file, document_place(document, value), __VA_ARGS__)

/* A member, whatever the letter case of its key; NULL if there is none. */
json_t *document_get(const json_t *object, const char *key);

/* Fails on a key that is not in the list, or that stands twice in different letter case. */
bool document_check_keys(const struct document *document, json_t *object, const char *const *keys, struct error *error);

/* A whole number from `low` to `high`; 2.0 is one. */
bool document_int(const json_t *value, int low, int high, int *number);

/* The same for a seed, which may have 63 bits. */
bool document_seed(const json_t *value, uint64_t *seed);

/* For walking `text`: past blanks, commas and colons; and past those and a value, or with NULL a key. */
const char *document_skip_marks(const char *at);
const char *document_skip(const char *at, json_t *value);

/* Sets a member, whatever the letter case of its key, and takes over the value. */
void document_set(json_t *object, const char *key, json_t *value);

/* Returns `original`, which the document was parsed from, changed no more than it must be to hold `root`: a copy of the
 * document's own in which members have been set. The caller frees it. */
char *document_rewrite(const struct document *document, const char *original, json_t *root);

/* Appends `value` on one line. */
void document_dump(struct text *text, const json_t *value);

/* Returns an object as a file: a member a line, and short list items packed into lines. The caller frees it. */
char *document_layout(json_t *object);

/* A JSON string from any bytes: what is not printable UTF-8 becomes '?'. */
json_t *document_string(const char *bytes);

#endif
