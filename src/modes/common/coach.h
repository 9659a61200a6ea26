/* A mode's coach, as a table of functions. A *review* is its opinion of how one seat played a finished game, which can
 * be printed, or shown a point at a time. */
#ifndef COMMON_COACH_H
#define COMMON_COACH_H

#include "draw/view.h"

struct coach_ops {
    /* The review keeps its own copy of the game. */
    void *(*open)(const struct game *game, int seat);
    void (*close)(void *review);

    /* For verify --review. */
    json_t *(*to_json)(const void *review);
    void (*print)(const void *review, struct text *text);

    /* For the coach's screen, where ACTION_CONFIRM plays on from `position`: the game at the turn being shown. */
    const struct action_entry *actions;
    void (*act)(void *review, struct input input);
    void (*draw)(void *review, struct canvas bar, struct canvas body);
    const struct game *(*position)(const void *review);
};

#endif
