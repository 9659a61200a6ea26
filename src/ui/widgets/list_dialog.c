#include "ui/widgets/list_dialog.h"

#include <string.h>

enum { BOX_WIDTH = 58, VALUE_COLUMN = 18, HELP_ROWS = 2 };

const struct action_entry list_dialog_actions[] = {
    {ACTION_UP, "choose", "Choose a line"}, {ACTION_DOWN, NULL, NULL},  {ACTION_CONFIRM, "change", "Change it"},
    {ACTION_LEFT, NULL, "Step it"},         {ACTION_RIGHT, NULL, NULL}, {ACTION_NONE, NULL, NULL},
};

static void draw_row(struct canvas line, struct list_dialog_row *shown, bool chosen)
{
    char *value = text_format(" %s ", text_string(&shown->value));
    for (char *at = strchr(shown->label.bytes, '_'); at; at = strchr(at, '_'))
        *at = ' ';
    canvas_text(line, 1, 0, chosen ? pen_bold(ROLE_TEXT) : pen(ROLE_DIM), shown->label.bytes);
    canvas_text_within(line, VALUE_COLUMN, 0, line.width - VALUE_COLUMN - 1,
                       chosen ? pen_badge(ROLE_SELECTION) : pen(ROLE_TEXT), value);
    free(value);
}

void list_dialog_draw(struct list_dialog *list_dialog, struct canvas body, const char *title,
                      void (*describe)(const void *context, int row, struct list_dialog_row *shown),
                      const void *context)
{
    int height = int_min(body.height, list_dialog->count + HELP_ROWS + 3), rows = height - HELP_ROWS - 3;
    struct canvas inside = canvas_frame(canvas_middle(body, BOX_WIDTH, height), title);
    list_dialog->area = (struct rect){(body.width - BOX_WIDTH) / 2, (body.height - height) / 2 + 1, BOX_WIDTH, rows};
    list_dialog->scroll = int_clamp(list_dialog->scroll, list_dialog->row + 1 - rows,
                                    int_min(list_dialog->row, list_dialog->count - rows));
    for (int y = 0; y < rows; y++) {
        struct list_dialog_row shown = {0};
        describe(context, list_dialog->scroll + y, &shown);
        draw_row(canvas_part(inside, (struct rect){0, y, inside.width, 1}), &shown,
                 list_dialog->scroll + y == list_dialog->row);
        if (list_dialog->scroll + y == list_dialog->row)
            canvas_paragraph(canvas_part(inside, (struct rect){1, rows + 1, inside.width - 1, HELP_ROWS}), 0,
                             pen(ROLE_ACCENT), text_string(&shown.help));
        text_free(&shown.label);
        text_free(&shown.value);
        text_free(&shown.help);
    }
    if (list_dialog->scroll + rows < list_dialog->count)
        canvas_put(inside, inside.width - 1, rows - 1, U'↓', pen(ROLE_DIM));
}

bool list_dialog_act(struct list_dialog *list_dialog, struct input input)
{
    bool clicked = input.action == ACTION_CLICK && rect_contains(list_dialog->area, input.at);
    list_dialog->row = clicked ? list_dialog->scroll + input.at.y - list_dialog->area.y
                               : int_wrap(list_dialog->row + action_direction(input.action).y, list_dialog->count);
    return clicked || input.action == ACTION_CONFIRM;
}
