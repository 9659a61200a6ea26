#include "ui/widgets/footer.h"

#include "base/utf8.h"
#include "ui/sizes.h"

enum { MAIN_KEY_RANK = 0 };               /* The footer shows only the first of an action's keys. */
enum { HELP_WIDTH = 8, BACK_WIDTH = 10 }; /* columns kept for the help and back entries */

/* Draws an action's key and label if both fit, and returns the column for the next. */
static int draw_entry(const struct app *app, struct canvas footer, int x, const struct action_entry *entry)
{
    struct text keys = {0};
    bindings_describe(&app->settings.bindings, entry, MAIN_KEY_RANK, footer.is_ascii, &keys);
    if (x + utf8_width(text_string(&keys)) + 1 + utf8_width(entry->label) <= footer.width) {
        x = canvas_text(footer, x, 0, pen_bold(ROLE_TEXT), text_string(&keys));
        x = canvas_text(footer, x + 1, 0, pen(ROLE_DIM), entry->label) + 2;
    }
    text_free(&keys);
    return x;
}

/* A notice takes as many rows as it needs, over the bottom of the screen, so that no part of a reason is cut off. */
static void draw_notice(struct canvas window, const char *notice)
{
    int rows = paragraph_height(window, window.width - 2, notice); /* a column of margin on each side */
    struct canvas area = canvas_part(window, (struct rect){0, window.height - rows, window.width, rows});
    canvas_fill(area, ' ', pen_on(ROLE_TEXT, ROLE_BAR));
    canvas_paragraph(canvas_part(area, (struct rect){1, 0, area.width - 2, rows}), area.height - rows,
                     pen_bold(ROLE_WARNING), notice);
}

/* app_actions ends its list with back (except on the bottom screen), quit, help and ACTION_NONE. So help is second from
 * the end, and back fourth. Room is kept for back and help when the other actions do not all fit. */
void footer_draw(const struct app *app, struct canvas window)
{
    if (app->notice.length) {
        draw_notice(window, text_string(&app->notice));
        return;
    }
    struct canvas footer = canvas_part(window, (struct rect){0, window.height - 1, window.width, 1});
    canvas_fill(footer, ' ', pen_on(ROLE_TEXT, ROLE_BAR));
    if (app_top(app)->wants_raw_keys) { /* keys are typed, not bound to actions */
        canvas_text(footer, canvas_text(footer, 1, 0, pen_bold(ROLE_TEXT), "Esc"), 0, pen(ROLE_DIM), " cancel");
        return;
    }
    action_list actions = app_actions(app);
    int help_index = actions.count - 2, back_index = help_index - 2;
    bool has_back = app->stack.count > 1;
    for (int i = 0, x = 1; i < help_index; i++) {
        int reserved_width = HELP_WIDTH + 1 + (has_back && i < back_index ? BACK_WIDTH : 0);
        struct canvas available = canvas_part(footer, (struct rect){0, 0, footer.width - reserved_width, 1});
        if (actions.items[i].label)
            x = draw_entry(app, available, x, &actions.items[i]);
    }
    draw_entry(app, footer, footer.width - HELP_WIDTH + 1, &actions.items[help_index]);
    array_free(&actions);
}
