#include "ui/sheet.h"

#include <string.h>

enum { BOX_WIDTH = 58, VALUE_COLUMN = 18, HELP_ROWS = 2 };

const struct offer sheet_offers[] = {
    {ACTION_UP, "choose", "Choose a line"}, {ACTION_DOWN, NULL, NULL},  {ACTION_CONFIRM, "change", "Change it"},
    {ACTION_LEFT, NULL, "Step it"},         {ACTION_RIGHT, NULL, NULL}, {ACTION_NONE, NULL, NULL},
};

static void draw_row(struct canvas line, struct sheet_row *shown, bool chosen)
{
    char *value = text_format(" %s ", text_string(&shown->value));
    for (char *at = strchr(shown->label.bytes, '_'); at; at = strchr(at, '_'))
        *at = ' ';
    canvas_text(line, 1, 0, chosen ? pen_bold(ROLE_TEXT) : pen(ROLE_DIM), shown->label.bytes);
    canvas_text_within(line, VALUE_COLUMN, 0, line.width - VALUE_COLUMN - 1,
                       chosen ? pen_badge(ROLE_SELECTION) : pen(ROLE_TEXT), value);
    free(value);
}

void sheet_draw(struct sheet *sheet, struct canvas body, const char *title,
                void (*describe)(const void *context, int row, struct sheet_row *shown), const void *context)
{
    int height = int_min(body.height, sheet->count + HELP_ROWS + 3), rows = height - HELP_ROWS - 3;
    struct canvas inside = canvas_frame(canvas_middle(body, BOX_WIDTH, height), title);
    sheet->area = (struct rect){(body.width - BOX_WIDTH) / 2, (body.height - height) / 2 + 1, BOX_WIDTH, rows};
    sheet->scroll = int_clamp(sheet->scroll, sheet->row + 1 - rows, int_min(sheet->row, sheet->count - rows));
    for (int y = 0; y < rows; y++) {
        struct sheet_row shown = {0};
        describe(context, sheet->scroll + y, &shown);
        draw_row(canvas_part(inside, (struct rect){0, y, inside.width, 1}), &shown, sheet->scroll + y == sheet->row);
        if (sheet->scroll + y == sheet->row)
            canvas_paragraph(canvas_part(inside, (struct rect){1, rows + 1, inside.width - 1, HELP_ROWS}), 0,
                             pen(ROLE_ACCENT), text_string(&shown.help));
        text_free(&shown.label);
        text_free(&shown.value);
        text_free(&shown.help);
    }
    if (sheet->scroll + rows < sheet->count)
        canvas_put(inside, inside.width - 1, rows - 1, U'↓', pen(ROLE_DIM));
}

bool sheet_act(struct sheet *sheet, struct input input)
{
    bool clicked = input.action == ACTION_CLICK && rect_contains(sheet->area, input.at);
    sheet->row = clicked ? sheet->scroll + input.at.y - sheet->area.y
                         : int_wrap(sheet->row + action_direction(input.action).y, sheet->count);
    return clicked || input.action == ACTION_CONFIRM;
}
