/* Playing a game of any mode: turns or the clock, undo, hints, and saving. */
#include <math.h>
#include <string.h>

#include "base/clock.h"
#include "draw/view.h"
#include "modes/race/ghost_car.h"
#include "profile/store.h"
#include "ui/screens/match_screen.h"
#include "ui/screens/screens.h"

enum { TYPE_AHEAD = 16, LIVE_SAVE_SECONDS = 10 };

struct play {
    struct match_screen base;
    char *save;   /* the file that holds this game, or NULL */
    bool unsaved; /* it has changed since */
    double saved_at;
    bool paused;  /* the clock of a live game */
    bool card;    /* how to play is on show */
    bool touched; /* by a key; a show that has only been watched is not worth saving */
    bool hint_wanted;
    struct command hint;
    ARRAY(struct input) typed; /* while others were moving */
};

static struct timing timing_of(const struct play *play)
{
    return play->base.game->mode->view->timing(play->base.game);
}

static bool is_live(const struct play *play)
{
    return timing_of(play).live;
}

static void list_actions(const struct screen *screen, action_list *actions)
{
    static const struct action_entry by_turns[] = {
        {ACTION_UNDO, "undo", "Undo, redo"},
        {ACTION_REDO, NULL, NULL},
        {ACTION_NONE, NULL, NULL},
    };
    static const struct action_entry live[] = {
        {ACTION_PAUSE, "pause", "Pause"},
        {ACTION_UNDO, NULL, "Rewind a second"},
        {ACTION_NONE, NULL, NULL},
    };
    static const struct action_entry always[] = {
        {ACTION_FASTER, NULL, "Faster, slower"},
        {ACTION_SLOWER, NULL, NULL},
        {ACTION_RESTART, NULL, "Start again (this game stays saved)"},
        {ACTION_NONE, NULL, NULL},
    };
    const struct play *play = (const struct play *)screen;
    const struct view_ops *view = play->base.game->mode->view;
    action_list_add(actions, view->actions_for ? view->actions_for(play->base.game) : view->actions);
    action_list_add(actions, is_live(play) ? live : by_turns);
    if (!is_live(play) && !timing_of(play).starts_unprompted)
        array_push(actions, (struct action_entry){ACTION_HINT, "hint", "Hint: what the best AI would do"});
    if (play->base.game->mode->solver)
        array_push(actions, (struct action_entry){ACTION_SEARCH, "A*", "Watch A* search (counts as a hint)"});
    action_list_add(actions, always);
}

static void save(struct play *play)
{
    struct app *app = play->base.screen.app;
    struct error error;
    if (!play->unsaved)
        return;
    text_clear(&app->exit_message);
    if (store_save(play->base.game, &play->save, &error)) {
        text_add(&app->exit_message, "Your game is saved. To go on with it, run paperchase and choose Continue.\n");
        play->unsaved = false;
    } else {
        app_notify(app, "Not saved: %s", error.text);
        text_printf(&app->exit_message, "paperchase: the game could not be saved: %s\n", error.text);
    }
}

static void suspend(struct screen *screen)
{
    struct play *play = (struct play *)screen;
    play->paused = true;
    if (play->unsaved && game_is_over(play->base.game) && match_screen_keep(&play->base)) {
        store_drop(&play->save);
        text_clear(&screen->app->exit_message);
        play->unsaved = false;
    }
    save(play);
    match_screen_record(&play->base);
}

static void note_change(struct play *play)
{
    play->unsaved |= !play->base.setup.is_editor_test && (play->touched || !timing_of(play).starts_unprompted);
    play->hint_wanted = false;
    play->base.scene.hint = NULL;
    play->base.scene.awaiting = false;
}

static void submit(struct play *play, struct command command, double now)
{
    struct error error;
    if (!game_play(play->base.game, command, &error)) {
        app_notify(play->base.screen.app, "Not allowed: %s.", error.text);
        play->paused = true;
        return;
    }
    play->paused = false;
    note_change(play);
    match_screen_show(&play->base, now);
}

