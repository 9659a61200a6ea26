#include "ui/widgets/buttons.h"

#include <stddef.h>

#include "base/utf8.h"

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
        width += utf8_width(buttons->items[i].label) + 2;
    return width;
}

void buttons_draw(struct buttons *buttons, struct canvas body, int y)
{
    bool tight = buttons_width(buttons) + 2 > body.width;
    int spare = body.width - buttons_width(buttons) + tight * buttons->count;
    /* A row that is too long even so slides along with the choice. */
    int x = spare >= 0 ? spare / 2 : spare * buttons->chosen / int_max(1, buttons->count - 1);
    for (int i = 0; i < buttons->count; i++) {
        int end =
            canvas_printf(body, x, y, i == buttons->chosen ? pen_badge(ROLE_SELECTION) : pen_on(ROLE_TEXT, ROLE_BAR),
                          tight ? "%s " : " %s ", buttons->items[i].label);
        buttons->items[i].area = (struct rect){x, y, end - x, 1};
        x = end;
    }
}

int buttons_act(struct buttons *buttons, struct input input)
{
    struct vec step = action_direction(input.action);
    buttons->chosen = int_wrap(buttons->chosen + step.x + step.y, buttons->count);
    for (int i = 0; input.action == ACTION_CLICK && i < buttons->count; i++)
        if (rect_contains(buttons->items[i].area, input.at))
            return buttons->items[i].id;
    return input.action == ACTION_CONFIRM ? buttons->items[buttons->chosen].id : NO_BUTTON;
}
