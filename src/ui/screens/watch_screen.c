/* The screen for watching a game of any mode: a replay, or AIs playing live. */
#include "draw/view.h"
#include "engine/replay.h"
#include "ui/screens/match_screen.h"
#include "ui/screens/screens.h"
#include "ui/sizes.h"

enum { MIN_JUMP_ROUNDS = 5, JUMPS_PER_GAME = 10 };    /* a round is one turn of each seat */
enum { TIMELINE_DIVISOR = 3, PLAY_SYMBOL_WIDTH = 4 }; /* the timeline takes the last third of the title bar */

struct watch_screen {
    struct match_screen base;
    bool is_live;                                  /* AIs are playing now, and adding to the game's log */
    struct controller live_controllers[MAX_SEATS]; /* each seat's source of new moves at the end of the log */
    bool is_stored;                                /* the finished game has been saved among the player's replays */
    bool is_running;                               /* as opposed to paused */
    bool is_skipping_to_highlight;                 /* no animations until the next event, such as a crash */
    int fast_forward_turn;                         /* a live game is played with no animations until this turn */
    int steps_remaining;                           /* single steps that were asked for while paused */
    struct rect timeline_area;
    struct playback *loading_playback; /* a long replay that is still being read, or NULL */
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
    const struct watch_screen *watch = (const struct watch_screen *)screen;
    const struct game *game = watch->base.game;
    array_push(actions, (struct action_entry){ACTION_PAUSE, watch->is_running ? "pause" : "play", "Play or pause"});
    action_list_add(actions, controls);
    if (game->setup.seat_count > 1)
        array_push(actions, (struct action_entry){ACTION_NEXT, "follow", "Choose whom to follow"});
    action_list_add(actions, game->mode->view->actions(game, /* is_spectator */ true));
    if (game->mode->solver)
        array_push(actions, (struct action_entry){ACTION_SEARCH, "A*", "Watch A* search from here"});
    array_push(actions, (struct action_entry)PICTURE_ACTION("picture"));
}

static bool has_next_turn(const struct watch_screen *watch)
{
    const struct game *game = watch->base.game;
    return game->turn < game->log.count || (watch->is_live && !game_is_over(game) && game->turn < GAME_MAX_COMMANDS);
}

static bool is_fast_forwarding(const struct watch_screen *watch)
{
    return watch->is_skipping_to_highlight || watch->base.game->turn < watch->fast_forward_turn;
}

/* A turn that a live game has not reached yet is reached by playing on at full speed. */
static void seek(struct watch_screen *watch, int turn)
{
    if (watch->is_live)
        watch->fast_forward_turn = turn;
    game_seek(watch->base.game, turn);
    match_screen_skip_animation(&watch->base);
    watch->steps_remaining = 0;
}

/* Opens a copy of the game to play on from this turn. The user gets every seat that a person had, and the followed
 * seat. If there is neither, the user gets the seat to move. */
static void take_over(struct watch_screen *watch)
{
    struct app *app = watch->base.screen.app;
    int followed_seat = watch->base.scene.followed_seat;
    if (game_is_over(watch->base.game) || watch->base.match.is_choosing_starts) {
        app_notify(app, "The game is not running here. Step to the turn that you want to take over from.");
        return;
    }
    struct game *game = game_copy(watch->base.game);
    if (followed_seat != NOBODY)
        game_take_over(game, followed_seat);
    else if (!setup_person_count(&game->setup))
        game_take_over(game, game_to_move(game));
    for (int seat = 0; seat < game->setup.seat_count; seat++)
        if (seat_is_person(&game->setup.seats[seat]))
            game_take_over(game, seat); /* this also drops the later turns from the log */
    app_notify(app, "You have taken over%s from here. The replay itself is unchanged.",
               game->setup.seat_count > 1 ? " the seat marked You" : "");
    app_push(app, play_screen_new(game, NULL, NULL, NULL));
}

static void navigate(struct watch_screen *watch, struct input input)
{
    struct game *game = watch->base.game;
    int jump_turns = int_max(MIN_JUMP_ROUNDS * game->setup.seat_count, game->log.count / JUMPS_PER_GAME);
    switch (input.action) {
    case ACTION_STEP_ON:
        match_screen_skip_animation(&watch->base);
        watch->is_running = false;
        watch->steps_remaining++;
        break;
    case ACTION_STEP_BACK:
        watch->is_running = false;
        seek(watch, game->turn - 1);
        break;
    case ACTION_SEEK_BACK:
    case ACTION_SEEK_ON:
        seek(watch, game->turn + (input.action == ACTION_SEEK_ON ? jump_turns : -jump_turns));
        break;
    case ACTION_FIRST:
        seek(watch, 0);
        break;
    case ACTION_LAST: /* to the latest turn, and from there to the end of a live game */
        seek(watch, game->turn < game->log.count ? game->log.count : GAME_MAX_COMMANDS);
        break;
    case ACTION_CLICK:
        if (rect_contains(watch->timeline_area, input.at))
            seek(watch,
                 (input.at.x - watch->timeline_area.x) * game->log.count / int_max(1, watch->timeline_area.width - 1));
        break;
    case ACTION_NONE:
        break;
    default: /* one of the mode's own actions; any command that it gives is ignored */
        game->mode->view->act(watch->base.view, &watch->base.scene, input, &(struct command){0});
    }
}

