/* A mode's coach, as a table of functions. A *review* is the coach's analysis of how one seat (player) played a
 * finished game. A review can be printed, or shown on screen one remark at a time. */
#ifndef COMMON_COACH_H
#define COMMON_COACH_H

#include "draw/view.h"

struct coach_ops {
    /* Creates a review, which keeps its own copy of the game. */
    void *(*open)(const struct game *game, int seat);
    void (*close)(void *review);

    /* For the command `paperchase verify --review`. */
    json_t *(*to_json)(const void *review);
    void (*print)(const void *review, struct text *text);

    /* For the coach's screen. `bar` is its title bar. `position` returns the game at the turn being shown, from which
     * ACTION_CONFIRM lets the player play on. */
    const struct action_entry *actions;
    void (*act)(void *review, struct input input);
    void (*draw)(void *review, struct canvas bar, struct canvas body);
    const struct game *(*position)(const void *review);
};

#endif
