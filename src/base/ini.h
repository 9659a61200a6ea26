/* INI text as people write it, tidied and then read with iniparser. */
#ifndef BASE_INI_H
#define BASE_INI_H

#include "base/error.h"
#include "base/mem.h"

struct ini_entry {
    char *section, *key; /* in lower case */
    char *value;
    struct place key_place, value_place;
};

typedef ARRAY(struct ini_entry) ini_entries;

struct ini_schema {
    const char *const *sections;
    const char *const *prose_keys; /* their values run to the end of the line, through '#' and ';' */
};

/* Reads the entries in the file's order. The caller frees them, even after a failure. */
bool ini_read(const char *file, const char *text, const struct ini_schema *schema, ini_entries *entries,
              struct error *error);
void ini_free(ini_entries *entries);

/* The start of the first line that opens `section`, or NULL. */
const char *ini_find_section(const char *text, const char *section);

#endif
