/* The settings screen: a few choices, then the keys. Each change is saved at once. */
#include <string.h>

#include "ui/screens.h"

enum { BOX_WIDTH = 56, VALUE_COLUMN = 18, CHOICES = 5, ROWS = CHOICES + ACTION_BINDABLE };

static const char *const helps[CHOICES] = {
    "The colours. mono uses none.",
    "Draw with plain ASCII only.",
    "How quickly cars and tiles slide.",
    "With it off, the terminal can select text.",
    "A direction key moves at once, where it can.",
};

struct preferences {
    struct screen screen;
    int row, scroll;
    struct rect rows;
};

static void offer(const struct screen *screen, offer_list *offers)
{
    (void)screen;
    offers_add(offers, (const struct offer[]){{ACTION_UP, "choose", "Choose a line"},
                                              {ACTION_DOWN, NULL, NULL},
                                              {ACTION_CONFIRM, "change", "Change it"},
                                              {ACTION_LEFT, NULL, "Change it"},
                                              {ACTION_RIGHT, NULL, NULL},
                                              {ACTION_RESTART, "usual keys", "Put all the keys back as they were"},
                                              {ACTION_NONE, NULL, NULL}});
}

static void draw_row(const struct preferences *page, struct canvas line, int row)
{
    const struct settings *settings = &page->screen.app->settings;
    const struct rule *rule = &settings_table[SETTINGS_FIRST_SHOWN + int_min(row, CHOICES - 1)];
    struct text label = {0}, value = {0};
    text_printf(&label, row < CHOICES ? "%s" : "key: %s", row < CHOICES ? rule->key : bindings_names[row - CHOICES]);
    for (char *at = strchr(label.bytes, '_'); at; at = strchr(at, '_'))
        *at = ' ';
    if (row < CHOICES)
        text_add(&value, settings_spell(settings, rule));
    else if (row == page->row && page->screen.wants_any_key)
        text_add(&value, "press the new key, or Esc");
    else
        bindings_spell(&settings->bindings, (enum action)(row - CHOICES), &value);
    canvas_text(line, 1, 0, row == page->row ? pen_bold(ROLE_TEXT) : pen(ROLE_DIM), text_string(&label));
    canvas_printf(line, VALUE_COLUMN, 0, row == page->row ? pen_badge(ROLE_SELECTION) : pen(ROLE_TEXT), " %s ",
                  text_string(&value));
    text_free(&label);
    text_free(&value);
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    (void)bar;
    struct preferences *page = (struct preferences *)screen;
    int height = int_min(body.height, ROWS + 4);
    struct canvas inside = canvas_frame(canvas_middle(body, BOX_WIDTH, height), "Settings");
    page->rows =
        (struct rect){(body.width - BOX_WIDTH) / 2, (body.height - height) / 2 + 1, BOX_WIDTH, inside.height - 2};
    page->scroll =
        int_clamp(page->scroll, page->row + 1 - page->rows.height, int_min(page->row, ROWS - page->rows.height));
    for (int y = 0; y < page->rows.height; y++)
        draw_row(page, canvas_part(inside, (struct rect){0, y, inside.width, 1}), page->scroll + y);
    canvas_text(inside, 1, inside.height - 1, pen(ROLE_ACCENT),
                page->row < CHOICES ? helps[page->row] : "Enter, then a key, makes it this action's first.");
}

static void act(struct screen *screen, struct input input)
{
    struct preferences *page = (struct preferences *)screen;
    struct settings *settings = &screen->app->settings, old = *settings;
    struct vec step = action_direction(input.action);
    bool clicked = input.action == ACTION_CLICK && rect_contains(page->rows, input.at);
    bool chosen = clicked || input.action == ACTION_CONFIRM;
    if (screen->wants_any_key && input.key && input.key != KEYS_ESCAPE)
        bindings_bind(&settings->bindings, (enum action)(page->row - CHOICES), input.key);
    page->row = clicked ? page->scroll + input.at.y - page->rows.y : int_wrap(page->row + step.y, ROWS);
    screen->wants_any_key = chosen && page->row >= CHOICES;
    if (page->row < CHOICES && (chosen || step.x))
        settings_turn(settings, &settings_table[SETTINGS_FIRST_SHOWN + page->row], chosen ? 1 : step.x);
    if (input.action == ACTION_RESTART)
        bindings_reset(&settings->bindings);
    if (settings->theme != old.theme)
        screen->app->forced_theme = -1;
    if (input.action == ACTION_BACK)
        app_pop(screen->app);
    else if (!step.y)
        app_save_settings(screen->app);
}

static void free_page(struct screen *screen)
{
    free(screen);
}

static const struct screen_ops ops = {.floats = true, .offer = offer, .draw = draw, .act = act, .free = free_page};

struct screen *preferences_new(void)
{
    return mem_copy(&(struct preferences){.screen = {.ops = &ops}}, sizeof(struct preferences));
}
