/* Reads and edits INI text as people write it. The iniparser library does the final parsing. */
#ifndef FORMATS_INI_H
#define FORMATS_INI_H

#include "base/error.h"
#include "base/mem.h"
#include "base/text.h"

struct ini_entry {
    char *section, *key; /* in lower case */
    char *value;         /* NULL if ini_read failed */
    struct place key_place, value_place;
    int value_length; /* in bytes, as it is written in the text, quotes included */
};

typedef ARRAY(struct ini_entry) ini_entries;

struct ini_schema {
    const char *const *sections;   /* both lists end with NULL */
    const char *const *prose_keys; /* keys whose values are free text, in which '#' and ';' start no comment */
    const char *prose_section;     /* a section in which every value is free text; or NULL */
};

bool ini_is_prose(const struct ini_schema *schema, const char *section, const char *key);

/* Reads the entries of UTF-8 text, in order. The caller frees them, even after a failure. `file` is for messages. */
bool ini_read(const char *file, const char *text, const struct ini_schema *schema, ini_entries *entries,
              struct error *error);
void ini_free(ini_entries *entries);

/* Sets a key in text that ini_read accepts, or removes the key's line if `value` is "". The rest of the text is kept,
 * including a comment after a replaced value. */
void ini_set(struct text *text, const struct ini_schema *schema, const char *section, const char *key,
             const char *value);

/* Returns the quote that closes a value: the first matching quote that is followed by nothing but blanks or a comment.
 * Returns NULL if the value is not quoted, or is several quotations, as in "Fast" and "Furious". */
const char *ini_closing_quote(const char *value);

/* The start of the first line that opens `section`, or NULL. */
const char *ini_find_section(const char *text, const char *section);

#endif
