/* The records screen: everything that the player has won, as a list that scrolls. */
#include "profile/honours.h"
#include "ui/screens/screens.h"

enum { LIST_WIDTH = 72, MEDAL_COLUMN = 28, VALUE_COLUMN = 38 };

struct records_screen {
    struct screen screen;
    honours_lines list;
    int scroll_rows, visible_rows; /* the rows scrolled off the top, and the rows that fit on the screen */
};

static void list_actions(const struct screen *screen, action_list *actions)
{
    (void)screen;
    action_list_add(actions, (const struct action_entry[]){{ACTION_UP, "scroll", "Scroll"},
                                                           {ACTION_DOWN, NULL, NULL},
                                                           {ACTION_SEEK_BACK, NULL, "A page up, down"},
                                                           {ACTION_SEEK_ON, NULL, NULL},
                                                           {ACTION_NONE, NULL, NULL}});
}

/* Draws the list from row `y`, and returns the first free row below. An honour with no value is a heading. */
static int draw_list(const honours_lines *list, struct canvas canvas, int y)
{
    for (int i = 0; i < list->count; i++, y++) {
        const struct honours_line *honour = &list->items[i];
        if (!*honour->value) {
            y++;
            for (int x = canvas_text(canvas, 0, y, pen_bold(ROLE_ACCENT), honour->label) + 1; x < canvas.width; x++)
                canvas_put(canvas, x, y, U'─', pen(ROLE_FAINT));
            continue;
        }
        canvas_text_within(canvas, 1, y, MEDAL_COLUMN - 2, pen(ROLE_TEXT), honour->label);
        if (honour->medal)
            canvas_printf(canvas, MEDAL_COLUMN, y, pen_bold(medal_role(honour->medal)), "★ %s",
                          medal_name(honour->medal));
        bool has_medal_column = honour->medal || canvas.width == LIST_WIDTH; /* a narrow list omits an empty column */
        canvas_text(canvas, has_medal_column ? VALUE_COLUMN : MEDAL_COLUMN, y, pen(ROLE_DIM), honour->value);
    }
    return y;
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    struct records_screen *self = (struct records_screen *)screen;
    struct canvas column = canvas_middle(body, int_min(LIST_WIDTH, body.width - 2), body.height);
    int row_count = draw_list(&self->list, canvas_part(column, (struct rect){0}), 0); /* only measures */
    canvas_text(bar, 0, 0, pen_bold(ROLE_TEXT), "Records");
    self->visible_rows = body.height;
    self->scroll_rows = int_clamp(self->scroll_rows, 0, row_count - body.height);
    if (draw_list(&self->list, column, -self->scroll_rows) > body.height)
        canvas_put(body, body.width - 1, body.height - 1, U'↓', pen(ROLE_ACCENT));
}

static void act(struct screen *screen, struct input input)
{
    struct records_screen *self = (struct records_screen *)screen;
    self->scroll_rows += action_direction(input.action).y;
    if (input.action == ACTION_SEEK_ON || input.action == ACTION_SEEK_BACK)
        self->scroll_rows += input.action == ACTION_SEEK_ON ? self->visible_rows : -self->visible_rows;
    if (input.action == ACTION_BACK)
        app_pop(screen->app);
}

static void close_screen(struct screen *screen)
{
    array_free(&((struct records_screen *)screen)->list);
}

static const struct screen_ops ops = {.list_actions = list_actions, .draw = draw, .act = act, .close = close_screen};

struct screen *records_screen_new(void)
{
    struct records_screen self = {.screen = {.ops = &ops}, .list = honours_list()};
    return mem_duplicate(&self, sizeof self);
}
