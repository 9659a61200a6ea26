/* The set-up screen: a dialog over the menu with the mode's options for a new game. */
#include "modes/common/setup_option.h"
#include "ui/screens/screens.h"
#include "ui/sizes.h"

enum { BOX_WIDTH = 54, LABEL_WIDTH = 14 };
enum { EXTRA_ROWS = 6 }; /* a blank row above the options; below them a blank row, the help and the start button */
enum { NO_ROW = -1 };

struct setup_screen {
    struct screen screen;
    struct game *game;
    struct setup_option options[MAX_SETUP_OPTIONS], bot_option;
    int mode_option_count, row_count, chosen_row;
    struct level *level; /* as the choices make it */
    struct setup setup;
    struct rect rows_area; /* on the screen, down to the start button */
};

/* A bot takes the last AI's seat. With no AI, the bot gets a new seat if the mode allows one more, or else the player's
 * seat. */
static void seat_bot(struct setup *setup, int max_seats, const char *name)
{
    struct seat *last = &setup->seats[setup->seat_count - 1];
    if (seat_is_person(last) && setup->seat_count < max_seats)
        setup_add(setup, name);
    else
        snprintf(last->ai, sizeof last->ai, "%s", name);
}

/* Declares the Bot option, whose value is 0 for none or else a bot's index plus one, and seats the chosen bot. */
static void choose_bot(struct setup_screen *page, const bot_list *bots)
{
    int max_seats = page->game->mode->rules->max_seats,
        bot_number = setup_option_declare(&page->bot_option, "Bot", bots->count + 1);
    const char *name = bot_number ? bots->items[bot_number - 1].name : "none";
    setup_option_describe(&page->bot_option,
                          max_seats > 1 ? "A program from your settings, to race in place of the last rival."
                                        : "A program from your settings, to play while you watch.",
                          "%s", name);
    if (bot_number)
        seat_bot(&page->setup, max_seats, name);
}

/* The mode's own options come first, and the Bot option last. */
static struct setup_option *option_at(struct setup_screen *page, int row)
{
    return row < page->mode_option_count ? &page->options[row] : &page->bot_option;
}

/* Rebuilds the level, the setup and the list of options from the values chosen. */
static void apply_options(struct setup_screen *page)
{
    const struct game *game = page->game;
    level_free(page->level);
    page->level = level_copy(game->level);
    page->setup = (struct setup){.is_in_cup = page->setup.is_in_cup};
    if (game->mode->setup_options)
        page->mode_option_count = game->mode->setup_options(game->world, page->options, page->level, &page->setup);
    else
        setup_add_person(&page->setup);
    bool has_bots = screens_offer_bots(page->screen.app, game->mode);
    if (has_bots)
        choose_bot(page, &page->screen.app->bots.defined);
    page->row_count = page->mode_option_count + (has_bots ? 1 : 0);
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
    int height = page->row_count + EXTRA_ROWS + FRAME_ROWS;
    struct canvas inside = canvas_frame(canvas_middle(body, BOX_WIDTH, height),
                                        page->setup.is_in_cup ? page->game->level->cup : page->game->level->title);
    int first_option_y = (body.height - height) / 2 + 2; /* below the frame and the blank row */
    page->rows_area = (struct rect){(body.width - BOX_WIDTH) / 2, first_option_y, BOX_WIDTH, height - FRAME_ROWS - 1};
    for (int i = 0; i < page->row_count; i++) {
        const struct setup_option *option = option_at(page, i);
        bool is_chosen = i == page->chosen_row;
        canvas_text(inside, 1, i + 1, is_chosen ? pen_bold(ROLE_TEXT) : pen(ROLE_DIM), option->label);
        canvas_printf(inside, LABEL_WIDTH, i + 1, is_chosen ? pen_badge(ROLE_SELECTION) : pen(ROLE_TEXT),
                      is_chosen ? "‹ %s ›" : "  %s", option->value_text);
    }
    canvas_paragraph(canvas_part(inside, (struct rect){1, 0, inside.width - 2, inside.height}), page->row_count + 2,
                     pen(ROLE_DIM), option_at(page, page->chosen_row)->help);
    canvas_text_centred(inside, inside.height - 1, pen_badge(ROLE_GOOD), " Enter to start ");
}

static void start_game(struct setup_screen *page)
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
    int clicked_row = input.action == ACTION_CLICK && rect_contains(page->rows_area, input.at)
                          ? input.at.y - page->rows_area.y
                          : NO_ROW;
    if (clicked_row != NO_ROW && clicked_row < page->row_count) {
        page->chosen_row = clicked_row;
        step.x = 1;
    }
    page->chosen_row = int_wrap(page->chosen_row + step.y, page->row_count);
    struct setup_option *option = option_at(page, page->chosen_row);
    option->value = int_wrap(option->value + step.x, option->count);
    apply_options(page);
    int start_button_row = page->rows_area.height - 1;
    if (input.action == ACTION_CONFIRM || clicked_row == start_button_row)
        start_game(page);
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
    apply_options((struct setup_screen *)screen);
}

static const struct screen_ops ops = {
    .enter = enter, .is_floating = true, .list_actions = list_actions, .draw = draw, .act = act, .close = close_screen};

struct screen *setup_screen_new(struct game *game, bool whole_cup)
{
    struct setup_screen *page = mem_zeroed(1, sizeof *page);
    *page = (struct setup_screen){.screen = {.ops = &ops}, .game = game, .setup = {.is_in_cup = whole_cup}};
    return &page->screen;
}

bool screens_offer_bots(const struct app *app, const struct mode *mode)
{
    return app->bots.defined.count && mode->report->bot_view;
}
