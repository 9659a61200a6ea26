/* The help dialog: the keys of the screen beneath, from the same list as that screen's footer. */
#include "ui/screens/screens.h"
#include "ui/sizes.h"

enum { MAX_KEYS_WIDTH = 32, BOX_WIDTH = 80 };

struct help_screen {
    struct screen screen;
    action_list actions;
    const char *legend; /* explains the symbols on the screen beneath, or NULL */
    int gap_rows;       /* rows between the legend and the keys */
    int scroll_rows;
};

static void list_actions(const struct screen *screen, action_list *actions)
{
    (void)screen;
    action_list_add(actions, (const struct action_entry[]){{ACTION_UP, "scroll", "Scroll"},
                                                           {ACTION_DOWN, NULL, NULL},
                                                           {ACTION_NONE, NULL, NULL}});
}

static void append_keys(const struct help_screen *help, const struct action_entry *entry, bool ascii, struct text *text)
{
    for (int key_index = 0; key_index < KEYS_PER_ACTION; key_index++) {
        int old_length = text->length;
        bindings_describe(&help->screen.app->settings.bindings, entry, key_index, ascii, text);
        text_add(text, text->length > old_length ? "  " : "");
    }
    text_trim_end(text);
}

/* Draws the legend and the keys from row `y`, and returns the first free row below. */
static int draw_lines(const struct help_screen *help, struct canvas canvas, int y)
{
    if (help->legend)
        y = canvas_paragraph(canvas, y, pen(ROLE_TEXT), help->legend) + help->gap_rows;
    int keys_column_width = int_min(MAX_KEYS_WIDTH, canvas.width * 3 / 7);
    struct text keys = {0};
    for (const struct action_entry *entry = help->actions.items; entry->action != ACTION_NONE; entry++) {
        if (!entry->help) /* its keys are on the line of the entry before */
            continue;
        text_clear(&keys);
        append_keys(help, entry, canvas.is_ascii, &keys);
        int keys_end_x = canvas_text(canvas, 0, y, pen_bold(ROLE_ACCENT), text_string(&keys));
        canvas_text(canvas, int_max(keys_end_x + 2, keys_column_width), y++, pen(ROLE_TEXT), entry->help);
    }
    text_free(&keys);
    return y;
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    (void)bar;
    struct help_screen *help = (struct help_screen *)screen;
    int width = int_min(BOX_WIDTH, body.width);
    help->gap_rows = 0;
    struct canvas zero_rows = canvas_part(body, (struct rect){0, 0, width - FRAME_COLUMNS, 0});
    int line_count = draw_lines(help, zero_rows, 0); /* only measures */
    if (help->legend && line_count + FRAME_ROWS < body.height) {
        help->gap_rows = 1;
        line_count++;
    }
    struct canvas box = canvas_middle(body, width, int_min(line_count + FRAME_ROWS, body.height)),
                  inside = canvas_frame(box, "Help");
    help->scroll_rows = int_clamp(help->scroll_rows, 0, line_count - inside.height);
    if (draw_lines(help, inside, -help->scroll_rows) > inside.height)
        canvas_text(box, box.width - 10, box.height - 1, pen(ROLE_ACCENT), " ↓ more ");
}

static void act(struct screen *screen, struct input input)
{
    if (input.action == ACTION_UP || input.action == ACTION_DOWN)
        ((struct help_screen *)screen)->scroll_rows += action_direction(input.action).y;
    else
        app_pop(screen->app);
}

static void close_help(struct screen *screen)
{
    array_free(&((struct help_screen *)screen)->actions);
}

static const struct screen_ops ops = {
    .is_floating = true, .list_actions = list_actions, .draw = draw, .act = act, .close = close_help};

struct screen *help_screen_new(const struct action_entry *actions, const char *legend)
{
    struct help_screen *help = mem_zeroed(1, sizeof *help);
    *help = (struct help_screen){.screen = {.ops = &ops}, .legend = legend};
    action_list_add(&help->actions, actions);
    array_push(&help->actions, (struct action_entry){ACTION_NONE, NULL, NULL});
    return &help->screen;
}

bool is_help_screen(const struct screen *screen)
{
    return screen->ops == &ops;
}
