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

    /* A *challenge* is a finished solo game encoded as text with no spaces, for a friend to play against. Returns that
     * code, which the caller frees, or NULL if the game cannot be encoded. */
    char *(*write_challenge)(const struct game *game);
    /* Decodes a challenge. Returns its game, played to the end, or NULL on error. */
    struct game *(*read_challenge)(const char *code, struct error *error);

    /* Merges several solo games of one level, which were read from `paths`, so that they can be watched together.
     * Returns NULL on error. */
    struct game *(*combine_runs)(struct game *const *runs, const char *const *paths, int count, struct error *error);

    /* Changes a level's rules to those that the menu uses for games with rivals, and assigns each seat its start. */
    void (*prepare_contest)(struct level *level, struct setup *setup);

    /* Applies the options that the player chose for `previous` to the next level of its cup (a set of levels played for
     * points), and to that level's setup, which already has its seats. */
    void (*carry_over)(const struct game *previous, struct level *next_level, struct setup *setup);
};

#endif
