/* A floating list of labels and values that scrolls, with a line of help for the one that is chosen. */
#ifndef UI_WIDGETS_LIST_DIALOG_H
#define UI_WIDGETS_LIST_DIALOG_H

#include "base/text.h"
#include "draw/action.h"
#include "draw/canvas.h"

struct list_dialog {
    int count, row, scroll;
    struct rect area; /* of the rows */
};

struct list_dialog_row {
    struct text label, value, help;
};

extern const struct action_entry list_dialog_actions[];

void list_dialog_draw(struct list_dialog *list_dialog, struct canvas body, const char *title,
                      void (*describe)(const void *context, int row, struct list_dialog_row *shown),
                      const void *context);

/* Moves the choice. Returns true if the input asks to change the row: Enter, or a click. */
bool list_dialog_act(struct list_dialog *list_dialog, struct input input);

#endif
