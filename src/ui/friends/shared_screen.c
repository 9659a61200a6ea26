#include "ui/friends/shared_screen.h"

#include "profile/store.h"
#include "ui/keyboard_controller.h"
#include "ui/screens/match_screen.h"
#include "ui/screens/screens.h"
#include "ui/terminal/terminal.h"
#include "ui/widgets/prompt.h"

/* A guest who is further behind than this, as after a drop, jumps to the present instead of watching every move. */
enum { MOST_MOVES_TO_SHOW = 2 * MAX_SEATS };

struct shared {
    struct match_screen base;
    struct keyboard keyboard;
    struct room *room; /* one of these two is NULL */
    struct guest *guest;
    struct room_guest *replaced; /* the one that the host is choosing a driver for */
    bool is_stored, has_shown_result;
};

/* The guest whose turn it is, if this is the host. */
static struct room_guest *awaited_guest(const struct shared *shared)
{
    for (int i = 0; shared->room && i < shared->room->count; i++)
        if (shared->room->guests[i].seat == game_to_move(shared->base.game))
            return &shared->room->guests[i];
    return NULL;
}

static void list_actions(const struct screen *screen, action_list *actions)
{
    const struct shared *shared = (const struct shared *)screen;
    const struct game *game = shared->base.game;
    action_list_add(actions, game->mode->view->actions_for(game));
    if (awaited_guest(shared))
        array_push(actions,
                   (struct action_entry){ACTION_TAKE_OVER, "replace", "Give the seat whose turn it is to a driver"});
}

/* Whether this is a guest whose host will send no more of the race. */
static bool is_cut_off(const struct shared *shared)
{
    return shared->guest && (shared->guest->is_over || shared->guest->result);
}

/* What stands in the way of the race, or NULL. The caller frees it. */
static char *describe_trouble(const struct shared *shared)
{
    const struct room_guest *awaited = awaited_guest(shared);
    const struct guest *guest = shared->guest;
    if (awaited && !room_guest_is_here(awaited) && !awaited->stand_in)
        return text_format("%s has lost the line. Wait for them, or replace them with a driver.", awaited->remote.name);
    if (!guest || game_is_over(guest->game))
        return NULL;
    if (is_cut_off(shared))
        return text_format("The race has stopped: %s. The race so far is under Replays.",
                           guest->is_over ? guest->problem.text : "the host has ended it");
    if (guest->lost_at > 0)
        return mem_string(
            "The line to the host is down, or the host has gone. Trying again; the replay so far is kept.");
    return NULL;
}

static void draw_trouble(struct canvas body, const char *trouble)
{
    struct canvas measure = canvas_part(body, (struct rect){1, 0, body.width - 2, 0});
    int rows = canvas_paragraph(measure, 0, pen(ROLE_TEXT), trouble);
    canvas_fill(canvas_part(body, (struct rect){0, 0, body.width, rows}), ' ', pen_badge(ROLE_WARNING));
    canvas_paragraph(canvas_part(body, (struct rect){1, 0, body.width - 2, rows}), 0, pen_badge(ROLE_WARNING), trouble);
}

/* For the title bar. The caller frees it. */
static char *describe_turn(const struct shared *shared)
{
    const struct game *game = shared->base.game;
    const struct guest *guest = shared->guest;
    char name[SEAT_NAME_SIZE];
    if (guest && !game_is_over(guest->game) && (is_cut_off(shared) || guest->lost_at > 0))
        return mem_string(is_cut_off(shared) ? "stopped" : "line down");
    if (!game_awaits_person(game))
        return mem_string("");
    setup_seat_name(&game->setup, game_to_move(game), name);
    if (shared->base.scene.awaiting)
        return text_format("your turn, %s", name);
    return text_format("waiting for %s", guest && guest->seat == game_to_move(game) ? "the host" : name);
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    struct shared *shared = (struct shared *)screen;
    char *trouble = describe_trouble(shared), *status = describe_turn(shared);
    match_screen_draw_title(&shared->base, bar, status);
    match_screen_draw_game(&shared->base, body);
    if (trouble)
        draw_trouble(body, trouble);
    free(trouble);
    free(status);
}

/* A shared game cannot be resumed, so even an unfinished one is kept as a replay. */
static void store(struct shared *shared)
{
    struct game *game = shared->base.game;
    if (shared->is_stored || !game->log.count)
        return;
    shared->is_stored = true;
    game_seek(game, game->log.count);
    struct text *farewell = &shared->base.screen.app->exit_message;
    if (match_screen_store(&shared->base) && !game_is_over(game) && !farewell->length)
        text_add(farewell, "The race so far is kept. To watch it, run paperchase and look under Replays.\n");
}

static bool leave(void *context, const char *answer, struct error *error)
{
    (void)answer;
    (void)error;
    struct shared *shared = context;
    struct app *app = shared->base.screen.app;
    app_pop(app);
    if (shared->guest) /* whose lobby would otherwise keep the seat */
        app_pop(app);
    return true;
}

static bool quit(void *context, const char *answer, struct error *error)
{
    (void)answer;
    (void)error;
    app_quit(((struct shared *)context)->base.screen.app);
    return true;
}

/* Others would be left waiting, so this asks first. Returns false if the race is over, and there is no need. */
static bool ask_before_going(struct shared *shared, bool (*go)(void *context, const char *answer, struct error *error))
{
    static const struct question for_guest = {"Leave?", "A driver takes your car. You keep the replay so far.",
                                              .yes = "Leave"};
    static const struct question for_host = {"End the race?", "It ends for everyone, and each keeps the replay so far.",
                                             .yes = "End it"};
    if (game_is_over(shared->base.game) || is_cut_off(shared))
        return false;
    struct question question = shared->guest ? for_guest : for_host;
    question.take = go;
    question.context = shared;
    app_push(shared->base.screen.app, prompt_new(question));
    return true;
}

