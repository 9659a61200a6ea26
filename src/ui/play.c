/* Playing a game of any mode: turns or the clock, undo, hints, and saving. */
#include <math.h>
#include <string.h>

#include "base/clock.h"
#include "game/phantom.h"
#include "game/store.h"
#include "ui/screens.h"
#include "ui/stage.h"

enum { TYPE_AHEAD = 16, LIVE_SAVE_SECONDS = 10 };

struct play {
    struct stage stage;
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

static struct pace pace_of(const struct play *play)
{
    return play->stage.game->mode->view->pace(play->stage.game);
}

static bool is_live(const struct play *play)
{
    return pace_of(play).live;
}

static void offer(const struct screen *screen, offer_list *offers)
{
    static const struct offer by_turns[] = {
        {ACTION_UNDO, "undo", "Undo, redo"},
        {ACTION_REDO, NULL, NULL},
        {ACTION_NONE, NULL, NULL},
    };
    static const struct offer live[] = {
        {ACTION_PAUSE, "pause", "Pause"},
        {ACTION_UNDO, NULL, "Rewind a second"},
        {ACTION_NONE, NULL, NULL},
    };
    static const struct offer always[] = {
        {ACTION_FASTER, NULL, "Faster, slower"},
        {ACTION_SLOWER, NULL, NULL},
        {ACTION_RESTART, NULL, "Start again (this game stays saved)"},
        {ACTION_NONE, NULL, NULL},
    };
    const struct play *play = (const struct play *)screen;
    const struct view_ops *view = play->stage.game->mode->view;
    offers_add(offers, view->offers_for ? view->offers_for(play->stage.game) : view->offers);
    offers_add(offers, is_live(play) ? live : by_turns);
    if (!is_live(play) && !pace_of(play).unattended)
        array_push(offers, (struct offer){ACTION_HINT, "hint", "Hint: what the best AI would do"});
    if (play->stage.game->mode->solver)
        array_push(offers, (struct offer){ACTION_SEARCH, "A*", "Watch A* search (counts as a hint)"});
    offers_add(offers, always);
}

static void save(struct play *play)
{
    struct app *app = play->stage.screen.app;
    struct error error;
    if (!play->unsaved)
        return;
    text_clear(&app->farewell);
    if (store_save(play->stage.game, &play->save, &error)) {
        text_add(&app->farewell, "Your game is saved. To go on with it, run paperchase and choose Continue.\n");
        play->unsaved = false;
    } else {
        app_notify(app, "Not saved: %s", error.text);
        text_printf(&app->farewell, "paperchase: the game could not be saved: %s\n", error.text);
    }
}

static void rest(struct screen *screen)
{
    struct play *play = (struct play *)screen;
    play->paused = true;
    if (play->unsaved && game_is_over(play->stage.game) && stage_keep(&play->stage)) {
        store_drop(&play->save);
        text_clear(&screen->app->farewell);
        play->unsaved = false;
    }
    save(play);
    stage_record(&play->stage);
}

static void note_change(struct play *play)
{
    play->unsaved |= !play->stage.setup.trial && (play->touched || !pace_of(play).unattended);
    play->hint_wanted = false;
    play->stage.scene.hint = NULL;
    play->stage.scene.awaiting = false;
}

static void submit(struct play *play, struct command command, double now)
{
    struct error error;
    if (!game_play(play->stage.game, command, &error)) {
        app_notify(play->stage.screen.app, "Not allowed: %s.", error.text);
        play->paused = true;
        return;
    }
    play->paused = false;
    note_change(play);
    stage_show(&play->stage, now);
}

static void pass_to_view(struct play *play, struct input input, double now)
{
    struct command command = {0};
    play->stage.scene.one_key = play->stage.screen.app->settings.one_key_moves;
    play->stage.scene.paused = play->paused && is_live(play);
    if (play->stage.game->mode->view->act(play->stage.view, &play->stage.scene, input, &command))
        submit(play, command, now);
}

static void rewind_time(struct play *play, bool back)
{
    struct game *game = play->stage.game;
    double seconds = is_live(play) ? pace_of(play).seconds : 1;
    if (!(back ? game_undo(game) : game_redo(game))) {
        app_notify(play->stage.screen.app, "There is nothing to %s.", back ? "undo" : "redo");
        return;
    }
    if (seconds < 1)
        game_seek(game, game->turn + 1 - (int)(1 / seconds));
    play->paused = true;
    play->typed.count = 0;
    stage_skip(&play->stage);
    note_change(play);
}

static void restart(struct play *play)
{
    struct app *app = play->stage.screen.app;
    app_pop(app);
    screens_start(app, game_copy(play->stage.game), &play->stage.setup, play->stage.record);
}

static void act(struct screen *screen, struct input input)
{
    struct play *play = (struct play *)screen;
    bool had_card = play->card;
    play->card = false;
    play->paused &= !(had_card && pace_of(play).unattended);
    if (stage_act(&play->stage, input) ||
        (had_card && (input.action == ACTION_CONFIRM || input.action == ACTION_PAUSE)))
        return;
    play->touched |= input.action != ACTION_BACK && input.action != ACTION_NONE;
    if (input.action == ACTION_BACK) {
        app_pop(screen->app);
    } else if (input.action == ACTION_SEARCH) {
        play->stage.game->hints++;
        app_push(screen->app, inspector_new(game_copy(play->stage.game)));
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
    } else if (play->typed.count < TYPE_AHEAD && (play->stage.scene.awaiting || !pace_of(play).solemn)) {
        array_push(&play->typed, input);
    }
}

static void take_typed(struct play *play, double now)
{
    struct input input = play->typed.items[0];
    memmove(play->typed.items, play->typed.items + 1, (size_t)--play->typed.count * sizeof input);
    play->stage.screen.app->dirty = true;
    if (input.action == ACTION_HINT) {
        play->stage.scene.hint = NULL;
        play->hint_wanted = true;
    } else if (input.action != ACTION_NONE) {
        pass_to_view(play, input, now);
    }
}

static double serve_person(struct play *play, double now)
{
    struct stage *stage = &play->stage;
    stage->screen.app->dirty |= !stage->scene.awaiting;
    stage->scene.awaiting = true;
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
        play->hint_wanted = !stage_think(stage, now, &play->hint);
        stage->scene.hint = play->hint_wanted ? NULL : &play->hint;
        stage->game->hints += !play->hint_wanted;
        return 0;
    }
    if (play->typed.count) {
        take_typed(play, now);
        return 0;
    }
    if (stage->game->turn && !stage->screen.app->dirty)
        save(play); /* after the frame, so that a slow disk is never seen */
    return play->unsaved && stage->game->turn && stage->screen.app->dirty && !stage->screen.app->notice.length
               ? 0
               : INFINITY;
}

