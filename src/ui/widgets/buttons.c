#include "ui/widgets/buttons.h"

#include "base/utf8.h"

enum { PADDING = 2 }; /* a space on each side of a label */

const struct action_entry buttons_actions[] = {
    {ACTION_LEFT, "choose", "Choose"}, {ACTION_RIGHT, NULL, NULL},      {ACTION_UP, NULL, "Choose"},
    {ACTION_DOWN, NULL, NULL},         {ACTION_CONFIRM, "go", "Do it"}, {ACTION_NONE, NULL, NULL},
};

void buttons_add(struct buttons *buttons, const char *label, int id)
{
    buttons->items[buttons->count].label = label;
    buttons->items[buttons->count++].id = id;
}

int buttons_width(const struct buttons *buttons)
{
    int width = 0;
    for (int i = 0; i < buttons->count; i++)
        width += utf8_width(buttons->items[i].label) + PADDING;
    return width;
}

void buttons_draw(struct buttons *buttons, struct canvas body, int y)
{
    /* In a row with no room for a margin at each end, each button gives up its leading space. */
    bool is_cramped = buttons_width(buttons) + 2 > body.width;
    int spare_width = body.width - buttons_width(buttons) + (is_cramped ? buttons->count : 0);
    /* A row that is still too wide scrolls with the chosen button. */
    int x = spare_width >= 0 ? spare_width / 2 : spare_width * buttons->chosen_index / int_max(1, buttons->count - 1);
    for (int i = 0; i < buttons->count; i++) {
        int end_x = canvas_printf(body, x, y,
                                  i == buttons->chosen_index ? pen_badge(ROLE_SELECTION) : pen_on(ROLE_TEXT, ROLE_BAR),
                                  is_cramped ? "%s " : " %s ", buttons->items[i].label);
        buttons->items[i].area = (struct rect){x, y, end_x - x, 1};
        x = end_x;
    }
}

int buttons_act(struct buttons *buttons, struct input input)
{
    struct vec step = action_direction(input.action);
    buttons->chosen_index = int_wrap(buttons->chosen_index + step.x + step.y, buttons->count);
    for (int i = 0; input.action == ACTION_CLICK && i < buttons->count; i++)
        if (rect_contains(buttons->items[i].area, input.at))
            return buttons->items[i].id;
    return input.action == ACTION_CONFIRM ? buttons->items[buttons->chosen_index].id : NO_BUTTON;
}
