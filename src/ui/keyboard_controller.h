/* The controller for people at this keyboard. It passes their keys to the mode's view, which turns them into commands.
 * Keys typed while others are moving are queued. In a real-time game, each tick of the clock reaches the view as
 * ACTION_NONE. */
#ifndef UI_KEYBOARD_CONTROLLER_H
#define UI_KEYBOARD_CONTROLLER_H

#include "draw/view.h"
#include "engine/controller.h"

/* Set the first four fields and leave the rest zero. */
struct keyboard {
    struct game *game;
    void *view; /* the state of the mode's view, for view_ops.act */
    struct scene *scene;
    const struct ai *ai; /* gives the hints */

    bool is_paused;                  /* the clock of a real-time game is stopped */
    ARRAY(struct input) typed_ahead; /* keys that the view has not had yet, oldest first */
    bool has_command;                /* a key has made `command`, and the match has not yet asked for it */
    struct command command;
    bool wants_hint; /* the AI is still working out `hint` */
    struct command hint;
};

struct controller keyboard_controller(struct keyboard *keyboard);
void keyboard_free(struct keyboard *keyboard);

/* Takes a key or a click. Returns true if it has made a command that should be played without waiting. */
bool keyboard_press(struct keyboard *keyboard, struct input input);

/* Whether an action only zooms or shows the map. Such an action takes effect at once, whoever's turn it is. */
bool keyboard_only_changes_view(enum action action);

/* Call this whenever the game moves to another turn. It drops the hint for the previous turn. */
void keyboard_end_turn(struct keyboard *keyboard);

void keyboard_drop_typed_ahead(struct keyboard *keyboard);

#endif
