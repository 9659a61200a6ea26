/* A floating list of labels and values that scrolls, with a line of help for the one that is chosen. */
#ifndef UI_SHEET_H
#define UI_SHEET_H

#include "base/text.h"
#include "draw/canvas.h"
#include "game/action.h"

struct sheet {
    int count, row, scroll;
    struct rect area; /* of the rows */
};

struct sheet_row {
    struct text label, value, help;
};

extern const struct offer sheet_offers[];

void sheet_draw(struct sheet *sheet, struct canvas body, const char *title,
                void (*describe)(const void *context, int row, struct sheet_row *shown), const void *context);

/* Moves the choice. Returns true if the input asks to change the row: Enter, or a click. */
bool sheet_act(struct sheet *sheet, struct input input);

#endif
