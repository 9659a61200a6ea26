/* Reads and writes levels as text: tells the file formats apart by content, and calls the reader of each. */
#ifndef LEVEL_FORMATS_H
#define LEVEL_FORMATS_H

#include "formats/json_file.h"
#include "level/level.h"

struct level_format {
    const char *name, *title; /* for --format, and for people */
    bool (*recognise)(const char *text);
    /* Optional. If an unrecognised text was plainly meant to be in this format, sets `error` and returns true. */
    bool (*explain_near_miss)(const char *source, const char *text, struct error *error);
    bool (*read)(struct level *level, const char *text, struct error *error); /* into a level fresh from level_new */
};

extern const struct level_format json_format, ini_format;
/* Other programs' formats, which can be read but not written. Their readers are in import/. */
extern const struct level_format bonet_format, mdplib_format, zmdp_format, course_format, berkeley_format, karo_format,
    zhaw_format;

/* Looks a format up by its name. Returns NULL if there is none. */
const struct level_format *format_find(const char *name, struct error *error);

/* Returns the format in which to write a file of this name: JSON if it ends in .json, and otherwise INI. */
const struct level_format *format_for_path(const char *path);

/* The first format that the text looks like, or NULL. */
const struct level_format *format_recognise(const char *text);

/* Reads a level from UTF-8 text with LF line ends. `source` names it in messages. NULL on failure. */
struct level *level_parse(const char *source, const char *text, struct error *error);

/* Like level_parse, in a given format. If `format` is NULL, it is recognised from the text. */
struct level *level_parse_as(const struct level_format *format, const char *source, const char *text,
                             struct error *error);

/* These convert from and to the JSON object that level files and replays hold. `object` is a part of `parsed`. `rules`
 * becomes the result's rules, and is owned by it; if it is NULL, the rules that the level sets are written. */
bool level_from_json(struct level *level, const struct json_file *parsed, json_t *object, struct error *error);
json_t *level_to_json(const struct level *level, json_t *rules);

/* Whether the text is a map as the API of Karopapier, an online racetrack game, returns it. */
bool format_is_karo_json(const char *text);

/* Rally JSON is a JSON level whose map is rows of numbers. */
bool format_is_rally(const char *text);
bool level_read_rally(struct level *level, const struct json_file *parsed, json_t *map, struct error *error);

/* Returns the level's map as rally JSON's rows, or NULL if that format cannot hold the level's mode or tiles. */
json_t *level_to_rally(const struct level *level, struct error *error);

/* `text` is a file that holds the level `old`. Each returns a copy of it, changed no more than it must be to hold
 * `level`. For a new INI file, `text` is "" and `old` is NULL. */
char *level_rewrite_ini(const char *text, const struct level *old, const struct level *level);
char *level_rewrite_json(const char *text, const struct level *old, const struct level *level);

/* Returns the text of a file for the level, for the caller to save and free, or NULL if the format cannot hold the
 * level. `old_text` is NULL, or a file in that format whose comments and layout are to be kept. */
char *level_to_file_text(const struct level *level, const struct level_format *format, const char *old_text,
                         struct error *error);

#endif
