/* The set-up screen: a dialog over the menu with the mode's options for a new game. */
#include "modes/common/setup_option.h"
#include "ui/screens/screens.h"

enum { BOX_WIDTH = 54, LABEL_WIDTH = 14 };

struct setup_screen {
    struct screen screen;
    struct game *game;
    struct setup_option options[MAX_SETUP_OPTIONS];
    int count, row;
    struct level *level; /* as the choices make it */
    struct setup setup;
    struct rect rows; /* on the screen, down to the start button */
};

static void apply(struct setup_screen *page)
{
    const struct game *game = page->game;
    level_free(page->level);
    page->level = level_copy(game->level);
    page->setup = (struct setup){.in_cup = page->setup.in_cup};
    page->count = game->mode->setup_options(game->world, page->options, page->level, &page->setup);
}

static void list_actions(const struct screen *screen, action_list *actions)
{
    (void)screen;
    action_list_add(actions, (const struct action_entry[]){{ACTION_CONFIRM, "start", "Start"},
                                                           {ACTION_UP, "choose", "Choose a line"},
                                                           {ACTION_DOWN, NULL, NULL},
                                                           {ACTION_LEFT, "change", "Change it"},
                                                           {ACTION_RIGHT, NULL, NULL},
                                                           {ACTION_NONE, NULL, NULL}});
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    (void)bar;
    struct setup_screen *page = (struct setup_screen *)screen;
    int height = page->count + 8;
    struct canvas inside = canvas_frame(canvas_middle(body, BOX_WIDTH, height),
                                        page->setup.in_cup ? page->game->level->cup : page->game->level->title);
    page->rows = (struct rect){(body.width - BOX_WIDTH) / 2, (body.height - height) / 2 + 2, BOX_WIDTH, height - 3};
    for (int i = 0; i < page->count; i++) {
        const struct setup_option *option = &page->options[i];
        bool chosen = i == page->row;
        canvas_text(inside, 1, i + 1, chosen ? pen_bold(ROLE_TEXT) : pen(ROLE_DIM), option->label);
        canvas_printf(inside, LABEL_WIDTH, i + 1, chosen ? pen_badge(ROLE_SELECTION) : pen(ROLE_TEXT),
                      chosen ? "‹ %s ›" : "  %s", option->shown);
    }
    canvas_paragraph(canvas_part(inside, (struct rect){1, 0, inside.width - 2, inside.height}), page->count + 2,
                     pen(ROLE_DIM), page->options[page->row].help);
    canvas_text_centred(inside, inside.height - 1, pen_badge(ROLE_GOOD), " Enter to start ");
}

static void start(struct setup_screen *page)
{
    struct app *app = page->screen.app;
    struct error error;
    struct game *game = game_new(level_copy(page->level), &error);
    app_pop(app);
    if (game)
        screens_start(app, game, &page->setup, NULL);
    else
        app_notify(app, "%s", error.text);
}

static void act(struct screen *screen, struct input input)
{
    struct setup_screen *page = (struct setup_screen *)screen;
    struct vec step = action_direction(input.action);
    int clicked = input.action == ACTION_CLICK && rect_contains(page->rows, input.at) ? input.at.y - page->rows.y : -1;
    if (clicked >= 0 && clicked < page->count) {
        page->row = clicked;
        step.x = 1;
    }
    page->row = int_wrap(page->row + step.y, page->count);
    struct setup_option *option = &page->options[page->row];
    option->value = int_wrap(option->value + step.x, option->count);
    apply(page);
    if (input.action == ACTION_CONFIRM || clicked == page->rows.height - 1)
        start(page);
    if (input.action == ACTION_BACK)
        app_pop(screen->app);
}

static void close_screen(struct screen *screen)
{
    struct setup_screen *page = (struct setup_screen *)screen;
    game_free(page->game);
    level_free(page->level);
}

static const struct screen_ops ops = {
    .floats = true, .list_actions = list_actions, .draw = draw, .act = act, .close = close_screen};

struct screen *setup_screen_new(struct game *game, bool whole_cup)
{
    struct setup_screen *page = mem_zeroed(1, sizeof *page);
    *page = (struct setup_screen){.screen = {.ops = &ops}, .game = game, .setup = {.in_cup = whole_cup}};
    apply(page);
    return &page->screen;
}