static void pass_to_view(struct play *play, struct input input, double now)
{
    struct command command = {0};
    play->base.scene.one_key = play->base.screen.app->settings.one_key_moves;
    play->base.scene.paused = play->paused && is_live(play);
    if (play->base.game->mode->view->act(play->base.view, &play->base.scene, input, &command))
        submit(play, command, now);
}

static void rewind_time(struct play *play, bool back)
{
    struct game *game = play->base.game;
    double seconds = is_live(play) ? timing_of(play).seconds : 1;
    if (!(back ? game_undo(game) : game_redo(game))) {
        app_notify(play->base.screen.app, "There is nothing to %s.", back ? "undo" : "redo");
        return;
    }
    if (seconds < 1)
        game_seek(game, game->turn + 1 - (int)(1 / seconds));
    play->paused = true;
    play->typed.count = 0;
    match_screen_skip(&play->base);
    note_change(play);
}

static void restart(struct play *play)
{
    struct app *app = play->base.screen.app;
    app_pop(app);
    screens_start(app, game_copy(play->base.game), &play->base.setup, play->base.record);
}

static void act(struct screen *screen, struct input input)
{
    struct play *play = (struct play *)screen;
    bool had_card = play->card;
    play->card = false;
    play->paused &= !(had_card && timing_of(play).starts_unprompted);
    if (match_screen_act(&play->base, input) ||
        (had_card && (input.action == ACTION_CONFIRM || input.action == ACTION_PAUSE)))
        return;
    play->touched |= input.action != ACTION_BACK && input.action != ACTION_NONE;
    if (input.action == ACTION_BACK) {
        app_pop(screen->app);
    } else if (input.action == ACTION_SEARCH) {
        play->base.game->hints++;
        app_push(screen->app, search_viewer_new(game_copy(play->base.game)));
    } else if (input.action == ACTION_RESTART) {
        restart(play);
    } else if (input.action == ACTION_UNDO || input.action == ACTION_REDO) {
        rewind_time(play, input.action == ACTION_UNDO);
    } else if (input.action == ACTION_PAUSE) {
        play->paused = !play->paused;
        save(play);
    } else if (is_live(play)) {
        play->paused &= vec_is_zero(action_direction(input.action));
        if (input.action != ACTION_NONE)
            pass_to_view(play, input, clock_seconds());
    } else if (input.action == ACTION_MAP) {
        pass_to_view(play, input, 0);
    } else if (play->typed.count < TYPE_AHEAD && (play->base.scene.awaiting || !timing_of(play).drops_input)) {
        array_push(&play->typed, input);
    }
}

static void take_typed(struct play *play, double now)
{
    struct input input = play->typed.items[0];
    memmove(play->typed.items, play->typed.items + 1, (size_t)--play->typed.count * sizeof input);
    play->base.screen.app->dirty = true;
    if (input.action == ACTION_HINT) {
        play->base.scene.hint = NULL;
        play->hint_wanted = true;
    } else if (input.action != ACTION_NONE) {
        pass_to_view(play, input, now);
    }
}

static double serve_person(struct play *play, double now)
{
    struct match_screen *base = &play->base;
    base->screen.app->dirty |= !base->scene.awaiting;
    base->scene.awaiting = true;
    if (is_live(play)) {
        play->typed.count = 0;
        if (now - play->saved_at >= LIVE_SAVE_SECONDS) {
            play->saved_at = now;
            save(play);
        }
        if (!play->paused)
            pass_to_view(play, (struct input){.action = ACTION_NONE}, now);
        return play->paused ? INFINITY : 0;
    }
    if (play->hint_wanted) {
        play->hint_wanted = !match_screen_think(base, now, &play->hint);
        base->scene.hint = play->hint_wanted ? NULL : &play->hint;
        base->game->hints += !play->hint_wanted;
        return 0;
    }
    if (play->typed.count) {
        take_typed(play, now);
        return 0;
    }
    if (base->game->turn && !base->screen.app->dirty)
        save(play); /* after the frame, so that a slow disk is never seen */
    return play->unsaved && base->game->turn && base->screen.app->dirty && !base->screen.app->notice.length ? 0
                                                                                                            : INFINITY;
}

