/* A floating list of labels and values that scrolls, with a line of help for the one that is chosen. A *row* is one
 * label and its value, and takes several *lines* of the screen if the value is long. */
#ifndef UI_WIDGETS_LIST_DIALOG_H
#define UI_WIDGETS_LIST_DIALOG_H

#include "base/text.h"
#include "draw/action.h"
#include "draw/canvas.h"

enum { LIST_DIALOG_MAX_LINES = 60 };

struct list_dialog {
    int row_count, chosen_row, first_visible_row;
    struct rect area;                           /* where the rows were last drawn, for clicks */
    int row_on_line[LIST_DIALOG_MAX_LINES + 1]; /* by line of `area`; the extra entry absorbs lines that overflow */
};

struct list_dialog_row {
    struct text label, value, help;
};

extern const struct action_entry list_dialog_actions[];

/* Fills in the empty texts of `*shown`, which the dialog frees. A label's underscores are shown as spaces. */
typedef void list_dialog_describer(const void *context, int row, struct list_dialog_row *shown);

void list_dialog_draw(struct list_dialog *dialog, struct canvas body, const char *title,
                      list_dialog_describer *describe, const void *context);

/* Moves the choice. Returns true if the input asks to change the row: Enter, or a click. */
bool list_dialog_act(struct list_dialog *dialog, struct input input);

#endif