static double tick(struct screen *screen, double now)
{
    struct play *play = (struct play *)screen;
    struct stage *stage = &play->stage;
    if (!stage_prepare(stage, now))
        return 0;
    if (play->typed.count)
        stage_skip(stage);
    double next_frame = stage_animate(stage, now);
    struct command command = {0};
    if (next_frame > 0)
        return next_frame;
    if (game_is_over(stage->game)) {
        rest(screen); /* so that the result can show the new record */
        app_push(screen->app, result_new(stage->game, &stage->setup, stage->record));
        return INFINITY;
    }
    if (game_awaits_person(stage->game))
        return serve_person(play, now);
    if (stage_think(stage, now, &command))
        submit(play, command, now);
    return 0;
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
    struct stage *stage = &play->stage;
    const struct game *game = stage->game;
    char *status = text_format(
        "move %d", game_feat(game, game_awaits_person(game) ? game_to_move(game) : phantom_seat(game)).count);
    stage->scene.paused = play->paused && is_live(play) && !game_is_over(game) && !play->card;
    stage_draw_title(stage, bar, strcmp(game->mode->rules->unit, "moves") == 0 ? status : "");
    game->mode->view->draw(stage->view, &stage->scene, body);
    if (play->card)
        draw_card(game->mode, body);
    free(status);
}

static void close_play(struct screen *screen)
{
    struct play *play = (struct play *)screen;
    stage_close(&play->stage);
    array_free(&play->typed);
    free(play->save);
}

static const struct screen_ops ops = {
    .offer = offer, .draw = draw, .act = act, .tick = tick, .rest = rest, .close = close_play};

struct screen *play_new(struct game *game, const struct setup *setup, const char *record, const char *save)
{
    struct play *play = mem_zeroed(1, sizeof *play);
    stage_open(&play->stage, &ops, game, setup, record);
    play->stage.scene.playing = true;
    play->save = save ? mem_string(save) : NULL;
    play->unsaved = !setup && !save && !game->setup.trial;
    play->paused = true;
    return &play->stage.screen;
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
        app_push(app, viewer_new(game, &seeded, record));
        return;
    }
    struct play *play = (struct play *)play_new(game, &seeded, record, NULL);
    play->card = !setup->trial && needs_card(app, game->mode->view->card);
    play->paused = play->card || !pace_of(play).unattended;
    play->stage.scene.phantom = setup->phantom ? phantom_open(game, setup->phantom, &error) : NULL;
    if (setup->phantom && !play->stage.scene.phantom)
        app_notify(app, "No ghost: %s.", error.text);
    app_push(app, &play->stage.screen);
}