static struct wakeup tick(struct screen *screen, double now)
{
    struct play *play = (struct play *)screen;
    struct match_screen *base = &play->base;
    if (!match_screen_prepare(base, now))
        return WAKEUP_NOW;
    if (play->typed.count)
        match_screen_skip(base);
    double next_frame = match_screen_animate(base, now);
    struct command command = {0};
    if (next_frame > 0)
        return WAKEUP_AT(next_frame);
    if (game_is_over(base->game)) {
        suspend(screen); /* so that the result can show the new record */
        app_push(screen->app, result_screen_new(base->game, &base->setup, base->record));
        return WAKEUP_NEVER;
    }
    if (game_awaits_person(base->game))
        return WAKEUP_AT(serve_person(play, now));
    if (match_screen_think(base, now, &command))
        submit(play, command, now);
    return WAKEUP_NOW;
}

static void draw_card(const struct mode *mode, struct canvas body)
{
    enum { WIDTH = 56 };
    int lines =
        canvas_paragraph(canvas_part(body, (struct rect){0, 0, WIDTH - 4, 0}), 0, pen(ROLE_TEXT), mode->view->card);
    struct canvas inside = canvas_frame(canvas_middle(body, WIDTH, lines + 5), mode->title);
    canvas_paragraph(inside, 1, pen(ROLE_TEXT), mode->view->card);
    canvas_text_centred(inside, inside.height - 1, pen_badge(ROLE_GOOD), " Press Enter ");
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    struct play *play = (struct play *)screen;
    struct match_screen *base = &play->base;
    const struct game *game = base->game;
    char *status = text_format(
        "move %d", game_seat_result(game, game_awaits_person(game) ? game_to_move(game) : game_main_seat(game)).count);
    base->scene.paused = play->paused && is_live(play) && !game_is_over(game) && !play->card;
    match_screen_draw_title(base, bar, strcmp(game->mode->rules->unit, "moves") == 0 ? status : "");
    game->mode->view->draw(base->view, &base->scene, body);
    if (play->card)
        draw_card(game->mode, body);
    free(status);
}

static void close_play(struct screen *screen)
{
    struct play *play = (struct play *)screen;
    match_screen_close(&play->base);
    array_free(&play->typed);
    free(play->save);
}

static const struct screen_ops ops = {
    .list_actions = list_actions, .draw = draw, .act = act, .tick = tick, .suspend = suspend, .close = close_play};

struct screen *play_screen_new(struct game *game, const struct setup *setup, const char *record, const char *save)
{
    struct play *play = mem_zeroed(1, sizeof *play);
    match_screen_open(&play->base, &ops, game, setup, record);
    play->base.scene.playing = true;
    play->save = save ? mem_string(save) : NULL;
    play->unsaved = !setup && !save && !game->setup.is_editor_test;
    play->paused = true;
    return &play->base.screen;
}

static bool needs_card(struct app *app, const char *card)
{
    int i = 0;
    while (i < COUNT(app->cards_shown) - 1 && app->cards_shown[i] && app->cards_shown[i] != card)
        i++;
    bool needed = card && !app->cards_shown[i];
    if (needed)
        app->cards_shown[i] = card;
    return needed;
}

void screens_start(struct app *app, struct game *game, const struct setup *setup, const char *record)
{
    struct setup seeded = *setup;
    struct error error;
    seeded.seed = app->seed++;
    if (!setup_people(setup)) {
        app_push(app, watch_screen_new(game, &seeded, record));
        return;
    }
    struct play *play = (struct play *)play_screen_new(game, &seeded, record, NULL);
    play->card = !setup->is_editor_test && needs_card(app, game->mode->view->card);
    play->paused = play->card || !timing_of(play).starts_unprompted;
    play->base.scene.ghost = setup->ghost ? ghost_car_open(game, setup->ghost, &error) : NULL;
    if (setup->ghost && !play->base.scene.ghost)
        app_notify(app, "No ghost: %s.", error.text);
    app_push(app, &play->base.screen);
}
