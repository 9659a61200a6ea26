/* The ways in which a mode lets players compete, as a table of functions: a level of the day, runs to send to a friend,
 * and games against rivals. A mode has the whole table or none of it, and the default mode must have it. */
#ifndef ENGINE_COMPETITION_H
#define ENGINE_COMPETITION_H

#include <time.h>

#include "engine/rules.h"

struct game;

struct competition_ops {
    /* Generates the level that everyone gets on the UTC day that holds this moment. */
    struct level *(*daily_level)(time_t moment, struct error *error);

    /* A *challenge* is a finished run, written as one word. Returns NULL for a game that cannot be written so. */
    char *(*write_challenge)(const struct game *game);
    /* Returns the challenge's game, played to its end, or NULL. */
    struct game *(*read_challenge)(const char *code, struct error *error);

    /* Makes one game of several solo runs of a level, so that they can be watched together. Returns NULL on failure. */
    struct game *(*combine_runs)(struct game *const *runs, const char *const *paths, int count, struct error *error);

    /* Gives a level the rules that the menu uses for games with rivals, and gives the seats their starts. */
    void (*prepare_contest)(struct level *level, struct setup *setup);

    /* Applies what the player chose for the last game of a cup to the next. The setup already has its seats. */
    void (*carry_over)(const struct game *last, struct level *next, struct setup *setup);
};

#endif
