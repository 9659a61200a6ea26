/* A level as it was written: its heading (the [level] section), rule settings and map rows, each with its *place*, or
 * line and column, in the file. What the settings and tiles mean is the business of its mode (its kind of game). */
#ifndef LEVEL_LEVEL_H
#define LEVEL_LEVEL_H

#include "base/error.h"
#include "base/grid.h"
#include "base/mem.h"

enum { LEVEL_FORMAT = 1 }; /* the version of the file format, as the "format" key gives it */

#define LEVEL_MAX_BYTES (8 * MIB)
#define LEVEL_DEFAULT_MODE "race"
#define LEVEL_NO_TITLE "Untitled"

struct level_setting {
    char *key, *value;
    struct place key_place, value_place; /* NOWHERE if it did not come from the file */
};

struct level_row {
    char *tiles;
    struct place place; /* of its first tile */
};

/* A note of what a reader had to guess, such as the meaning of a tile that its format does not define. */
struct level_guess {
    struct place place; /* where the guess was first needed */
    char text[200];
};

struct level {
    char *source;                       /* the path or built-in name, for messages */
    char *mode, *title, *author, *hint; /* never NULL, and safe to print */
    char *cup;                          /* the series of levels that this one belongs to, or ""; safe to print */
    const char *source_format;          /* the name of the format that it was read from, or NULL */
    struct place mode_place, par_place;
    int par;              /* the fewest moves that solve the level; 0 if not stated */
    bool is_par_unproved; /* par is only the best known */
    bool is_lesson;       /* the game explains itself as it is played */
    ARRAY(struct level_setting) rules;
    ARRAY(struct level_row) rows;
    ARRAY(struct level_guess) guesses; /* no two have the same text */
};

/* The keys of the heading, ending with NULL. */
extern const char *const level_heading_keys[];

struct level *level_new(const char *source);
/* The copy has no `source_format`, because it may be changed and so no longer be what the file holds. */
struct level *level_copy(const struct level *level);
void level_free(struct level *level);

/* Returns "par", or "best known" if the par is unproved. */
const char *level_par_name(const struct level *level);

/* Sets a key of the heading. Fails on an unknown key or a bad value. */
bool level_parse_heading(struct level *level, const struct level_setting *setting, struct error *error);

/* Like level_parse_heading, for a value that is known to be valid. */
void level_set_heading(struct level *level, const char *key, const char *value);

/* Returns the value of one of level_heading_keys as a file would have it, or "" if not set. The caller frees it. */
char *level_format_heading_value(const struct level *level, const char *key);

/* Returns the name of the first part in which two levels differ, or NULL if they are the same. */
const char *level_difference(const struct level *a, const struct level *b);
bool level_has_same_rules(const struct level *a, const struct level *b);
bool level_has_same_map(const struct level *a, const struct level *b);

/* Both setters add a rule or replace its value. level_find_rule may return NULL. */
void level_set_rule_with_places(struct level *level, const struct level_setting *setting);
void level_set_rule(struct level *level, const char *key, const char *value);
const struct level_setting *level_find_rule(const struct level *level, const char *key);

/* The value of a rule, or "" if the level does not set it. */
const char *level_rule(const struct level *level, const char *key);

/* Returns the source to name in an error about a setting: the level's file, or else the command line's "--set". */
const char *level_setting_source(const struct level *level, const struct level_setting *setting);

/* Like error_at, for the place where a rule was given its value. Returns false. */
bool level_rule_error(const struct level *level, const char *key, struct error *error, const char *format, ...)
    PRINTF_LIKE(4);

/* Adds a row without its trailing blanks. Blank rows before the map are dropped, and those after by level_trim_map. */
bool level_add_row(struct level *level, const char *tiles, size_t length, struct place place, struct error *error);

/* Adds a note to the guesses, unless it is a duplicate or the list is full. */
void level_note_guess(struct level *level, struct place place, const char *format, ...) PRINTF_LIKE(3);

/* Drops the blank rows after the map. */
void level_trim_map(struct level *level);

/* Ends reading: trims the map, notes if it is double-spaced, and gives a level without a title its file's name. */
void level_finish_reading(struct level *level);

/* Builds a grid from the rows, padding short rows with `pad_tile`. A tile not in `allowed_tiles` is an error. The
 * caller frees the grid's tiles. */
bool level_grid(const struct level *level, const char *allowed_tiles, char pad_tile, struct grid *grid,
                struct error *error);

/* Replaces the map by the grid. Each cell's place becomes its row and column in the grid. */
void level_set_grid(struct level *level, const struct grid *grid);

/* Where a cell of the map stands in the file. */
struct place level_place(const struct level *level, struct vec cell);

/* Like error_at, for the place of a cell of the map. */
#define level_error(level, cell, error, ...) error_at(error, (level)->source, level_place(level, cell), __VA_ARGS__)

#endif
