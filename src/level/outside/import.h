/* What the readers of other people's tracks share: walking lines, and turning their tiles into ours. */
#ifndef LEVEL_OUTSIDE_IMPORT_H
#define LEVEL_OUTSIDE_IMPORT_H

#include "level/level.h"

/* The line that a reader has come to. */
struct reading {
    const char *at;
    int line;
};

/* At the first line that is not empty. */
struct reading reading_start(const char *text);

/* Steps to the next line that is not empty. */
void reading_next(struct reading *reading);

/* Steps past the line if it fits `shape`, in which '9' stands for a whole number, letter case does not matter, and
 * blanks may stand anywhere. */
bool reading_take(struct reading *reading, const char *shape, int *numbers);

struct dialect {
    const char *name;
    const char *theirs, *ours; /* tile for tile */
    char otherwise;            /* our tile for any other character; 0 if that is an error */
};

/* Adds the rest of the text as rows. */
bool import_rows(struct level *level, const struct dialect *dialect, struct reading reading, struct error *error);

/* The same, for a map whose size the header on `header_line` states. */
bool import_sized_rows(struct level *level, const struct dialect *dialect, struct reading reading, struct vec size,
                       int header_line, struct error *error);

/* Whether the text has no characters but these tiles and blanks at the ends of lines. */
bool import_has_only(const char *text, const char *tiles);

/* How many characters of the text are among `tiles`. */
int import_count(const char *text, const char *tiles);

#endif
