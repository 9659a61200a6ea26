/* The screen on which people play a game of any mode: it seats them at the keyboard, and adds undo and saving. */
#include "base/clock.h"
#include "modes/common/series.h"
#include "profile/store.h"
#include "ui/keyboard_controller.h"
#include "ui/screens/match_screen.h"
#include "ui/screens/screens.h"
#include "ui/sizes.h"

enum { REAL_TIME_SAVE_SECONDS = 10 };

struct play_screen {
    struct match_screen base;
    struct keyboard keyboard;
    char *save_path;          /* the file that holds this game, or NULL */
    bool has_unsaved_changes; /* the game has changed since that file was written */
    int saved_hint_count;     /* the hints that the file counts */
    bool is_save_due;         /* save after the next frame is drawn, so that a slow disk does not delay it */
    double last_save_time;
    bool are_bots_checked;        /* each seat has been checked for a missing bot (an external program that plays) */
    bool is_showing_instructions; /* the view's instructions cover the game */
    bool has_had_input;           /* a game that `starts_unprompted` is only a show, not saved until a key is pressed */
};

static struct timing timing_of(const struct play_screen *play)
{
    return play->base.game->mode->view->timing(play->base.game);
}

static bool is_real_time(const struct play_screen *play)
{
    return timing_of(play).is_real_time;
}

static void list_actions(const struct screen *screen, action_list *actions)
{
    static const struct action_entry undo_actions[] = {
        {ACTION_UNDO, "undo", "Undo, redo"}, {ACTION_REDO, NULL, NULL}, {ACTION_NONE, NULL, NULL}};
    static const struct action_entry speed_actions[] = {
        {ACTION_FASTER, NULL, "Faster, slower"}, {ACTION_SLOWER, NULL, NULL}, {ACTION_NONE, NULL, NULL}};
    const struct play_screen *play = (const struct play_screen *)screen;
    const struct game *game = play->base.game;
    const struct view_ops *view = game->mode->view;
    bool allows_aids = !game->setup.is_unaided;
    action_list_add(actions, view->actions(game, /* is_spectator */ false));
    if (is_real_time(play))
        array_push(actions, (struct action_entry){ACTION_PAUSE, "pause", "Pause"});
    if (allows_aids && is_real_time(play))
        array_push(actions, (struct action_entry){ACTION_UNDO, NULL, "Rewind a second"});
    if (allows_aids && !is_real_time(play))
        action_list_add(actions, undo_actions);
    if (allows_aids && !is_real_time(play) && !timing_of(play).starts_unprompted)
        array_push(actions, (struct action_entry){ACTION_HINT, "hint", "Hint: what the best AI would do"});
    if (allows_aids && game->mode->solver)
        array_push(actions, (struct action_entry){ACTION_SEARCH, "A*", "Watch A* search (counts as a hint)"});
    action_list_add(actions, speed_actions);
    if (screens_allow_retry(game))
        array_push(actions, (struct action_entry){ACTION_RESTART, NULL, "Start again (this game stays saved)"});
}

static void save_if_changed(struct play_screen *play)
{
    struct app *app = play->base.screen.app;
    struct error error;
    bool has_unsaved_hint = play->save_path && play->base.game->hint_count != play->saved_hint_count;
    if (!play->has_unsaved_changes && !has_unsaved_hint)
        return;
    text_clear(&app->exit_message);
    if (store_replace_save(play->base.game, &play->save_path, &error)) {
        text_add(&app->exit_message, "Your game is saved. To go on with it, run paperchase and choose Continue.\n");
        play->has_unsaved_changes = false;
        play->saved_hint_count = play->base.game->hint_count;
    } else {
        app_notify(app, "Not saved: %s", error.text);
        text_printf(&app->exit_message, "paperchase: the game could not be saved: %s\n", error.text);
    }
}

/* Pauses and saves. A finished game goes among the player's replays and records instead, and its save is deleted. */
static void suspend(struct screen *screen)
{
    struct play_screen *play = (struct play_screen *)screen;
    bool has_just_ended = play->has_unsaved_changes && game_is_over(play->base.game);
    play->keyboard.is_paused = true;
    if (has_just_ended && match_screen_store(&play->base)) {
        store_delete_file(&play->save_path);
        text_clear(&screen->app->exit_message);
        play->has_unsaved_changes = false;
    }
    save_if_changed(play);
    match_screen_write_requested_replay(&play->base);
}

static void note_turn_changed(struct play_screen *play)
{
    if (!play->base.match.setup.is_editor_test && (play->has_had_input || !timing_of(play).starts_unprompted))
        play->has_unsaved_changes = true;
    keyboard_end_turn(&play->keyboard);
}

