/* A row of buttons, for the keys and the mouse. */
#ifndef UI_WIDGETS_BUTTONS_H
#define UI_WIDGETS_BUTTONS_H

#include "draw/action.h"
#include "draw/canvas.h"

enum { MAX_BUTTONS = 16, NO_BUTTON = -1 };

/* All zeros is an empty row. */
struct buttons {
    int count, chosen_index; /* the chosen button is highlighted, and ACTION_CONFIRM presses it */
    struct {
        const char *label;
        int id;
        struct rect area; /* where it was last drawn */
    } items[MAX_BUTTONS];
};

extern const struct action_entry buttons_actions[]; /* the keys that buttons_act handles */

void buttons_add(struct buttons *buttons, const char *label, int id);
int buttons_width(const struct buttons *buttons);

/* Draws the buttons centred on row `y`. `body` must be the canvas that click positions are relative to. */
void buttons_draw(struct buttons *buttons, struct canvas body, int y);

/* Moves the choice on a direction key. Returns the id of the button that the input presses, or NO_BUTTON. */
int buttons_act(struct buttons *buttons, struct input input);

#endif
