/* How a mode describes its game in JSON to a *bot*, which is an external program that plays a seat (see docs/bots.md).
 * In that JSON, columns and rows count from 1 at the top left. */
#ifndef ENGINE_BOT_VIEW_H
#define ENGINE_BOT_VIEW_H

#include <jansson.h>

#include "engine/rules.h"

struct game;

struct bot_view {
    /* Returns the "state" member of a turn message. */
    json_t *(*state)(const struct game *game);
    /* Returns the "legal" member: an array with an object for each command that the seat to move may give. Each object
     * has the "command" and describes its effect. */
    json_t *(*legal)(const struct game *game);
    /* Optional: the command to play for a bot that failed to give one. The default is the first legal command. */
    struct command (*fallback)(const struct game *game);
    /* The key of the array of seats in the mode's JSON result, such as "cars". NULL if the mode has one seat. */
    const char *seats_key;
};

static inline json_t *bot_view_cell(struct vec cell)
{
    return json_pack("{s:i, s:i}", "column", cell.x + 1, "row", cell.y + 1);
}

#endif
