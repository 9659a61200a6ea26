/* How a game ended, and what to do next. */
#include <string.h>

#include "profile/cup.h"
#include "profile/library.h"
#include "profile/medal.h"
#include "ui/screens/screens.h"
#include "ui/widgets/buttons.h"

enum { BOX_WIDTH = 56 };
enum button { BUTTON_REMATCH, BUTTON_REPLAY, BUTTON_COACH, BUTTON_NEXT, BUTTON_LOOK, BUTTON_UNDO, BUTTON_LEAVE };

struct result {
    struct screen screen;
    const struct game *game;
    struct setup rematch; /* with no seats if this was a replay */
    struct text summary;
    char *next_level; /* or NULL */
    bool can_undo;
    struct buttons buttons;
};

static void list_actions(const struct screen *screen, action_list *actions)
{
    const struct result *result = (const struct result *)screen;
    action_list_add(actions, buttons_actions);
    if (result->rematch.count)
        array_push(actions, (struct action_entry){ACTION_RESTART, "again", "Play it again"});
    if (result->can_undo)
        array_push(actions, (struct action_entry){ACTION_UNDO, "undo", "Take back the last move"});
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    (void)bar;
    struct result *result = (struct result *)screen;
    const char *summary = text_string(&result->summary), *details = strchr(summary, '\n') + 1;
    int lines = canvas_paragraph(canvas_part(body, (struct rect){0, 0, BOX_WIDTH - 4, 0}), 0, pen(ROLE_TEXT), details);
    int height = int_min(lines + 6, body.height);
    struct canvas inside = canvas_frame(canvas_middle(body, BOX_WIDTH, height), "Result");
    char *headline = text_format("%.*s", (int)(details - 1 - summary), summary);
    canvas_text_centred(inside, 0, pen_bold(ROLE_PRIZE), headline);
    canvas_paragraph(canvas_part(inside, (struct rect){0, 0, inside.width, inside.height - 1}), 2, pen(ROLE_TEXT),
                     details);
    free(headline);
    buttons_draw(&result->buttons, body, (body.height - height) / 2 + height - 2);
}

static void start_next(struct result *result)
{
    struct error error;
    struct game *game = library_game(result->next_level, NULL, &error);
    struct setup setup = cup_award(result->game);
    setup.in_cup = result->rematch.in_cup;
    if (game)
        screens_start(result->screen.app, game, &setup, NULL);
    else
        app_notify(result->screen.app, "%s", error.text);
}

static void press(struct result *result, enum button button)
{
    struct app *app = result->screen.app;
    if (button == BUTTON_COACH) {
        app_push(app, coach_screen_new(result->game, game_main_seat(result->game)));
        return;
    }
    if (button == BUTTON_REPLAY && result->rematch.in_cup) { /* the cup goes on from here afterward */
        app_push(app, watch_screen_new(game_copy(result->game), NULL, NULL));
        return;
    }
    app_pop(app);
    if (button == BUTTON_UNDO) /* the game is the screen beneath */
        app_top(app)->ops->act(app_top(app), (struct input){.action = ACTION_UNDO});
    else if (button != BUTTON_LOOK)
        app_pop(app);
    if (button == BUTTON_REMATCH)
        screens_start(app, game_copy(result->game), &result->rematch, NULL);
    if (button == BUTTON_REPLAY)
        app_push(app, watch_screen_new(game_copy(result->game), NULL, NULL));
    if (button == BUTTON_NEXT)
        start_next(result);
}

static void act(struct screen *screen, struct input input)
{
    struct result *result = (struct result *)screen;
    int button = buttons_act(&result->buttons, input);
    if (input.action == ACTION_RESTART)
        button = BUTTON_REMATCH;
    else if (input.action == ACTION_UNDO)
        button = BUTTON_UNDO;
    else if (input.action == ACTION_BACK)
        button = BUTTON_LEAVE;
    if (button != NO_BUTTON)
        press(result, (enum button)button);
}

static void close_result(struct screen *screen)
{
    struct result *result = (struct result *)screen;
    text_free(&result->summary);
    free(result->next_level);
}

static const struct screen_ops ops = {
    .floats = true, .list_actions = list_actions, .draw = draw, .act = act, .close = close_result};

static void write_summary(struct result *result, bool played)
{
    const struct game *game = result->game;
    game->mode->report->summary(game, &result->summary);
    if (played && game->mode->score_unit && game_outcome(game).score)
        records_high_scores(game, &result->summary);
    if (played)
        medal_describe(game, &result->summary);
    if (result->rematch.in_cup && game->setup.count > 1)
        cup_standings(game, !result->next_level, &result->summary);
    else if (result->rematch.in_cup && !result->next_level)
        text_printf(&result->summary, "\nThat was the end of %s. The cups are waiting in the menu.\n",
                    game->level->cup);
}

struct screen *result_screen_new(const struct game *game, const struct setup *rematch)
{
    struct result *result = mem_zeroed(1, sizeof *result);
    bool played = rematch && setup_people(rematch);
    *result = (struct result){
        .screen = {.ops = &ops},
        .game = game,
        .rematch = rematch ? *rematch : (struct setup){0},
        .next_level = rematch && !rematch->is_editor_test ? library_next_level(game->level, rematch->in_cup) : NULL,
        .can_undo = played && game->turn};
    write_summary(result, played && !rematch->is_editor_test);
    struct buttons *buttons = &result->buttons;
    if (result->rematch.in_cup)
        buttons_add(buttons, result->next_level ? "Next level" : "Menu",
                    result->next_level ? BUTTON_NEXT : BUTTON_LEAVE);
    if (result->can_undo && game->mode->solver && !game_outcome(game).finished) /* a lost puzzle is best retraced */
        buttons_add(buttons, "Undo", BUTTON_UNDO);
    if (rematch)
        buttons_add(buttons, rematch->count > 1 ? "Rematch" : "Again", BUTTON_REMATCH);
    buttons_add(buttons, "Replay", BUTTON_REPLAY);
    if (game->mode->coach)
        buttons_add(buttons, "Coach", BUTTON_COACH);
    if (result->next_level && !result->rematch.in_cup)
        buttons_add(buttons, "Next level", BUTTON_NEXT);
    if (!played)
        buttons_add(buttons, "Look", BUTTON_LOOK);
    if (!result->rematch.in_cup || result->next_level)
        buttons_add(buttons, game->setup.is_editor_test ? "Editor" : "Menu", BUTTON_LEAVE);
    return &result->screen;
}
