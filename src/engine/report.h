/* How a mode reports the result of a game, to programs and to people, as a table of functions. */
#ifndef ENGINE_REPORT_H
#define ENGINE_REPORT_H

#include <jansson.h>

#include "engine/bot_view.h"

struct report_ops {
    /* The JSON that `paperchase simulate` prints and a replay stores. */
    json_t *(*result)(const struct game *game);
    /* Appends a headline and then lines of detail, for the result screen. */
    void (*summary)(const struct game *game, struct text *text);
    /* Appends a table of statistics over `results`, a JSON array of values from `result`. */
    void (*table)(const json_t *results, struct text *text);
    /* For `simulate --csv`. `csv_columns` is the part of the header that follows "seed,turn". `csv_rows` appends a
     * line, starting with `prefix`, for each moving object in the current state. */
    const char *csv_columns;
    void (*csv_rows)(const struct game *game, const char *prefix, struct text *text);
    const struct bot_view *bot_view; /* NULL if bots cannot play this mode */
};

#endif
