/* Watching a game of any mode: a replay, or AIs playing live. */
#include "draw/view.h"
#include "engine/replay.h"
#include "ui/screens/match_screen.h"
#include "ui/screens/screens.h"

struct watch {
    struct match_screen base;
    bool live;                            /* the agent extends the log */
    struct controller players[MAX_SEATS]; /* who does that for each seat */
    bool stored;                          /* the finished game is among the replays */
    bool playing;                         /* as opposed to paused */
    bool skipping_to_highlight;           /* it hurries on to the next highlight */
    int steps;                            /* still to take while paused */
    struct rect timeline;
    struct playback *loading; /* a long replay that is still being played through, ahead of the one on show; or NULL */
};

static void list_actions(const struct screen *screen, action_list *actions)
{
    static const struct action_entry controls[] = {
        {ACTION_STEP_BACK, "step", "Step back, on"},
        {ACTION_STEP_ON, NULL, NULL},
        {ACTION_SEEK_BACK, NULL, "Jump back, on (or click the timeline)"},
        {ACTION_SEEK_ON, NULL, NULL},
        {ACTION_FIRST, NULL, "To the start, the end"},
        {ACTION_LAST, NULL, NULL},
        {ACTION_FASTER, "speed", "Faster, slower"},
        {ACTION_SLOWER, NULL, NULL},
        {ACTION_TAKE_OVER, "drive", "Take over from this turn"},
        {ACTION_NONE, NULL, NULL},
    };
    const struct game *game = ((const struct watch *)screen)->base.game;
    array_push(actions, (struct action_entry){ACTION_PAUSE, ((const struct watch *)screen)->playing ? "pause" : "play",
                                              "Play or pause"});
    action_list_add(actions, controls);
    if (game->setup.count > 1)
        array_push(actions, (struct action_entry){ACTION_NEXT, "follow", "Choose whom to follow"});
    action_list_add(actions, game->mode->view->spectator_actions);
    if (game->mode->solver)
        array_push(actions, (struct action_entry){ACTION_SEARCH, "A*", "Watch A* search from here"});
}

static bool can_go_on(const struct watch *watch)
{
    const struct game *game = watch->base.game;
    return game->turn < game->log.count || (watch->live && !game_is_over(game) && game->turn < GAME_MAX_COMMANDS);
}

static void seek(struct watch *watch, int turn)
{
    game_seek(watch->base.game, turn);
    match_screen_skip_animation(&watch->base);
    watch->steps = 0;
}

/* Opens a copy of the game to play on from this turn, in the seat that is followed or else the one to move. */
static void take_over(struct watch *watch)
{
    struct app *app = watch->base.screen.app;
    int follow = watch->base.scene.follow;
    if (game_is_over(watch->base.game) || watch->base.match.choosing_starts) {
        app_notify(app, "The game is not running here. Step to the turn that you want to take over from.");
        return;
    }
    struct game *game = game_copy(watch->base.game);
    if (follow != NOBODY || !setup_people(&game->setup))
        game_take_over(game, follow != NOBODY ? follow : game_to_move(game));
    for (int seat = 0; seat < game->setup.count; seat++)
        if (seat_is_person(&game->setup.seats[seat]))
            game_take_over(game, seat);
    app_notify(app, "You have taken over%s from here. The replay itself is unchanged.",
               game->setup.count > 1 ? " the seat marked You" : "");
    app_push(app, play_screen_new(game, NULL, NULL, NULL));
}