static bool ask_before_quit(struct screen *screen)
{
    return ask_before_going((struct shared *)screen, quit);
}

static void replace_guest(void *context, const char *driver)
{
    struct shared *shared = context;
    if (driver)
        shared->replaced->stand_in = driver;
}

static void ask_for_driver(struct shared *shared)
{
    shared->replaced = awaited_guest(shared);
    char *question =
        text_format("Who should drive for %s? If their line is down, they get the car back when they rejoin.",
                    shared->replaced->remote.name);
    app_push(shared->base.screen.app, driver_dialog_new(shared->base.game->mode, question, replace_guest, shared));
    free(question);
}

static void act(struct screen *screen, struct input input)
{
    struct shared *shared = (struct shared *)screen;
    shared->base.scene.one_key = screen->app->settings.one_key_moves;
    if (input.action == ACTION_BACK) {
        if (!ask_before_going(shared, leave))
            app_pop(screen->app);
    } else if (input.action == ACTION_TAKE_OVER) {
        ask_for_driver(shared);
    } else if (shared->base.scene.awaiting || keyboard_only_changes_view(input.action)) {
        keyboard_press(&shared->keyboard, input);
    }
}

/* Keys are not kept for the next turn, which may be minutes away: they would make a blind move. */
static void end_turn(struct shared *shared)
{
    keyboard_end_turn(&shared->keyboard);
    keyboard_forget_keys(&shared->keyboard);
}

static void follow_host(struct shared *shared)
{
    struct game *game = shared->base.game;
    game_extend_log(game, shared->guest->game);
    if (game->log.count - game->turn > MOST_MOVES_TO_SHOW)
        game_seek(game, game->log.count - 1);
    if (!shared->guest->is_asked && shared->base.scene.awaiting)
        end_turn(shared);
    if (!game_is_over(shared->guest->game) && is_cut_off(shared))
        store(shared);
}

static void finish(struct shared *shared)
{
    struct app *app = shared->base.screen.app;
    store(shared);
    if (!shared->has_shown_result && app_top(app) == &shared->base.screen) {
        shared->has_shown_result = true;
        app_push(app, result_screen_new(shared->base.game, shared->base.view, NULL));
    }
}

/* The race goes on under the help or a question, since others are waiting. */
static void serve(struct screen *screen, double now, struct wakeup *wakeup)
{
    struct shared *shared = (struct shared *)screen;
    struct match_screen *base = &shared->base;
    if (shared->guest)
        follow_host(shared);
    double next_frame = match_screen_animate(base, now);
    if (next_frame > 0) {
        wakeup_by(wakeup, next_frame);
        return;
    }
    struct wakeup own;
    bool was_awaiting = base->scene.awaiting;
    enum match_status status = match_screen_step(base, now, &own, &(struct error){0});
    if (status == MATCH_MOVED)
        end_turn(shared);
    if (base->scene.awaiting && !was_awaiting && screen->app->settings.turn_bell)
        terminal_ring_bell();
    if (base->scene.awaiting)
        base->scene.follow = game_to_move(base->game);
    screen->app->dirty |= base->scene.awaiting != was_awaiting;
    if (status == MATCH_OVER) {
        own.time = INFINITY;
        finish(shared);
    }
    wakeup_merge(wakeup, &own);
}

static void enter(struct screen *screen)
{
    struct shared *shared = (struct shared *)screen;
    struct match_screen *base = &shared->base;
    struct controller keyboard = keyboard_controller(&shared->keyboard);
    if (shared->guest) {
        for (int seat = 0; seat < MAX_SEATS; seat++)
            base->match.controllers[seat] = guest_controller(shared->guest, keyboard);
        return;
    }
    match_screen_seat_bots(base);
    for (int seat = 0; seat < setup_people(&shared->room->own_seats); seat++)
        base->match.controllers[seat] = keyboard;
    room_begin_game(shared->room, &base->match, &base->bots);
}

static void close_screen(struct screen *screen)
{
    struct shared *shared = (struct shared *)screen;
    store(shared);
    match_screen_close(&shared->base);
    keyboard_free(&shared->keyboard);
}

static const struct screen_ops ops = {.enter = enter,
                                      .list_actions = list_actions,
                                      .draw = draw,
                                      .act = act,
                                      .ask_before_quit = ask_before_quit,
                                      .serve = serve,
                                      .close = close_screen};

static struct shared *shared_new(struct game *game, const struct setup *setup, const char *replay_path, int seat)
{
    struct shared *shared = mem_zeroed(1, sizeof *shared);
    match_screen_open(&shared->base, &ops, game, setup, replay_path);
    shared->base.scene.playing = true;
    shared->base.scene.follow = seat;
    shared->keyboard = (struct keyboard){game, shared->base.view, &shared->base.scene, .ai = &shared->base.match.ai};
    return shared;
}

struct screen *shared_screen_for_host(struct room *room, struct game *game, const struct setup *setup,
                                      const char *replay_path)
{
    struct shared *shared = shared_new(game, setup, replay_path, 0);
    shared->room = room;
    return &shared->base.screen;
}

struct screen *shared_screen_for_guest(struct guest *guest, struct game *game, const char *replay_path)
{
    struct shared *shared = shared_new(game, NULL, replay_path, guest->seat);
    shared->guest = guest;
    return &shared->base.screen;
}
