#include "ui/widgets/list_dialog.h"

#include <string.h>

#include "base/utf8.h"

enum { BOX_WIDTH = 58, VALUE_COLUMN = 18, VALUE_WIDTH = 33, HELP_LINES = 2 };
enum { SPARE_LINES = 1 };  /* room for a value that wraps */
enum { BORDER_LINES = 3 }; /* the frame's top and bottom, and the blank line above the help */

const struct action_entry list_dialog_actions[] = {
    {ACTION_UP, "choose", "Choose a line"}, {ACTION_DOWN, NULL, NULL},  {ACTION_CONFIRM, "change", "Change it"},
    {ACTION_LEFT, NULL, "Step it"},         {ACTION_RIGHT, NULL, NULL}, {ACTION_NONE, NULL, NULL},
};

/* Returns how many lines the row takes, since a long value is wrapped. */
static int draw_row(struct canvas lines, struct list_dialog_row *shown, bool is_chosen)
{
    struct canvas column = canvas_part(lines, (struct rect){VALUE_COLUMN + 1, 0, VALUE_WIDTH, lines.height});
    struct style style = is_chosen ? pen_badge(ROLE_SELECTION) : pen(ROLE_TEXT);
    const char *value = text_string(&shown->value);
    for (char *underscore = strchr(shown->label.bytes, '_'); underscore; underscore = strchr(underscore, '_'))
        *underscore = ' ';
    canvas_text(lines, 1, 0, is_chosen ? pen_bold(ROLE_TEXT) : pen(ROLE_DIM), shown->label.bytes);
    /* The value is drawn once to find its height, and again over its background. */
    int height = int_max(1, canvas_paragraph(column, 0, style, value));
    canvas_fill(canvas_part(lines, (struct rect){VALUE_COLUMN, 0, int_min(utf8_width(value), VALUE_WIDTH) + 2, height}),
                ' ', style);
    canvas_paragraph(column, 0, style, value);
    return height;
}

/* Draws as many rows as fit, from the one that the list is scrolled to. Returns the row after the last whole one. */
static int draw_rows(struct list_dialog *dialog, struct canvas lines, struct canvas help,
                     list_dialog_describer *describe, const void *context)
{
    int row = dialog->first_visible_row, y = 0;
    canvas_fill(lines, ' ', pen_on(ROLE_TEXT, ROLE_BACKGROUND));
    memset(dialog->row_on_line, 0, sizeof dialog->row_on_line);
    for (; y < lines.height && row < dialog->row_count; row++) {
        struct list_dialog_row shown = {0};
        describe(context, row, &shown);
        int end_y = y + draw_row(canvas_part(lines, (struct rect){0, y, lines.width, lines.height}), &shown,
                                 row == dialog->chosen_row);
        for (; y < end_y; y++)
            dialog->row_on_line[int_min(y, lines.height)] = row;
        if (row == dialog->chosen_row)
            canvas_paragraph(help, 0, pen(ROLE_ACCENT), text_string(&shown.help));
        text_free(&shown.label);
        text_free(&shown.value);
        text_free(&shown.help);
    }
    dialog->area.height = int_min(y, lines.height);
    return y > lines.height ? row - 1 : row;
}

void list_dialog_draw(struct list_dialog *dialog, struct canvas body, const char *title,
                      list_dialog_describer *describe, const void *context)
{
    int wanted_lines = int_min(dialog->row_count + SPARE_LINES, LIST_DIALOG_MAX_LINES);
    int height = int_min(body.height, wanted_lines + HELP_LINES + BORDER_LINES);
    int line_count = height - HELP_LINES - BORDER_LINES;
    struct canvas inside = canvas_frame(canvas_middle(body, BOX_WIDTH, height), title);
    struct canvas lines = canvas_part(inside, (struct rect){0, 0, inside.width, line_count});
    struct canvas help = canvas_part(inside, (struct rect){1, line_count + 1, inside.width - 1, HELP_LINES});
    dialog->area = (struct rect){(body.width - BOX_WIDTH) / 2, (body.height - height) / 2 + 1, BOX_WIDTH, line_count};
    /* Scroll to the chosen row as if each row took one line, then further while wrapped rows push it out of view. */
    dialog->first_visible_row =
        int_clamp(dialog->first_visible_row, dialog->chosen_row + 1 - line_count, dialog->chosen_row);
    int end_row = draw_rows(dialog, lines, help, describe, context);
    while (end_row <= dialog->chosen_row && dialog->first_visible_row < dialog->chosen_row) {
        dialog->first_visible_row++;
        end_row = draw_rows(dialog, lines, help, describe, context);
    }
    if (end_row < dialog->row_count)
        canvas_put(inside, inside.width - 1, line_count - 1, U'↓', pen(ROLE_DIM));
}

bool list_dialog_act(struct list_dialog *dialog, struct input input)
{
    if (input.action == ACTION_CLICK && rect_contains(dialog->area, input.at)) {
        dialog->chosen_row = dialog->row_on_line[input.at.y - dialog->area.y];
        return true;
    }
    dialog->chosen_row = int_wrap(dialog->chosen_row + action_direction(input.action).y, dialog->row_count);
    return input.action == ACTION_CONFIRM;
}