static void navigate(struct watch *watch, struct input input)
{
    struct game *game = watch->base.game;
    int jump = int_max(5 * game->setup.count, game->log.count / 10);
    switch (input.action) {
    case ACTION_STEP_ON:
        match_screen_skip_animation(&watch->base);
        watch->playing = false;
        watch->steps++;
        break;
    case ACTION_STEP_BACK:
        watch->playing = false;
        seek(watch, game->turn - 1);
        break;
    case ACTION_SEEK_BACK:
    case ACTION_SEEK_ON:
        seek(watch, game->turn + (input.action == ACTION_SEEK_ON ? jump : -jump));
        break;
    case ACTION_FIRST:
    case ACTION_LAST:
        seek(watch, input.action == ACTION_FIRST ? 0 : game->log.count);
        break;
    case ACTION_CLICK:
        if (rect_contains(watch->timeline, input.at))
            seek(watch, (input.at.x - watch->timeline.x) * game->log.count / int_max(1, watch->timeline.width - 1));
        break;
    case ACTION_NONE:
        break;
    default:
        game->mode->view->act(watch->base.view, &watch->base.scene, input, &(struct command){0});
    }
}

static void act(struct screen *screen, struct input input)
{
    struct watch *watch = (struct watch *)screen;
    struct match_screen *base = &watch->base;
    watch->skipping_to_highlight = input.action == ACTION_HIGHLIGHT;
    if (input.action == ACTION_BACK) {
        app_pop(screen->app);
    } else if (input.action == ACTION_PAUSE) {
        watch->playing = !watch->playing;
        if (watch->playing && !can_go_on(watch))
            seek(watch, 0);
    } else if (input.action == ACTION_NEXT) {
        base->scene.follow = base->scene.follow + 1 < base->game->setup.count ? base->scene.follow + 1 : NOBODY;
    } else if (input.action == ACTION_SEARCH) {
        app_push(screen->app, search_viewer_new(game_copy(base->game)));
    } else if (input.action == ACTION_TAKE_OVER) {
        take_over(watch);
    } else if (!match_screen_act(base, input)) {
        navigate(watch, input);
    }
}

/* Plays the next turn, if it is ready. With the overlay on, the AI first thinks a recorded move through again, so that
 * there is a plan to show. */
static struct wakeup advance(struct watch *watch, double now)
{
    struct match_screen *base = &watch->base;
    const struct game *game = base->game;
    const struct ai *ai = &base->match.ai;
    if (base->scene.overlay && !watch->live && !game_awaits_person(game) &&
        !game->mode->agent->think(ai->agent, game, ai->slice, &(struct command){0})) {
        match_screen_note_busy(base, now, true);
        return WAKEUP_NOW;
    }
    struct wakeup wakeup;
    struct error ignored;
    enum match_status status = match_screen_step(base, now, &wakeup, &ignored);
    if (status == MATCH_REFUSED)
        watch->live = false;
    if (status == MATCH_MOVED && watch->steps)
        watch->steps--;
    if (status == MATCH_MOVED && watch->skipping_to_highlight && game->mode->view->is_highlight(base->view, game))
        watch->skipping_to_highlight = false;
    return wakeup;
}

static void reach_the_end(struct watch *watch)
{
    struct match_screen *base = &watch->base;
    bool was_playing = watch->playing;
    watch->playing = watch->skipping_to_highlight = false;
    watch->steps = 0;
    base->screen.app->dirty = true;
    if (watch->live && !watch->stored)
        watch->stored = match_screen_store(base);
    if (was_playing && game_is_over(base->game))
        app_push(base->screen.app, result_screen_new(base->game, base->view, watch->live ? &base->match.setup : NULL));
}

static struct wakeup play_on(struct watch *watch, double now)
{
    if (watch->base.match.choosing_starts) { /* even while paused */
        match_screen_note_busy(&watch->base, now, !match_prepare(&watch->base.match));
        return WAKEUP_NOW;
    }
    if (watch->skipping_to_highlight)
        match_screen_skip_animation(&watch->base);
    double next_frame = match_screen_animate(&watch->base, now);
    if (next_frame > 0)
        return WAKEUP_AT(next_frame);
    if (!watch->playing && !watch->steps && !watch->skipping_to_highlight)
        return WAKEUP_NEVER;
    if (can_go_on(watch))
        return advance(watch, now);
    if (!watch->loading)
        reach_the_end(watch);
    return WAKEUP_NOW;
}

