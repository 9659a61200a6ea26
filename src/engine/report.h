/* How a mode tells the result of a game, to programs and to people, as a table of functions. */
#ifndef ENGINE_REPORT_H
#define ENGINE_REPORT_H

#include <jansson.h>

#include "engine/bot_view.h"

struct report_ops {
    /* The JSON that simulate prints and a replay stores. */
    json_t *(*result)(const struct game *game);
    /* Appends a headline and then lines of detail, for the result screen. */
    void (*summary)(const struct game *game, struct text *text);
    /* Appends a table that sums up an array of results. */
    void (*table)(const json_t *results, struct text *text);
    /* For --csv: the columns that follow "seed,turn", and a row for each moving body, each starting with `prefix`. */
    const char *columns;
    void (*rows)(const struct game *game, const char *prefix, struct text *text);
    const struct bot_view *bot_view; /* NULL where bots cannot play */
};

#endif
