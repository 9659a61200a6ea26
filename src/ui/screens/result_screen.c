/* The result dialog: how a game ended, and buttons for what to do next. */
#include "modes/common/series.h"
#include "profile/cup.h"
#include "profile/library.h"
#include "profile/medal.h"
#include "ui/screens/screens.h"
#include "ui/sizes.h"
#include "ui/widgets/buttons.h"

enum { BOX_WIDTH = 56, WIDE_BOX_WIDTH = 72 };
enum { HEADLINE_ROWS = 2, BUTTON_ROWS = 2 }; /* each includes a blank row beside the details */
enum button {
    BUTTON_REMATCH,
    BUTTON_REPLAY,
    BUTTON_COACH,
    BUTTON_SHARE,
    BUTTON_NEXT,
    BUTTON_SERIES,
    BUTTON_LOOK, /* closes only the dialog, to show the final position */
    BUTTON_UNDO,
    BUTTON_LEAVE
};

struct result_screen {
    struct screen screen;
    const struct game *game;
    void *view;                           /* the state of the mode's view, which may draw the details */
    struct setup rematch;                 /* the setup for playing again; all zeros if this was a replay */
    const struct series_ops *series;      /* the run of games that this is part of, such as a season; or NULL */
    struct text headline, details, notes; /* the notes are on medals, scores and points */
    char *next_level;                     /* the name of the level that follows, or NULL */
    bool can_retry, can_undo;
    struct buttons buttons;
};

static void list_actions(const struct screen *screen, action_list *actions)
{
    const struct result_screen *result = (const struct result_screen *)screen;
    action_list_add(actions, buttons_actions);
    if (result->can_retry)
        array_push(actions, (struct action_entry){ACTION_RESTART, "again", "Play it again"});
    if (result->can_undo)
        array_push(actions, (struct action_entry){ACTION_UNDO, "undo", "Take back the last move"});
}

/* Returns the rows that the details and the notes take. */
static int draw_details(const struct result_screen *result, struct canvas canvas)
{
    const struct view_ops *view = result->game->mode->view;
    int y = view->draw_result ? view->draw_result(result->view, result->game, canvas)
                              : canvas_paragraph(canvas, 0, pen(ROLE_TEXT), text_string(&result->details));
    return canvas_paragraph(canvas, y, pen(ROLE_TEXT), text_string(&result->notes));
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    (void)bar;
    struct result_screen *result = (struct result_screen *)screen;
    bool is_wide = result->game->mode->view->draw_result && result->game->setup.seat_count > 1;
    int width = int_min(body.width,
                        int_max(is_wide ? WIDE_BOX_WIDTH : BOX_WIDTH, buttons_width(&result->buttons) + FRAME_COLUMNS));
    struct canvas measuring_canvas = canvas_part(body, (struct rect){0, 0, width - FRAME_COLUMNS, 0}); /* no rows */
    int detail_rows = draw_details(result, measuring_canvas);
    int height = int_min(HEADLINE_ROWS + detail_rows + BUTTON_ROWS + FRAME_ROWS, body.height);
    struct canvas inside = canvas_frame(canvas_middle(body, width, height), "Result");
    canvas_text_centred(inside, 0, pen_bold(ROLE_PRIZE), text_string(&result->headline));
    draw_details(result,
                 canvas_part(inside, (struct rect){0, HEADLINE_ROWS, inside.width, inside.height - HEADLINE_ROWS - 1}));
    buttons_draw(&result->buttons, body, (body.height - height) / 2 + inside.height); /* on the last row of `inside` */
}

static void start_next_level(struct result_screen *result)
{
    const struct mode *mode = result->game->mode;
    struct error error;
    struct level *level = library_level(result->next_level, NULL, &error);
    struct setup setup = cup_next_setup(result->game);
    setup.is_in_cup = result->rematch.is_in_cup;
    if (level && mode->competition)
        mode->competition->carry_over(result->game, level, &setup);
    struct game *game = level ? game_new(level, &error) : NULL;
    if (game)
        screens_start(result->screen.app, game, &setup, NULL);
    else
        app_notify(result->screen.app, "%s", error.text);
}

/* Closes this dialog, and then does what the button asks. */
static void close_with_button(struct result_screen *result, enum button button)
{
    struct app *app = result->screen.app;
    app_pop(app);
    if (button == BUTTON_UNDO) /* the play screen is now on top */
        app_top(app)->ops->act(app_top(app), (struct input){.action = ACTION_UNDO});
    else if (button != BUTTON_LOOK) /* close the game's screen too */
        app_pop(app);
    if (button == BUTTON_REMATCH)
        screens_start(app, game_copy(result->game), &result->rematch, NULL);
    if (button == BUTTON_REPLAY)
        app_push(app, watch_screen_new(game_copy(result->game), NULL, NULL));
    if (button == BUTTON_NEXT)
        start_next_level(result);
    if (button == BUTTON_SERIES)
        screens_show_series(app, result->series);
    bool was_last_lesson = result->rematch.is_in_cup && !result->next_level && result->game->level->is_lesson;
    if (button == BUTTON_LEAVE && was_last_lesson)
        app->menu_resets_selection = true;
}

