/* Watching a game of any mode: a replay, or AIs playing live. */
#include <math.h>

#include "draw/view.h"
#include "ui/screens/match_screen.h"
#include "ui/screens/screens.h"

struct viewer {
    struct match_screen base;
    bool live;    /* the agent extends the log */
    bool kept;    /* the finished game is among the replays */
    bool playing; /* as opposed to paused */
    bool hunting; /* it hurries on to the next highlight */
    int steps;    /* still to take while paused */
    struct rect timeline;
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
    const struct game *game = ((const struct viewer *)screen)->base.game;
    array_push(actions, (struct action_entry){ACTION_PAUSE, ((const struct viewer *)screen)->playing ? "pause" : "play",
                                              "Play or pause"});
    action_list_add(actions, controls);
    if (game->mode->view->is_highlight)
        array_push(actions,
                   (struct action_entry){ACTION_HIGHLIGHT, "next event", "Jump to the next overtake or crash"});
    if (game->setup.count > 1)
        array_push(actions, (struct action_entry){ACTION_NEXT, "follow", "Choose whom to follow"});
    action_list_add(actions, game->mode->view->spectator_actions);
    if (game->mode->solver)
        array_push(actions, (struct action_entry){ACTION_SEARCH, "A*", "Watch A* search from here"});
}

static bool can_go_on(const struct viewer *viewer)
{
    const struct game *game = viewer->base.game;
    return game->turn < game->log.count || (viewer->live && !game_is_over(game) && game->turn < GAME_MAX_COMMANDS);
}

static void seek(struct viewer *viewer, int turn)
{
    game_seek(viewer->base.game, turn);
    match_screen_skip(&viewer->base);
    viewer->steps = 0;
}

static void take_over(struct viewer *viewer)
{
    struct app *app = viewer->base.screen.app;
    int follow = viewer->base.scene.follow;
    if (game_is_over(viewer->base.game) || viewer->base.preparing) {
        app_notify(app, "The game is not running here. Step to the turn that you want to take over from.");
        return;
    }
    struct game *game = game_copy(viewer->base.game);
    if (follow != NOBODY || !setup_people(&game->setup))
        game_take_over(game, follow != NOBODY ? follow : game_to_move(game));
    for (int seat = 0; seat < game->setup.count; seat++)
        if (seat_is_person(&game->setup.seats[seat]))
            game_take_over(game, seat);
    app_notify(app, "You have taken over%s from here. The replay itself is unchanged.",
               game->setup.count > 1 ? " the car marked You" : "");
    app_push(app, play_screen_new(game, NULL, NULL, NULL));
}

static void navigate(struct viewer *viewer, struct input input)
{
    struct game *game = viewer->base.game;
    int jump = int_max(5 * game->setup.count, game->log.count / 10);
    switch (input.action) {
    case ACTION_STEP_ON:
        match_screen_skip(&viewer->base);
        viewer->playing = false;
        viewer->steps++;
        break;
    case ACTION_STEP_BACK:
        viewer->playing = false;
        seek(viewer, game->turn - 1);
        break;
    case ACTION_SEEK_BACK:
    case ACTION_SEEK_ON:
        seek(viewer, game->turn + (input.action == ACTION_SEEK_ON ? jump : -jump));
        break;
    case ACTION_FIRST:
    case ACTION_LAST:
        seek(viewer, input.action == ACTION_FIRST ? 0 : game->log.count);
        break;
    case ACTION_CLICK:
        if (rect_contains(viewer->timeline, input.at))
            seek(viewer, (input.at.x - viewer->timeline.x) * game->log.count / int_max(1, viewer->timeline.width - 1));
        break;
    case ACTION_NONE:
        break;
    default:
        game->mode->view->act(viewer->base.view, &viewer->base.scene, input, &(struct command){0});
    }
}

static void act(struct screen *screen, struct input input)
{
    struct viewer *viewer = (struct viewer *)screen;
    struct match_screen *base = &viewer->base;
    viewer->hunting = input.action == ACTION_HIGHLIGHT;
    if (input.action == ACTION_BACK) {
        app_pop(screen->app);
    } else if (input.action == ACTION_PAUSE) {
        viewer->playing = !viewer->playing;
        if (viewer->playing && !can_go_on(viewer))
            seek(viewer, 0);
    } else if (input.action == ACTION_NEXT) {
        base->scene.follow = base->scene.follow + 1 < base->game->setup.count ? base->scene.follow + 1 : NOBODY;
    } else if (input.action == ACTION_SEARCH) {
        app_push(screen->app, search_viewer_new(game_copy(base->game)));
    } else if (input.action == ACTION_TAKE_OVER) {
        take_over(viewer);
    } else if (!match_screen_act(base, input)) {
        navigate(viewer, input);
    }
}

