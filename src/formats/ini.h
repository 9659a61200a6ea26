/* INI text as people write it, tidied and then read with iniparser. */
#ifndef FORMATS_INI_H
#define FORMATS_INI_H

#include "base/error.h"
#include "base/mem.h"
#include "base/text.h"

struct ini_entry {
    char *section, *key; /* in lower case */
    char *value;
    struct place key_place, value_place;
    int value_length; /* in the text, quotes included */
};

typedef ARRAY(struct ini_entry) ini_entries;

struct ini_schema {
    const char *const *sections;
    const char *const *prose_keys; /* their values run to the end of the line, through '#' and ';' */
    const char *prose_section;     /* in which all values do; or NULL */
};

/* Reads the entries of UTF-8 text, in the file's order. The caller frees them, even after a failure. */
bool ini_read(const char *file, const char *text, const struct ini_schema *schema, ini_entries *entries,
              struct error *error);
void ini_free(ini_entries *entries);

/* Gives a key a value, or with "" takes its line out, in text that ini_read accepts. All else stays as it is, a comment
 * after the old value too. */
void ini_set(struct text *text, const struct ini_schema *schema, const char *section, const char *key,
             const char *value);

/* Returns the quote that closes a value, which is the first of its kind that only a comment follows. Returns NULL if
 * the value is not in quotes, or only begins and ends with quotations of its own. */
const char *ini_closing_quote(const char *value);

/* The start of the first line that opens `section`, or NULL. */
const char *ini_find_section(const char *text, const char *section);

#endif
