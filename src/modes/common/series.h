/* A series is a run of games that a mode strings together, such as a season, with a page of its own between them. It is
 * listed at the top of its mode's tab in the menu. It keeps its progress among the player's files, so it is opened
 * afresh each time that it is shown. */
#ifndef COMMON_SERIES_H
#define COMMON_SERIES_H

#include <string.h>

#include "draw/view.h"

struct series_ops {
    const char *name;  /* in saved games: lower-case letters and '-' */
    const char *title; /* in the menu */
    bool keeps_scores; /* its games leave no records, since it has a table of its own */
    bool allows_retry; /* a game may be restarted, and played again or undone from its result */

    /* Reads the player's progress. `seed` is for anything that is to be drawn by lot. */
    void *(*open)(uint64_t seed);
    void (*close)(void *series);

    /* Draws the page. It fills the window, and is also the menu's preview, in as little as 38 by 17 cells. */
    void (*draw)(void *series, struct canvas canvas);

    /* The page's actions, with ACTION_CONFIRM among them. `act`, which is optional, returns whether it has used one. An
     * ACTION_CONFIRM that it has not used starts the next game. */
    const struct action_entry *actions;
    bool (*act)(void *series, struct input input);

    /* Returns the next game, or NULL with an error, and fills in its seats and `series_step`. If the player has a saved
     * game of that step, that is resumed in its place. */
    struct game *(*next_game)(void *series, struct setup *setup, struct error *error);

    /* Optional: takes in a game that is over. It must ignore one whose step is not the one that it is waiting for. */
    bool (*record)(const struct game *game, struct error *error);

    /* Optional: appends a line or two to the result screen, after the game has been recorded. */
    void (*summary)(const struct game *game, struct text *text);
};

/* The series that a game belongs to, or NULL. */
static inline const struct series_ops *series_of(const struct game *game)
{
    for (const struct series_ops *const *series = game->mode->series; series && *series; series++)
        if (strcmp((*series)->name, game->setup.series) == 0)
            return *series;
    return NULL;
}

#endif