static struct wakeup step_match(struct play_screen *play, double now)
{
    struct match_screen *base = &play->base;
    struct app *app = base->screen.app;
    struct wakeup wakeup;
    struct error error;
    bool was_awaiting_keyboard = base->scene.is_awaiting_keyboard, was_persons_turn = game_awaits_person(base->game);
    switch (match_screen_step(base, now, &wakeup, &error)) {
    case MATCH_WAITING:
        if (base->scene.is_awaiting_keyboard == was_awaiting_keyboard)
            return wakeup;
        app->needs_redraw = true;
        if (!is_real_time(play) && base->game->turn) /* the rivals have answered */
            play->is_save_due = true;
        break;
    case MATCH_MOVED:
        play->keyboard.is_paused = false;
        note_turn_changed(play);
        if (is_real_time(play))
            play->is_save_due |= now - play->last_save_time >= REAL_TIME_SAVE_SECONDS;
        else
            play->is_save_due |= was_persons_turn && !game_is_over(base->game);
        break;
    case MATCH_REFUSED:
        app_notify(app, "Not allowed: %s.", error.text);
        play->keyboard.is_paused = true;
        break;
    case MATCH_OVER:
        suspend(&base->screen); /* stores the game first, so that the result can show the new record */
        app_push(app, result_screen_new(base->game, base->view, &base->match.setup));
        break;
    }
    return WAKEUP_NOW;
}

static void undo_or_redo(struct play_screen *play, bool is_undo)
{
    struct game *game = play->base.game;
    if (!(is_undo ? game_undo(game) : game_redo(game))) {
        app_notify(play->base.screen.app, "There is nothing to %s.", is_undo ? "undo" : "redo");
        return;
    }
    /* In real time, one turn would be too little: go back a second's worth, counting the turn just undone. */
    double turn_seconds = timing_of(play).seconds;
    if (is_real_time(play) && turn_seconds < 1)
        game_seek(game, game->turn + 1 - (int)(1 / turn_seconds));
    play->keyboard.is_paused = true;
    play->keyboard.typed_ahead.count = 0;
    match_screen_skip_animation(&play->base);
    note_turn_changed(play);
    play->is_save_due = true;
}

/* The overlay shows what a rival or a ghost (a recorded run) is about to do, which is as good as a hint. */
static bool overlay_is_hint(const struct play_screen *play)
{
    const struct setup *setup = &play->base.game->setup;
    return setup->ghost || setup->seat_count > setup_person_count(setup);
}

static void act(struct screen *screen, struct input input)
{
    struct play_screen *play = (struct play_screen *)screen;
    bool was_showing_instructions = play->is_showing_instructions;
    play->is_showing_instructions = false;
    if (was_showing_instructions && timing_of(play).starts_unprompted)
        play->keyboard.is_paused = false;
    bool only_closes_instructions =
        was_showing_instructions && (input.action == ACTION_CONFIRM || input.action == ACTION_PAUSE);
    if (input.action == ACTION_OVERLAY && !play->base.scene.shows_overlay && overlay_is_hint(play))
        play->base.game->hint_count++;
    if (only_closes_instructions || match_screen_act(&play->base, input))
        return;
    if (input.action != ACTION_BACK && input.action != ACTION_NONE)
        play->has_had_input = true;
    play->base.scene.moves_on_one_key = screen->app->settings.one_key_moves;
    switch (input.action) {
    case ACTION_BACK:
        app_pop(screen->app);
        break;
    case ACTION_SEARCH:
        play->base.game->hint_count++;
        app_push(screen->app, search_viewer_new(game_copy(play->base.game)));
        break;
    case ACTION_RESTART:
        app_pop(screen->app); /* this screen is not freed until later */
        screens_start(screen->app, game_copy(play->base.game), &play->base.match.setup, play->base.replay_path);
        break;
    case ACTION_UNDO:
    case ACTION_REDO:
        undo_or_redo(play, input.action == ACTION_UNDO);
        break;
    case ACTION_PAUSE:
        play->keyboard.is_paused = !play->keyboard.is_paused;
        save_if_changed(play);
        break;
    default:
        if (keyboard_press(&play->keyboard, input))
            step_match(play, clock_seconds());
    }
}

/* A saved game may name a bot that is no longer defined. Returns its seat, or NOBODY. */
static int seat_of_missing_bot(const struct play_screen *play)
{
    const struct game *game = play->base.game;
    for (int seat = 0; seat < game->setup.seat_count; seat++) {
        const struct seat *occupant = &game->setup.seats[seat];
        if (!seat_is_person(occupant) && !mode_has_ai(game->mode, occupant->ai) && !play->base.bots.seats[seat].command)
            return seat;
    }
    return NOBODY;
}

static void replace_missing_bot(void *context, const char *ai_name)
{
    struct play_screen *play = context;
    int seat = seat_of_missing_bot(play);
    if (!ai_name) { /* the player chose to go back */
        app_pop(play->base.screen.app);
        return;
    }
    snprintf(play->base.game->setup.seats[seat].ai, AI_NAME_SIZE, "%s", ai_name);
    snprintf(play->base.match.setup.seats[seat].ai, AI_NAME_SIZE, "%s", ai_name);
    play->are_bots_checked = false;
}

static void ask_about_missing_bot(struct play_screen *play)
{
    int seat = seat_of_missing_bot(play);
    play->are_bots_checked = true;
    if (seat == NOBODY)
        return;
    char *question =
        text_format("This game has a bot called %s, which is not in your settings. Who should take its place?",
                    play->base.game->setup.seats[seat].ai);
    app_push(play->base.screen.app, driver_dialog_new(play->base.game->mode, question, replace_missing_bot, play));
    free(question);
}