static void act(struct screen *screen, struct input input)
{
    struct watch_screen *watch = (struct watch_screen *)screen;
    struct match_screen *base = &watch->base;
    watch->is_skipping_to_highlight = input.action == ACTION_HIGHLIGHT;
    watch->fast_forward_turn = 0;
    if (input.action == ACTION_BACK) {
        app_pop(screen->app);
    } else if (input.action == ACTION_PAUSE) {
        watch->is_running = !watch->is_running;
        if (watch->is_running && !has_next_turn(watch))
            seek(watch, 0);
    } else if (input.action == ACTION_NEXT && base->game->setup.seat_count > 1) {
        int next_seat = base->scene.followed_seat + 1; /* seat 0 after NOBODY */
        base->scene.followed_seat = next_seat < base->game->setup.seat_count ? next_seat : NOBODY;
    } else if (input.action == ACTION_SEARCH) {
        app_push(screen->app, search_viewer_new(game_copy(base->game)));
    } else if (input.action == ACTION_TAKE_OVER) {
        take_over(watch);
    } else if (!match_screen_act(base, input)) {
        navigate(watch, input);
    }
}

/* The overlay shows the AI's plan, so while it is on the AI must think through each of its recorded moves again. */
static struct wakeup play_next_turn(struct watch_screen *watch, double now)
{
    struct match_screen *base = &watch->base;
    const struct game *game = base->game;
    const struct ai *ai = &base->match.ai;
    if (base->scene.shows_overlay && !watch->is_live && !game_awaits_person(game) &&
        !game->mode->agent->think(ai->agent, game, ai->nodes_per_step, &(struct command){0})) {
        match_screen_set_busy(base, now, true);
        return WAKEUP_NOW;
    }
    struct wakeup wakeup;
    struct error ignored;
    enum match_status status = match_screen_step(base, now, &wakeup, &ignored);
    if (status == MATCH_REFUSED)
        watch->is_live = false;
    if (status == MATCH_MOVED && watch->steps_remaining)
        watch->steps_remaining--;
    if (status == MATCH_MOVED && watch->is_skipping_to_highlight && game->mode->view->is_highlight(base->view, game))
        watch->is_skipping_to_highlight = false;
    return wakeup;
}

static void stop_at_end(struct watch_screen *watch)
{
    struct match_screen *base = &watch->base;
    bool was_running = watch->is_running;
    watch->is_running = watch->is_skipping_to_highlight = false;
    watch->steps_remaining = watch->fast_forward_turn = 0;
    base->screen.app->needs_redraw = true;
    if (watch->is_live && !watch->is_stored)
        watch->is_stored = match_screen_store(base);
    if (was_running && game_is_over(base->game))
        app_push(base->screen.app,
                 result_screen_new(base->game, base->view, watch->is_live ? &base->match.setup : NULL));
}

static struct wakeup continue_playback(struct watch_screen *watch, double now)
{
    if (watch->base.match.is_choosing_starts) { /* even while paused */
        bool has_chosen = match_choose_starts(&watch->base.match);
        match_screen_set_busy(&watch->base, now, !has_chosen);
        return WAKEUP_NOW;
    }
    if (is_fast_forwarding(watch))
        match_screen_skip_animation(&watch->base);
    double next_frame_time = match_screen_animate(&watch->base, now);
    if (next_frame_time > 0)
        return WAKEUP_AT(next_frame_time);
    if (!watch->is_running && !watch->steps_remaining && !is_fast_forwarding(watch))
        return WAKEUP_NEVER;
    if (has_next_turn(watch))
        return play_next_turn(watch, now);
    if (!watch->loading_playback)
        stop_at_end(watch);
    return WAKEUP_NOW;
}

static void load_more(struct watch_screen *watch)
{
    static const double slice_seconds = 0.02;
    struct error error;
    bool has_more = replay_step_for(watch->loading_playback, slice_seconds, &error);
    game_extend_log(watch->base.game, watch->loading_playback->game);
    watch->base.screen.app->needs_redraw = true;
    if (!has_more && watch->loading_playback->verdict != VERDICT_GOOD)
        app_notify(watch->base.screen.app, "This replay does not reproduce: %s.", error_cause(&error));
    if (!has_more)
        watch->loading_playback = NULL;
}

