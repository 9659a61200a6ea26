/* A series is a sequence of games, such as a season, with a screen of its own, its *page*, between the games. A series
 * is listed at the top of its mode's tab in the menu. Its progress is kept in the player's files, so the series is
 * opened afresh each time that its page is shown. */
#ifndef COMMON_SERIES_H
#define COMMON_SERIES_H

#include <string.h>

#include "draw/view.h"

struct series_ops {
    const char *name;  /* in saved games: lower-case letters and '-' */
    const char *title; /* in the menu */
    bool keeps_scores; /* the series has its own score table, so its games set no level records */
    bool allows_retry; /* the player may restart a game, and may replay or undo it from the result screen */

    /* Reads the player's progress. `seed` is for any random choices. */
    void *(*open)(uint64_t seed);
    void (*close)(void *series); /* here and below, `series` is what `open` returned */

    /* Draws the page, which fills the window. The page is also the menu's preview, in as little as 38 by 17 cells. */
    void (*draw)(void *series, struct canvas canvas);

    /* The page's actions, with ACTION_CONFIRM among them. `act` is optional, and returns whether it handled the input.
     * An ACTION_CONFIRM that is not handled starts the next game. */
    const struct action_entry *actions;
    bool (*act)(void *series, struct input input);

    /* Returns the next game, or NULL with an error, and fills in the seats and `series_step` of `setup`. If the player
     * has a saved game with the same `series_step`, the saved game is resumed instead. */
    struct game *(*next_game)(void *series, struct setup *setup, struct error *error);

    /* Optional: records a finished game. It must ignore a game whose `series_step` is not the series' current step. */
    bool (*record)(const struct game *game, struct error *error);

    /* Optional: appends a line or two to the result screen, after the game has been recorded. */
    void (*summary)(const struct game *game, struct text *text);
};

/* Returns the series that a game belongs to, or NULL. */
static inline const struct series_ops *series_of(const struct game *game)
{
    for (const struct series_ops *const *series = game->mode->series; series && *series; series++)
        if (strcmp((*series)->name, game->setup.series) == 0)
            return *series;
    return NULL;
}

#endif