static struct wakeup tick(struct screen *screen, double now)
{
    struct play_screen *play = (struct play_screen *)screen;
    if (!play->are_bots_checked) {
        ask_about_missing_bot(play);
        return WAKEUP_NOW;
    }
    if (play->is_save_due) {
        play->is_save_due = false;
        play->last_save_time = now;
        save_if_changed(play);
    }
    if (play->keyboard.typed_ahead.count) /* any key skips ahead */
        match_screen_skip_animation(&play->base);
    double next_frame_time = match_screen_animate(&play->base, now); /* 0 once the animation is over */
    return next_frame_time > 0 ? WAKEUP_AT(next_frame_time) : step_match(play, now);
}

static void draw_instructions(const struct mode *mode, struct canvas body)
{
    enum { WIDTH = 56, EXTRA_ROWS = 3 }; /* the button, and a blank row above and below the text */
    int height = paragraph_height(body, WIDTH - FRAME_COLUMNS, mode->view->instructions) + EXTRA_ROWS + FRAME_ROWS;
    struct canvas inside = canvas_frame(canvas_middle(body, WIDTH, height), mode->title);
    canvas_paragraph(inside, 1, pen(ROLE_TEXT), mode->view->instructions);
    canvas_text_centred(inside, inside.height - 1, pen_badge(ROLE_GOOD), " Press Enter ");
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    struct play_screen *play = (struct play_screen *)screen;
    struct match_screen *base = &play->base;
    const struct game *game = base->game;
    const struct view_ops *view = game->mode->view;
    int seat = game_awaits_person(game) ? game_to_move(game) : game_main_seat(game);
    struct text counter = {0};
    if (view->counter_label)
        text_printf(&counter, "%s %d", view->counter_label, game_seat_result(game, seat).length);
    match_screen_draw_title(base, bar, text_string(&counter));
    text_free(&counter);
    base->scene.is_paused =
        play->keyboard.is_paused && is_real_time(play) && !game_is_over(game) && !play->is_showing_instructions;
    match_screen_draw_game(base, body);
    if (play->is_showing_instructions)
        draw_instructions(game->mode, body);
}

static void close_play(struct screen *screen)
{
    struct play_screen *play = (struct play_screen *)screen;
    match_screen_close(&play->base);
    keyboard_free(&play->keyboard);
    free(play->save_path);
}

static void enter(struct screen *screen)
{
    match_screen_seat_bots((struct match_screen *)screen);
}

static const struct screen_ops ops = {.enter = enter,
                                      .list_actions = list_actions,
                                      .draw = draw,
                                      .act = act,
                                      .tick = tick,
                                      .suspend = suspend,
                                      .close = close_play};

struct screen *play_screen_new(struct game *game, const struct setup *setup, const char *replay_path,
                               const char *save_path)
{
    struct play_screen *play = mem_zeroed(1, sizeof *play);
    match_screen_open(&play->base, &ops, game, setup, replay_path);
    play->base.scene.is_played_by_people = true;
    play->save_path = save_path ? mem_strdup(save_path) : NULL;
    play->saved_hint_count = game->hint_count;
    bool continues_unsaved_game = !setup && !save_path;
    play->has_unsaved_changes = continues_unsaved_game && !game->setup.is_editor_test;
    play->keyboard = (struct keyboard){.game = game,
                                       .view = play->base.view,
                                       .scene = &play->base.scene,
                                       .ai = &play->base.match.ai,
                                       .is_paused = true};
    for (int seat = 0; seat < game->setup.seat_count; seat++)
        if (seat_is_person(&game->setup.seats[seat]))
            play->base.match.controllers[seat] = keyboard_controller(&play->keyboard);
    return &play->base.screen;
}

bool screens_allow_retry(const struct game *game)
{
    const struct series_ops *series = series_of(game);
    bool is_for_points = game->setup.is_in_cup && game->setup.seat_count > 1 && !game->level->is_lesson;
    return series ? series->allows_retry : !is_for_points;
}

void screens_start(struct app *app, struct game *game, const struct setup *setup, const char *replay_path)
{
    struct setup seeded = *setup;
    struct error error;
    seeded.seed = app->seed++;
    if (!setup_person_count(setup)) {
        app_push(app, watch_screen_new(game, &seeded, replay_path));
        return;
    }
    struct play_screen *play = (struct play_screen *)play_screen_new(game, &seeded, replay_path, NULL);
    if (!setup->is_editor_test && game->mode->view->instructions)
        play->is_showing_instructions = store_mark_seen_if_new(game->mode->name);
    play->keyboard.is_paused = play->is_showing_instructions || !timing_of(play).starts_unprompted;
    if (setup->ghost && !game->mode->view->add_ghost(play->base.view, game, setup->ghost, &error))
        app_notify(app, "No ghost: %s.", error.text);
    app_push(app, &play->base.screen);
}
