/* A level as it was written: its heading, rule settings and map rows, each with its place in the file.
 * What the settings and tiles mean is the business of its mode. */
#ifndef LEVEL_LEVEL_H
#define LEVEL_LEVEL_H

#include "base/error.h"
#include "base/grid.h"
#include "base/mem.h"

enum { LEVEL_FORMAT = 1 };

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
    struct place place; /* of the first such tile */
    char text[200];
};

struct level {
    char *source;                             /* the path or built-in name, for messages */
    char *mode, *title, *author, *hint, *cup; /* never NULL, and safe to print */
    const char *format;                       /* the name of the format that it was read from, or NULL */
    struct place mode_place, par_place;
    int par;       /* 0 if not stated */
    bool unproved; /* par is only the best known */
    bool teach;    /* the game explains itself as it is played */
    ARRAY(struct level_setting) rules;
    ARRAY(struct level_row) rows;
    ARRAY(struct level_guess) guesses; /* one for each kind of tile */
};

/* The keys of the [level] section, ending with NULL. */
extern const char *const level_heading_keys[];

struct level *level_new(const char *source);
struct level *level_copy(const struct level *level);
void level_free(struct level *level);

/* Returns "par", or "best known" if the par is unproved. */
const char *level_par_name(const struct level *level);

/* Sets a key of the heading, which is the [level] section. Fails on an unknown key or a bad value. */
bool level_set_heading(struct level *level, const struct level_setting *setting, struct error *error);

/* The same, for a value that is known to be good. */
void level_put_heading(struct level *level, const char *key, const char *value);

/* A key of the heading as a file would have it, or "" if it is not set. The caller frees it. */
char *level_heading(const struct level *level, const char *key);

/* Names the first thing in which two levels differ, or is NULL if there is none. */
const char *level_difference(const struct level *a, const struct level *b);
bool level_has_same_rules(const struct level *a, const struct level *b);
bool level_has_same_map(const struct level *a, const struct level *b);

/* Adds a rule, or replaces its value. */
void level_set_rule(struct level *level, const struct level_setting *setting);
void level_put_rule(struct level *level, const char *key, const char *value);
const struct level_setting *level_find_rule(const struct level *level, const char *key);

/* The value of a rule, or "" if the level does not set it. */
const char *level_rule(const struct level *level, const char *key);

/* Adds a row without its trailing blanks. Blank rows before the map are dropped, and those after by level_trim_map. */
bool level_add_row(struct level *level, const char *tiles, size_t length, struct place place, struct error *error);

/* Adds a note to the guesses, unless they have the same one or are already too many to read. */
void level_add_guess(struct level *level, struct place place, const char *format, ...) PRINTF_LIKE(3);

/* Drops the blank rows after the map. */
void level_trim_map(struct level *level);

/* Ends reading: trims the map, notes if it is double-spaced, and gives a level without a title its file's name. */
void level_finish(struct level *level);

/* Lays the rows out as a grid. Short rows are padded with `pad`; a tile that is not in `tiles` is an error. */
bool level_grid(const struct level *level, const char *tiles, char pad, struct grid *grid, struct error *error);

/* Makes the grid the map, with places that are its rows and columns. */
void level_set_grid(struct level *level, const struct grid *grid);

/* Where a cell of the map stands in the file. */
struct place level_place(const struct level *level, struct vec cell);

#define level_error(level, cell, error, ...) error_at(error, (level)->source, level_place(level, cell), __VA_ARGS__)

#endif