/* With the overlay on, the AI thinks each recorded move through again, so that there is a plan to show. */
static bool advance(struct viewer *viewer, double now)
{
    struct match_screen *base = &viewer->base;
    struct game *game = base->game;
    struct command command = {0};
    struct error error;
    bool recorded = game->turn < game->log.count;
    if ((!recorded || (base->scene.overlay && !viewer->live && !game_awaits_person(game))) &&
        !match_screen_think(base, now, &command))
        return false;
    if (recorded)
        game_seek(game, game->turn + 1);
    else if (!game_play(game, command, &error))
        viewer->live = false;
    match_screen_show(base, now);
    return true;
}

static void reach_the_end(struct viewer *viewer)
{
    struct match_screen *base = &viewer->base;
    bool was_playing = viewer->playing;
    viewer->playing = viewer->hunting = false;
    viewer->steps = 0;
    base->screen.app->dirty = true;
    if (viewer->live && !viewer->kept)
        viewer->kept = match_screen_keep(base);
    if (was_playing && game_is_over(base->game))
        app_push(base->screen.app, result_screen_new(base->game, viewer->live ? &base->setup : NULL, NULL));
}

static void note_step(struct viewer *viewer)
{
    struct match_screen *base = &viewer->base;
    viewer->steps -= viewer->steps > 0;
    if (viewer->hunting && base->game->mode->view->is_highlight(base->view, base->game))
        viewer->hunting = false;
}

static struct wakeup tick(struct screen *screen, double now)
{
    struct viewer *viewer = (struct viewer *)screen;
    if (!match_screen_prepare(&viewer->base, now))
        return WAKEUP_NOW;
    if (viewer->hunting)
        match_screen_skip(&viewer->base);
    double next_frame = match_screen_animate(&viewer->base, now);
    if (next_frame > 0)
        return WAKEUP_AT(next_frame);
    if (!viewer->playing && !viewer->steps && !viewer->hunting)
        return WAKEUP_NEVER;
    if (!can_go_on(viewer))
        reach_the_end(viewer);
    else if (advance(viewer, now))
        note_step(viewer);
    return WAKEUP_NOW;
}

static void draw_timeline(struct viewer *viewer, struct canvas bar, int body_width)
{
    const struct game *game = viewer->base.game;
    int width = bar.width / 3, x = bar.width - width;
    int done = game->log.count ? game->turn * (width - 1) / game->log.count : 0;
    viewer->timeline = (struct rect){body_width - 1 - width, -1, width, 1};
    canvas_put(bar, x - 2, 0, viewer->playing ? U'▶' : U'‖', pen_bold(ROLE_ACCENT));
    for (int i = 0; i < width; i++)
        canvas_put(bar, x + i, 0, i < done ? U'━' : i == done ? U'●' : U'─', pen(i <= done ? ROLE_ACCENT : ROLE_DIM));
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    struct viewer *viewer = (struct viewer *)screen;
    struct match_screen *base = &viewer->base;
    char name[SEAT_NAME_SIZE] = "";
    if (base->scene.follow != NOBODY)
        setup_seat_name(&base->game->setup, base->scene.follow, name);
    char *status = *name ? text_format("on %s", name) : mem_string(viewer->live ? "live" : "replay");
    match_screen_draw_title(base, canvas_part(bar, (struct rect){0, 0, bar.width - bar.width / 3 - 4, 1}), status);
    draw_timeline(viewer, bar, body.width);
    base->game->mode->view->draw(base->view, &base->scene, body);
    free(status);
}

static void suspend(struct screen *screen)
{
    struct viewer *viewer = (struct viewer *)screen;
    struct game *game = viewer->base.game;
    int turn = game->turn;
    game_seek(game, game->log.count);
    if (viewer->live && !viewer->kept && game_is_over(game))
        viewer->kept = match_screen_keep(&viewer->base);
    match_screen_record(&viewer->base);
    game_seek(game, turn);
}

static void close_viewer(struct screen *screen)
{
    match_screen_close(&((struct viewer *)screen)->base);
}

static const struct screen_ops ops = {
    .list_actions = list_actions, .draw = draw, .act = act, .tick = tick, .suspend = suspend, .close = close_viewer};

struct screen *watch_screen_new(struct game *game, const struct setup *setup, const char *record)
{
    struct viewer *viewer = mem_zeroed(1, sizeof *viewer);
    game_seek(game, 0);
    match_screen_open(&viewer->base, &ops, game, setup, record);
    viewer->live = setup != NULL;
    viewer->playing = true;
    return &viewer->base.screen;
}