static void act(struct screen *screen, struct input input)
{
    struct result_screen *result = (struct result_screen *)screen;
    int button = buttons_act(&result->buttons, input);
    if (input.action == ACTION_RESTART)
        button = BUTTON_REMATCH;
    else if (input.action == ACTION_UNDO)
        button = BUTTON_UNDO;
    else if (input.action == ACTION_BACK)
        button = BUTTON_LEAVE;
    bool has_more_games = result->rematch.is_in_cup || result->series; /* so this dialog must outlast a replay */
    if (button == BUTTON_COACH)
        app_push(screen->app, coach_screen_new(result->game, game_main_seat(result->game)));
    else if (button == BUTTON_SHARE)
        app_push(screen->app, share_screen_new(result->game));
    else if (button == BUTTON_REPLAY && has_more_games)
        app_push(screen->app, watch_screen_new(game_copy(result->game), NULL, NULL));
    else if (button != NO_BUTTON)
        close_with_button(result, (enum button)button);
}

static void close_result(struct screen *screen)
{
    struct result_screen *result = (struct result_screen *)screen;
    text_free(&result->headline);
    text_free(&result->details);
    text_free(&result->notes);
    free(result->next_level);
}

static const struct screen_ops ops = {
    .is_floating = true, .list_actions = list_actions, .draw = draw, .act = act, .close = close_result};

/* The first line of the mode's summary becomes the headline, and the rest the details. */
static void build_summary(struct result_screen *result, bool counts_for_records)
{
    const struct game *game = result->game;
    game->mode->report->summary(game, &result->details);
    int headline_length = (int)strcspn(result->details.bytes, "\n");
    text_add_bytes(&result->headline, result->details.bytes, (size_t)headline_length);
    text_replace(&result->details, 0, headline_length + 1, "");

    if (counts_for_records && !result->series && game->mode->keeps_scores && game_outcome(game).score)
        records_format_high_scores(game, &result->notes);
    if (counts_for_records)
        medal_describe(game, &result->notes);
    if (result->series && result->series->summary)
        result->series->summary(game, &result->notes);
    if (result->rematch.is_in_cup && game->setup.seat_count > 1 && !game->level->is_lesson)
        cup_format_standings(game, !result->next_level, &result->notes);
    else if (result->rematch.is_in_cup && !result->next_level)
        text_printf(&result->notes, "\nThat was the end of %s. There is more in the menu.\n", game->level->cup);
}

/* The first button is the one that most players will want. */
static void add_buttons(struct result_screen *result, bool was_played_by_person)
{
    const struct game *game = result->game;
    struct buttons *buttons = &result->buttons;
    bool in_cup = result->rematch.is_in_cup;
    if (game->setup.is_shared)
        buttons_add(buttons, "Lobby", BUTTON_LEAVE);
    if (result->series)
        buttons_add(buttons, "Continue", BUTTON_SERIES);
    if (in_cup)
        buttons_add(buttons, result->next_level ? "Next level" : "Menu",
                    result->next_level ? BUTTON_NEXT : BUTTON_LEAVE);
    /* After a lost puzzle, undo comes before retry. */
    if (result->can_undo && game->mode->solver && !game_outcome(game).has_reached_goal)
        buttons_add(buttons, "Undo", BUTTON_UNDO);
    if (result->can_retry)
        buttons_add(buttons, game->setup.seat_count > 1 ? "Rematch" : "Again", BUTTON_REMATCH);
    buttons_add(buttons, "Replay", BUTTON_REPLAY);
    if (game->mode->coach)
        buttons_add(buttons, "Coach", BUTTON_COACH);
    if (was_played_by_person && !game->setup.is_editor_test && !(in_cup && game->level->is_lesson))
        buttons_add(buttons, "Share", BUTTON_SHARE);
    if (result->next_level && !in_cup)
        buttons_add(buttons, "Next level", BUTTON_NEXT);
    if (!was_played_by_person)
        buttons_add(buttons, "Look", BUTTON_LOOK);
    if (!result->series && !game->setup.is_shared && (!in_cup || result->next_level))
        buttons_add(buttons, game->setup.is_editor_test ? "Editor" : "Menu", BUTTON_LEAVE);
}

struct screen *result_screen_new(const struct game *game, void *view, const struct setup *rematch)
{
    struct result_screen *result = mem_zeroed(1, sizeof *result);
    bool was_played_by_person = rematch && setup_person_count(rematch);
    *result = (struct result_screen){.screen = {.ops = &ops}, .game = game, .view = view};
    if (rematch) {
        result->rematch = *rematch;
        result->series = series_of(game);
        result->can_retry = screens_allow_retry(game);
        result->can_undo = was_played_by_person && game->turn && result->can_retry && !game->setup.is_unaided;
    }
    if (rematch && !rematch->is_editor_test && !result->series)
        result->next_level = library_next_level(game->level, rematch->is_in_cup);
    build_summary(result, was_played_by_person && !rematch->is_editor_test);
    add_buttons(result, was_played_by_person);
    return &result->screen;
}
