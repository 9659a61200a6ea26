/* What the readers of other people's tracks share: walking lines, and turning their tiles into ours. */
#ifndef LEVEL_OUTSIDE_IMPORT_H
#define LEVEL_OUTSIDE_IMPORT_H

#include "level/level.h"

/* The line that a reader has come to. */
struct line_cursor {
    const char *at;
    int line;
};

/* Returns a cursor at the first line that is not empty. */
struct line_cursor line_cursor_start(const char *text);

/* Steps to the next line that is not empty. */
void line_cursor_next(struct line_cursor *cursor);

/* Steps past the line if it fits `pattern`, in which each '9' stands for a whole number that is put in `numbers`.
 * Letter case does not matter, and blanks may stand anywhere. */
bool line_cursor_match(struct line_cursor *cursor, const char *pattern, int *numbers);

/* How another program's tiles translate into ours. */
struct tile_set {
    const char *name;
    const char *their_tiles, *our_tiles; /* each of theirs becomes ours at the same index */
    char default_tile;                   /* our tile for any other character; 0 if that is an error */
    const char *guess; /* what the default tile is called, if to use it is a guess that deserves a note */
};

/* Adds the rest of the text as rows. */
bool import_rows(struct level *level, const struct tile_set *tile_set, struct line_cursor cursor, struct error *error);

/* The same, for a map whose size the header on `header_line` states. */
bool import_sized_rows(struct level *level, const struct tile_set *tile_set, struct line_cursor cursor, struct vec size,
                       int header_line, struct error *error);

/* Whether the text has no characters but these tiles and blanks at the ends of lines. */
bool import_has_only(const char *text, const char *tiles);

/* Whether nine in ten of the text's characters, line ends aside, are these tiles. */
bool import_has_mostly(const char *text, const char *tiles);

/* Fails, as reading it would, on a text that has a character that is not in the tile set. */
bool import_check_tiles(const char *source, const char *text, const struct tile_set *tile_set, struct error *error);

/* How many characters of the text are among `tiles`. */
int import_count(const char *text, const char *tiles);

#endif
