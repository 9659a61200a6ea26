/* Words and numbers as people type them. Lists of words end with NULL. */
#ifndef BASE_WORD_H
#define BASE_WORD_H

#include <stdbool.h>

#include "base/text.h"

/* Compares without regard to ASCII letter case, in any locale. */
bool word_equal(const char *a, const char *b);
void word_lower(char *word);

/* Cuts blanks off both ends, in place, and returns the new start. */
char *word_trim(char *word);

/* The index of `word` in `words`, ignoring letter case, or -1. */
int word_find(const char *word, const char *const *words);

int word_count(const char *const *words);

/* Appends "a, b or c". */
void word_list(struct text *text, const char *const *words);

/* The one of `words` that takes the fewest edits to make `word`. */
const char *word_nearest(const char *word, const char *const *words);

/* Reports "unknown KIND 'word'", with the nearest known word and the full list. Returns false. */
bool word_report_unknown(struct error *error, const char *file, struct place place, const char *kind, const char *word,
                         const char *const *words);

/* Parses a finite number with a decimal point or a decimal comma. "1,000" is ambiguous and is refused. */
bool word_to_real(const char *word, double *value);

/* Parses a whole number from `low` to `high`. "2.0" counts as whole. */
bool word_to_int(const char *word, int low, int high, int *value);

/* Reads on, yes, true or 1 as true, and off, no, false or 0 as false. Returns false for any other word. */
bool word_to_bool(const char *word, bool *value);

/* Appends the shortest decimal that reads back as `value`. */
void word_from_real(struct text *text, double value);

#endif
