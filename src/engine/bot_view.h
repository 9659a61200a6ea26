/* What a bot is told of a mode's game, as a table of functions. It is to a program what a view is to a person. Columns
 * and rows count from 1 at the top left. */
#ifndef ENGINE_BOT_VIEW_H
#define ENGINE_BOT_VIEW_H

#include <jansson.h>

#include "engine/rules.h"

struct game;

struct bot_view {
    /* The `state` of a turn message. */
    json_t *(*state)(const struct game *game);
    /* Its `legal`: an object for each command that the seat to move may give, with `command` and where that leads. */
    json_t *(*legal)(const struct game *game);
    /* Optional: the move to make for a bot that has failed to give one. By default it is the first that is legal. */
    struct command (*fallback)(const struct game *game);
    /* Where there are several seats: the member of a result that lists them. */
    const char *seats_key;
};

static inline json_t *bot_view_cell(struct vec at)
{
    return json_pack("{s:i, s:i}", "column", at.x + 1, "row", at.y + 1);
}

#endif