static struct wakeup tick(struct screen *screen, double now)
{
    struct watch_screen *watch = (struct watch_screen *)screen;
    if (!watch->loading_playback)
        return continue_playback(watch, now);
    continue_playback(watch, now);
    load_more(watch);
    return WAKEUP_NOW;
}

static void draw_timeline(struct watch_screen *watch, struct canvas bar, int body_width)
{
    const struct game *game = watch->base.game;
    int width = bar.width / TIMELINE_DIVISOR, x = bar.width - width;
    int marker_offset = game->log.count ? game->turn * (width - 1) / game->log.count : 0;
    watch->timeline_area = (struct rect){body_width - 1 - width, TITLE_BAR_Y, width, 1}; /* in click coordinates */
    canvas_put(bar, x - 2, 0, watch->is_running ? U'▶' : U'‖', pen_bold(ROLE_ACCENT));
    for (int i = 0; i < width; i++)
        canvas_put(bar, x + i, 0, i < marker_offset ? U'━' : U'─', pen(i < marker_offset ? ROLE_ACCENT : ROLE_DIM));
    canvas_put(bar, x + marker_offset, 0, U'●', pen(ROLE_ACCENT));
}

/* The caller frees the result. */
static char *format_status(const struct watch_screen *watch)
{
    const struct game *game = watch->base.game;
    const char *counter_label = game->mode->view->counter_label;
    char name[SEAT_NAME_SIZE];
    if (watch->loading_playback)
        return text_format("loading %d%%", 100 * watch->loading_playback->game->turn /
                                               int_max(1, watch->loading_playback->command_count));
    if (counter_label && game->setup.seat_count == 1) /* one player, whose moves can be set against par */
        return text_format("%s%s %d", watch->is_live ? "live, " : "", counter_label, game_seat_result(game, 0).length);
    if (watch->base.scene.followed_seat == NOBODY)
        return mem_strdup(watch->is_live ? "live" : "replay");
    setup_seat_name(&game->setup, watch->base.scene.followed_seat, name);
    return text_format("on %s", name);
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    struct watch_screen *watch = (struct watch_screen *)screen;
    char *status = format_status(watch);
    int title_width = bar.width - bar.width / TIMELINE_DIVISOR - PLAY_SYMBOL_WIDTH;
    match_screen_draw_title(&watch->base, canvas_part(bar, (struct rect){0, 0, title_width, 1}), status);
    draw_timeline(watch, bar, body.width);
    match_screen_draw_game(&watch->base, body);
    free(status);
}

static void save_live_game(struct screen *screen)
{
    struct watch_screen *watch = (struct watch_screen *)screen;
    struct game *game = watch->base.game;
    int turn = game->turn;
    if (!watch->is_live)
        return;
    game_seek(game, game->log.count);
    if (!watch->is_stored && game_is_over(game))
        watch->is_stored = match_screen_store(&watch->base);
    match_screen_write_requested_replay(&watch->base);
    game_seek(game, turn);
}

static void close_watch(struct screen *screen)
{
    match_screen_close(&((struct watch_screen *)screen)->base);
}

static void install_controllers(struct screen *screen)
{
    struct watch_screen *watch = (struct watch_screen *)screen;
    struct controller *controllers = watch->base.match.controllers;
    if (watch->is_live)
        match_screen_seat_bots(&watch->base);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        watch->live_controllers[seat] = controllers[seat];
        controllers[seat] = controller_for_replay(watch->is_live ? &watch->live_controllers[seat] : NULL);
    }
}

static const struct screen_ops ops = {.enter = install_controllers,
                                      .list_actions = list_actions,
                                      .draw = draw,
                                      .act = act,
                                      .tick = tick,
                                      .suspend = save_live_game,
                                      .close = close_watch};

struct screen *watch_screen_new(struct game *game, const struct setup *setup, const char *replay_path)
{
    struct watch_screen *watch = mem_zeroed(1, sizeof *watch);
    game->setup.is_shared = false; /* a network game is only a replay now */
    game_seek(game, 0);
    match_screen_open(&watch->base, &ops, game, setup, replay_path);
    watch->is_live = setup != NULL;
    watch->is_running = true;
    return &watch->base.screen;
}

struct screen *watch_screen_loading(struct playback *playback)
{
    struct screen *screen = watch_screen_new(game_copy(playback->game), NULL, NULL);
    ((struct watch_screen *)screen)->loading_playback = playback;
    return screen;
}
