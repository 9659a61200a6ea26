/* Helpers shared by the readers of other programs' maps: stepping through lines, and translating tiles into ours. */
#ifndef LEVEL_IMPORT_IMPORT_H
#define LEVEL_IMPORT_IMPORT_H

#include "level/level.h"

/* The line that a reader has come to. */
struct line_cursor {
    const char *text; /* from the start of the line to the end of the file */
    int line_number;
};

/* Returns a cursor at the first line that is not empty. */
struct line_cursor line_cursor_start(const char *text);

/* Steps to the next line that is not empty. */
void line_cursor_next(struct line_cursor *cursor);

/* Steps past the line if it fits `pattern`, and returns whether it did. Each '9' in the pattern stands for a whole
 * number, stored in `numbers`. The pattern is in lower case; the line may be in any case, with blanks anywhere. */
bool line_cursor_match(struct line_cursor *cursor, const char *pattern, int *numbers);

/* How another program's tiles translate into ours. */
struct tile_set {
    const char *name;                    /* of the format, for messages */
    const char *their_tiles, *our_tiles; /* each of theirs becomes ours at the same index */
    char default_tile;                   /* our tile for any other character; 0 if that is an error */
    const char *default_tile_name;       /* if not NULL, each use of the default tile is noted as a guess */
};

/* Translates the rest of the text, and adds each line as a row of the level's map. */
bool import_rows(struct level *level, const struct tile_set *tile_set, struct line_cursor cursor, struct error *error);

/* Like import_rows, for a map whose size the header on `header_line` states. */
bool import_sized_rows(struct level *level, const struct tile_set *tile_set, struct line_cursor cursor, struct vec size,
                       int header_line, struct error *error);

/* Whether the text has no characters but these tiles and blanks at the ends of lines. */
bool import_has_only(const char *text, const char *tiles);

/* Whether at least nine in ten of the text's characters, line ends aside, are these tiles. */
bool import_has_mostly(const char *text, const char *tiles);

/* Does a trial import of the text, and fails with the same error as import_rows, such as for an unknown tile. */
bool import_check_tiles(const char *source, const char *text, const struct tile_set *tile_set, struct error *error);

/* How many characters of the text are among `tiles`. */
int import_count_tiles(const char *text, const char *tiles);

#endif
