/* Text in, level out: tells the formats apart by content and calls the reader of each. */
#ifndef LEVEL_FORMATS_H
#define LEVEL_FORMATS_H

#include "base/document.h"
#include "level/level.h"

/* Reads a level from UTF-8 text with LF line ends. `source` names it in messages. NULL on failure. */
struct level *level_parse(const char *source, const char *text, struct error *error);

/* The readers fill a level fresh from level_new. */
bool level_is_ini(const char *text);
bool level_read_ini(struct level *level, const char *text, struct error *error);
bool level_read_json(struct level *level, const char *text, struct error *error);
bool level_read_rally(struct level *level, const struct document *document, json_t *map, struct error *error);

/* A level as the JSON object that level files and replays hold. level_to_json takes over `rules`. */
bool level_from_json(struct level *level, const struct document *document, json_t *object, struct error *error);
json_t *level_to_json(const struct level *level, json_t *rules);

#endif
