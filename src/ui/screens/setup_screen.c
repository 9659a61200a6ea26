/* The set-up screen: a dialog over the menu with the mode's options for a new game. */
#include "modes/common/setup_option.h"
#include "ui/screens/screens.h"
#include "ui/sizes.h"

enum { BOX_WIDTH = 54, LABEL_WIDTH = 14 };
enum { EXTRA_ROWS = 6 }; /* a blank row above the options; below them a blank row, the help and the start button */
enum { NO_ROW = -1 };

struct setup_screen {
    struct screen screen;
    struct game *game; /* supplies the mode and the level; the game that is played is a new one */
    struct setup_option options[MAX_SETUP_OPTIONS], bot_option;
    int mode_option_count, row_count, chosen_row;
    struct level *level; /* a copy of the game's level, with the chosen options applied */
    struct setup setup;
    struct rect rows_area; /* on the screen, down to the start button */
};

/* A bot (an external program that plays) takes the last seat, unless that is a person's and another can be added. */
static void seat_bot(struct setup *setup, int max_seats, const char *name)
{
    struct seat *last = &setup->seats[setup->seat_count - 1];
    if (seat_is_person(last) && setup->seat_count < max_seats)
        setup_add(setup, name);
    else
        snprintf(last->ai, sizeof last->ai, "%s", name);
}

/* Declares the Bot option, whose value is 0 for none or else a bot's index plus one, and seats the chosen bot. */
static void apply_bot_option(struct setup_screen *form, const bot_list *bots)
{
    int max_seats = form->game->mode->rules->max_seats;
    int bot_number = setup_option_declare(&form->bot_option, "Bot", bots->count + 1);
    const char *name = bot_number ? bots->items[bot_number - 1].name : "none";
    setup_option_describe(&form->bot_option,
                          max_seats > 1 ? "A program from your settings, to race in place of the last rival."
                                        : "A program from your settings, to play while you watch.",
                          "%s", name);
    if (bot_number)
        seat_bot(&form->setup, max_seats, name);
}

static struct setup_option *option_at(struct setup_screen *form, int row)
{
    return row < form->mode_option_count ? &form->options[row] : &form->bot_option;
}

/* Rebuilds the level, the setup and the list of options from the values chosen. */
static void apply_options(struct setup_screen *form)
{
    const struct game *game = form->game;
    level_free(form->level);
    form->level = level_copy(game->level);
    form->setup = (struct setup){.is_in_cup = form->setup.is_in_cup};
    if (game->mode->setup_options)
        form->mode_option_count = game->mode->setup_options(game->world, form->options, form->level, &form->setup);
    else
        setup_add_person(&form->setup);
    bool has_bots = screens_can_offer_bots(form->screen.app, game->mode);
    if (has_bots)
        apply_bot_option(form, &form->screen.app->bots.defined);
    form->row_count = form->mode_option_count + (has_bots ? 1 : 0);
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
    struct setup_screen *form = (struct setup_screen *)screen;
    int height = form->row_count + EXTRA_ROWS + FRAME_ROWS;
    struct canvas inside = canvas_frame(canvas_middle(body, BOX_WIDTH, height),
                                        form->setup.is_in_cup ? form->game->level->cup : form->game->level->title);
    int first_option_y = (body.height - height) / 2 + 2; /* below the frame and the blank row */
    form->rows_area = (struct rect){(body.width - BOX_WIDTH) / 2, first_option_y, BOX_WIDTH, height - FRAME_ROWS - 1};
    for (int i = 0; i < form->row_count; i++) {
        const struct setup_option *option = option_at(form, i);
        bool is_chosen = i == form->chosen_row;
        canvas_text(inside, 1, i + 1, is_chosen ? pen_bold(ROLE_TEXT) : pen(ROLE_DIM), option->label);
        canvas_printf(inside, LABEL_WIDTH, i + 1, is_chosen ? pen_badge(ROLE_SELECTION) : pen(ROLE_TEXT),
                      is_chosen ? "‹ %s ›" : "  %s", option->value_text);
    }
    canvas_paragraph(canvas_part(inside, (struct rect){1, 0, inside.width - 2, inside.height}), form->row_count + 2,
                     pen(ROLE_DIM), option_at(form, form->chosen_row)->help);
    canvas_text_centred(inside, inside.height - 1, pen_badge(ROLE_GOOD), " Enter to start ");
}

static void start_game(struct setup_screen *form)
{
    struct app *app = form->screen.app;
    struct error error;
    struct game *game = game_new(level_copy(form->level), &error);
    app_pop(app);
    if (game)
        screens_start(app, game, &form->setup, NULL);
    else
        app_notify(app, "%s", error.text);
}

static void act(struct screen *screen, struct input input)
{
    struct setup_screen *form = (struct setup_screen *)screen;
    struct vec step = action_direction(input.action);
    bool is_click_on_rows = input.action == ACTION_CLICK && rect_contains(form->rows_area, input.at);
    int clicked_row = is_click_on_rows ? input.at.y - form->rows_area.y : NO_ROW;
    if (is_click_on_rows && clicked_row < form->row_count) {
        form->chosen_row = clicked_row;
        step.x = 1; /* a click moves the option on to its next value */
    }
    form->chosen_row = int_wrap(form->chosen_row + step.y, form->row_count);
    struct setup_option *option = option_at(form, form->chosen_row);
    option->value = int_wrap(option->value + step.x, option->count);
    apply_options(form);
    int start_button_row = form->rows_area.height - 1;
    if (input.action == ACTION_CONFIRM || clicked_row == start_button_row)
        start_game(form);
    if (input.action == ACTION_BACK)
        app_pop(screen->app);
}

static void close_screen(struct screen *screen)
{
    struct setup_screen *form = (struct setup_screen *)screen;
    game_free(form->game);
    level_free(form->level);
}

static void enter(struct screen *screen)
{
    apply_options((struct setup_screen *)screen);
}

static const struct screen_ops ops = {
    .enter = enter, .is_floating = true, .list_actions = list_actions, .draw = draw, .act = act, .close = close_screen};

struct screen *setup_screen_new(struct game *game, bool whole_cup)
{
    struct setup_screen *form = mem_zeroed(1, sizeof *form);
    *form = (struct setup_screen){.screen = {.ops = &ops}, .game = game, .setup = {.is_in_cup = whole_cup}};
    return &form->screen;
}

bool screens_can_offer_bots(const struct app *app, const struct mode *mode)
{
    return app->bots.defined.count && mode->report->bot_view;
}
