/* The set-up screen: a dialog over the menu with the mode's options for a new game. */
#include "modes/common/setup_option.h"
#include "ui/screens/screens.h"

enum { BOX_WIDTH = 54, LABEL_WIDTH = 14 };

struct setup_screen {
    struct screen screen;
    struct game *game;
    struct setup_option options[MAX_SETUP_OPTIONS], bot;
    int mode_count, count, row;
    struct level *level; /* as the choices make it */
    struct setup setup;
    struct rect rows; /* on the screen, down to the start button */
};

/* A bot takes the last AI's seat. With no AI, it gets a seat of its own if the mode has one, or else the player's. */
static void seat_bot(struct setup *setup, int max_seats, const char *name)
{
    struct seat *last = &setup->seats[setup->count - 1];
    if (seat_is_person(last) && setup->count < max_seats)
        setup_add(setup, name);
    else
        snprintf(last->ai, sizeof last->ai, "%s", name);
}

static void choose_bot(struct setup_screen *page, const bot_list *bots)
{
    int max_seats = page->game->mode->rules->max_seats,
        chosen = setup_option_declare(&page->bot, "Bot", bots->count + 1);
    const char *name = chosen ? bots->items[chosen - 1].name : "none";
    setup_option_describe(&page->bot,
                          max_seats > 1 ? "A program from your settings, to race in place of the last rival."
                                        : "A program from your settings, to play while you watch.",
                          "%s", name);
    if (chosen)
        seat_bot(&page->setup, max_seats, name);
}

/* The mode's own lines come first. */
static struct setup_option *option_at(struct setup_screen *page, int row)
{
    return row < page->mode_count ? &page->options[row] : &page->bot;
}

static void apply(struct setup_screen *page)
{
    const struct game *game = page->game;
    level_free(page->level);
    page->level = level_copy(game->level);
    page->setup = (struct setup){.in_cup = page->setup.in_cup};
    if (game->mode->setup_options)
        page->mode_count = game->mode->setup_options(game->world, page->options, page->level, &page->setup);
    else
        setup_add(&page->setup, "");
    bool has_bots = screens_offer_bots(page->screen.app, game->mode);
    if (has_bots)
        choose_bot(page, &page->screen.app->bots.defined);
    page->count = page->mode_count + (has_bots ? 1 : 0);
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
        const struct setup_option *option = option_at(page, i);
        bool chosen = i == page->row;
        canvas_text(inside, 1, i + 1, chosen ? pen_bold(ROLE_TEXT) : pen(ROLE_DIM), option->label);
        canvas_printf(inside, LABEL_WIDTH, i + 1, chosen ? pen_badge(ROLE_SELECTION) : pen(ROLE_TEXT),
                      chosen ? "‹ %s ›" : "  %s", option->shown);
    }
    canvas_paragraph(canvas_part(inside, (struct rect){1, 0, inside.width - 2, inside.height}), page->count + 2,
                     pen(ROLE_DIM), option_at(page, page->row)->help);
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
    struct setup_option *option = option_at(page, page->row);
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

static void enter(struct screen *screen)
{
    apply((struct setup_screen *)screen);
}

static const struct screen_ops ops = {
    .enter = enter, .floats = true, .list_actions = list_actions, .draw = draw, .act = act, .close = close_screen};

struct screen *setup_screen_new(struct game *game, bool whole_cup)
{
    struct setup_screen *page = mem_zeroed(1, sizeof *page);
    *page = (struct setup_screen){.screen = {.ops = &ops}, .game = game, .setup = {.in_cup = whole_cup}};
    return &page->screen;
}

bool screens_offer_bots(const struct app *app, const struct mode *mode)
{
    return app->bots.defined.count && mode->report->bot_view;
}
