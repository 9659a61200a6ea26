/* The set-up screen: the mode's choices, over the menu. */
#include "modes/common/setup_option.h"
#include "ui/screens/screens.h"

enum { BOX_WIDTH = 54, LABEL_WIDTH = 14 };

struct arrange {
    struct screen screen;
    struct game *game;
    struct setup_option choices[MAX_SETUP_OPTIONS];
    int count, row;
    struct level *level; /* as the choices make it */
    struct setup setup;
    struct rect rows; /* on the screen, down to the start button */
};

static void apply(struct arrange *arrange)
{
    const struct game *game = arrange->game;
    level_free(arrange->level);
    arrange->level = level_copy(game->level);
    arrange->setup = (struct setup){.in_cup = arrange->setup.in_cup};
    arrange->count = game->mode->setup_options(game->world, arrange->choices, arrange->level, &arrange->setup);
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
    struct arrange *arrange = (struct arrange *)screen;
    int height = arrange->count + 8;
    struct canvas inside =
        canvas_frame(canvas_middle(body, BOX_WIDTH, height),
                     arrange->setup.in_cup ? arrange->game->level->cup : arrange->game->level->title);
    arrange->rows = (struct rect){(body.width - BOX_WIDTH) / 2, (body.height - height) / 2 + 2, BOX_WIDTH, height - 3};
    for (int i = 0; i < arrange->count; i++) {
        const struct setup_option *choice = &arrange->choices[i];
        bool chosen = i == arrange->row;
        canvas_text(inside, 1, i + 1, chosen ? pen_bold(ROLE_TEXT) : pen(ROLE_DIM), choice->label);
        canvas_printf(inside, LABEL_WIDTH, i + 1, chosen ? pen_badge(ROLE_SELECTION) : pen(ROLE_TEXT),
                      chosen ? "‹ %s ›" : "  %s", choice->shown);
    }
    canvas_paragraph(canvas_part(inside, (struct rect){1, 0, inside.width - 2, inside.height}), arrange->count + 2,
                     pen(ROLE_DIM), arrange->choices[arrange->row].help);
    canvas_text_centred(inside, inside.height - 1, pen_badge(ROLE_GOOD), " Enter to start ");
}

static void start(struct arrange *arrange)
{
    struct app *app = arrange->screen.app;
    struct error error;
    struct game *game = game_new(level_copy(arrange->level), &error);
    app_pop(app);
    if (game)
        screens_start(app, game, &arrange->setup, NULL);
    else
        app_notify(app, "%s", error.text);
}

static void act(struct screen *screen, struct input input)
{
    struct arrange *arrange = (struct arrange *)screen;
    struct vec step = action_direction(input.action);
    int clicked =
        input.action == ACTION_CLICK && rect_contains(arrange->rows, input.at) ? input.at.y - arrange->rows.y : -1;
    if (clicked >= 0 && clicked < arrange->count) {
        arrange->row = clicked;
        step.x = 1;
    }
    arrange->row = int_wrap(arrange->row + step.y, arrange->count);
    struct setup_option *choice = &arrange->choices[arrange->row];
    choice->value = int_wrap(choice->value + step.x, choice->count);
    apply(arrange);
    if (input.action == ACTION_CONFIRM || clicked == arrange->rows.height - 1)
        start(arrange);
    if (input.action == ACTION_BACK)
        app_pop(screen->app);
}

static void close_arrange(struct screen *screen)
{
    struct arrange *arrange = (struct arrange *)screen;
    game_free(arrange->game);
    level_free(arrange->level);
}

static const struct screen_ops ops = {
    .floats = true, .list_actions = list_actions, .draw = draw, .act = act, .close = close_arrange};

struct screen *setup_screen_new(struct game *game, bool whole_cup)
{
    struct arrange *arrange = mem_zeroed(1, sizeof *arrange);
    *arrange = (struct arrange){.screen = {.ops = &ops}, .game = game, .setup = {.in_cup = whole_cup}};
    apply(arrange);
    return &arrange->screen;
}