static void load_more(struct watch *watch)
{
    static const double slice_seconds = 0.02;
    struct error error;
    bool more = replay_step_for(watch->loading, slice_seconds, &error);
    game_extend_log(watch->base.game, watch->loading->game);
    watch->base.screen.app->dirty = true;
    if (!more && watch->loading->verdict != VERDICT_GOOD)
        app_notify(watch->base.screen.app, "This replay does not reproduce: %s.", error_cause(&error));
    if (!more)
        watch->loading = NULL;
}

static struct wakeup tick(struct screen *screen, double now)
{
    struct watch *watch = (struct watch *)screen;
    if (!watch->loading)
        return play_on(watch, now);
    play_on(watch, now);
    load_more(watch);
    return WAKEUP_NOW;
}

static void draw_timeline(struct watch *watch, struct canvas bar, int body_width)
{
    const struct game *game = watch->base.game;
    int width = bar.width / 3, x = bar.width - width;
    int done = game->log.count ? game->turn * (width - 1) / game->log.count : 0;
    watch->timeline = (struct rect){body_width - 1 - width, -1, width, 1};
    canvas_put(bar, x - 2, 0, watch->playing ? U'▶' : U'‖', pen_bold(ROLE_ACCENT));
    for (int i = 0; i < width; i++)
        canvas_put(bar, x + i, 0, i < done ? U'━' : U'─', pen(i < done ? ROLE_ACCENT : ROLE_DIM));
    canvas_put(bar, x + done, 0, U'●', pen(ROLE_ACCENT));
}

/* The words for the title bar. The caller frees them. */
static char *status_of(const struct watch *watch)
{
    char name[SEAT_NAME_SIZE];
    if (watch->loading)
        return text_format("loading %d%%", 100 * watch->loading->game->turn / int_max(1, watch->loading->total));
    if (watch->base.scene.follow == NOBODY)
        return mem_string(watch->live ? "live" : "replay");
    setup_seat_name(&watch->base.game->setup, watch->base.scene.follow, name);
    return text_format("on %s", name);
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    struct watch *watch = (struct watch *)screen;
    struct match_screen *base = &watch->base;
    char *status = status_of(watch);
    match_screen_draw_title(base, canvas_part(bar, (struct rect){0, 0, bar.width - bar.width / 3 - 4, 1}), status);
    draw_timeline(watch, bar, body.width);
    match_screen_draw_game(base, body);
    free(status);
}

static void suspend(struct screen *screen)
{
    struct watch *watch = (struct watch *)screen;
    struct game *game = watch->base.game;
    int turn = game->turn;
    if (!watch->live)
        return;
    game_seek(game, game->log.count);
    if (!watch->stored && game_is_over(game))
        watch->stored = match_screen_store(&watch->base);
    match_screen_record(&watch->base);
    game_seek(game, turn);
}

static void close_watch(struct screen *screen)
{
    match_screen_close(&((struct watch *)screen)->base);
}

static void enter(struct screen *screen)
{
    struct watch *watch = (struct watch *)screen;
    struct controller *controllers = watch->base.match.controllers;
    if (watch->live)
        match_screen_seat_bots(&watch->base);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        watch->players[seat] = controllers[seat];
        controllers[seat] = controller_for_replay(watch->live ? &watch->players[seat] : NULL);
    }
}

static const struct screen_ops ops = {.enter = enter,
                                      .list_actions = list_actions,
                                      .draw = draw,
                                      .act = act,
                                      .tick = tick,
                                      .suspend = suspend,
                                      .close = close_watch};

struct screen *watch_screen_new(struct game *game, const struct setup *setup, const char *replay_path)
{
    struct watch *watch = mem_zeroed(1, sizeof *watch);
    game->setup.is_shared = false; /* it is only a replay now */
    game_seek(game, 0);
    match_screen_open(&watch->base, &ops, game, setup, replay_path);
    watch->live = setup != NULL;
    watch->playing = true;
    return &watch->base.screen;
}

struct screen *watch_screen_loading(struct playback *playback)
{
    struct screen *screen = watch_screen_new(game_copy(playback->game), NULL, NULL);
    ((struct watch *)screen)->loading = playback;
    return screen;
}
