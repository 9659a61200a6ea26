/* A *driver* is an AI that can take over a guest's seat. The *line* is the network connection. */
#include "ui/friends/shared_screen.h"

#include "ui/keyboard_controller.h"
#include "ui/screens/match_screen.h"
#include "ui/screens/screens.h"
#include "ui/sizes.h"
#include "ui/terminal/terminal.h"
#include "ui/widgets/prompt.h"

/* A guest who is further behind than this, as after a lost connection, jumps to the latest move. */
enum { MAX_MOVES_BEHIND = 2 * MAX_SEATS };
enum { HOST_SEAT = 0 };

struct shared_screen {
    struct match_screen base;
    struct keyboard keyboard;
    struct room *room;                   /* the host's server; NULL on a guest's side */
    struct guest *guest;                 /* a guest's connection to the host; NULL on the host's side */
    struct room_guest *guest_to_replace; /* while the host is choosing an AI to take a guest's seat */
    bool is_replay_stored, has_shown_result;
};

/* On the host's side, returns the guest whose turn it is. Otherwise returns NULL. */
static struct room_guest *awaited_guest(const struct shared_screen *shared)
{
    for (int i = 0; shared->room && i < shared->room->guest_count; i++)
        if (shared->room->guests[i].seat == game_to_move(shared->base.game))
            return &shared->room->guests[i];
    return NULL;
}

static void list_actions(const struct screen *screen, action_list *actions)
{
    const struct shared_screen *shared = (const struct shared_screen *)screen;
    const struct game *game = shared->base.game;
    action_list_add(actions, game->mode->view->actions(game, /* is_spectator */ false));
    if (awaited_guest(shared))
        array_push(actions,
                   (struct action_entry){ACTION_TAKE_OVER, "replace", "Give the seat whose turn it is to a driver"});
}

/* Whether this is a guest whose host will send no more of the race. */
static bool is_cut_off(const struct shared_screen *shared)
{
    return shared->guest && (shared->guest->is_closed_for_good || shared->guest->result);
}

/* Returns a message on what is holding up the race, or NULL. The caller frees it. */
static char *describe_problem(const struct shared_screen *shared)
{
    const struct room_guest *awaited = awaited_guest(shared);
    const struct guest *guest = shared->guest;
    if (awaited && !room_guest_is_here(awaited) && !awaited->stand_in)
        return text_format("%s has lost the line. Wait for them, or replace them with a driver.", awaited->remote.name);
    if (!guest || game_is_over(guest->game))
        return NULL;
    if (is_cut_off(shared))
        return text_format("The race has stopped: %s. The race so far is under Replays.",
                           guest->is_closed_for_good ? guest->problem.text : "the host has ended it");
    if (guest->disconnected_time > 0)
        return mem_strdup(
            "The line to the host is down, or the host has gone. Trying again; the replay so far is kept.");
    return NULL;
}

static void draw_problem(struct canvas body, const char *problem)
{
    int rows = paragraph_height(body, body.width - 2, problem); /* a column of margin on each side */
    canvas_fill(canvas_part(body, (struct rect){0, 0, body.width, rows}), ' ', pen_badge(ROLE_WARNING));
    canvas_paragraph(canvas_part(body, (struct rect){1, 0, body.width - 2, rows}), 0, pen_badge(ROLE_WARNING), problem);
}

/* Returns the title bar's words on whose turn it is. The caller frees them. */
static char *describe_turn(const struct shared_screen *shared)
{
    const struct game *game = shared->base.game;
    const struct guest *guest = shared->guest;
    char name[SEAT_NAME_SIZE];
    if (guest && !game_is_over(guest->game) && (is_cut_off(shared) || guest->disconnected_time > 0))
        return mem_strdup(is_cut_off(shared) ? "stopped" : "line down");
    if (!game_awaits_person(game))
        return mem_strdup("");
    setup_seat_name(&game->setup, game_to_move(game), name);
    if (shared->base.scene.is_awaiting_keyboard) /* a person at this keyboard */
        return text_format("your turn, %s", name);
    bool is_own_seat = guest && guest->seat == game_to_move(game); /* the host has yet to ask for or confirm the move */
    return text_format("waiting for %s", is_own_seat ? "the host" : name);
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    struct shared_screen *shared = (struct shared_screen *)screen;
    char *problem = describe_problem(shared), *status = describe_turn(shared);
    match_screen_draw_title(&shared->base, bar, status);
    match_screen_draw_game(&shared->base, body);
    if (problem)
        draw_problem(body, problem);
    free(problem);
    free(status);
}

/* A shared game cannot be resumed, so even an unfinished one is kept as a replay. */
static void store_replay(struct shared_screen *shared)
{
    struct game *game = shared->base.game;
    if (shared->is_replay_stored || !game->log.count)
        return;
    shared->is_replay_stored = true;
    game_seek(game, game->log.count);
    struct text *exit_message = &shared->base.screen.app->exit_message;
    if (match_screen_store(&shared->base) && !game_is_over(game) && !exit_message->length)
        text_add(exit_message, "The race so far is kept. To watch it, run paperchase and look under Replays.\n");
}

static bool leave_race(void *context, const char *answer, struct error *error)
{
    (void)answer;
    (void)error;
    struct shared_screen *shared = context;
    struct app *app = shared->base.screen.app;
    app_pop(app);
    if (shared->guest) /* Close the guest's waiting screen too, or it would keep the seat. */
        app_pop(app);
    return true;
}

static bool quit_program(void *context, const char *answer, struct error *error)
{
    (void)answer;
    (void)error;
    app_quit(((struct shared_screen *)context)->base.screen.app);
    return true;
}

/* Asks before leaving, since others would be left waiting. Returns false, without asking, if the race has ended. */
static bool ask_before_leaving(struct shared_screen *shared,
                               bool (*on_confirm)(void *context, const char *answer, struct error *error))
{
    static const struct question for_guest = {
        .title = "Leave?", .text = "A driver takes your car. You keep the replay so far.", .yes_label = "Leave"};
    static const struct question for_host = {.title = "End the race?",
                                             .text = "It ends for everyone, and each keeps the replay so far.",
                                             .yes_label = "End it"};
    if (game_is_over(shared->base.game) || is_cut_off(shared))
        return false;
    struct question question = shared->guest ? for_guest : for_host;
    question.on_answer = on_confirm;
    question.context = shared;
    app_push(shared->base.screen.app, prompt_new(question));
    return true;
}

static bool ask_before_quit(struct screen *screen)
{
    return ask_before_leaving((struct shared_screen *)screen, quit_program);
}

static void replace_guest(void *context, const char *driver)
{
    struct shared_screen *shared = context;
    if (driver)
        shared->guest_to_replace->stand_in = driver;
}

static void ask_for_driver(struct shared_screen *shared)
{
    shared->guest_to_replace = awaited_guest(shared);
    char *question =
        text_format("Who should drive for %s? If their line is down, they get the car back when they rejoin.",
                    shared->guest_to_replace->remote.name);
    app_push(shared->base.screen.app, driver_dialog_new(shared->base.game->mode, question, replace_guest, shared));
    free(question);
}

static void act(struct screen *screen, struct input input)
{
    struct shared_screen *shared = (struct shared_screen *)screen;
    shared->base.scene.moves_on_one_key = screen->app->settings.one_key_moves;
    if (input.action == ACTION_BACK) {
        if (!ask_before_leaving(shared, leave_race))
            app_pop(screen->app);
    } else if (input.action == ACTION_TAKE_OVER) {
        ask_for_driver(shared);
    } else if (shared->base.scene.is_awaiting_keyboard || keyboard_only_changes_view(input.action)) {
        keyboard_press(&shared->keyboard, input);
    }
}

/* Keys are not kept for the next turn, which may be minutes away: they would make a blind move. */
static void end_turn(struct shared_screen *shared)
{
    keyboard_end_turn(&shared->keyboard);
    keyboard_drop_typed_ahead(&shared->keyboard);
}

/* The screen animates its own copy of the game, which follows `guest->game`, the moves as the host has sent them. */
static void sync_with_host(struct shared_screen *shared)
{
    struct game *game = shared->base.game;
    game_extend_log(game, shared->guest->game);
    if (game->log.count - game->turn > MAX_MOVES_BEHIND)
        game_seek(game, game->log.count - 1);
    if (!shared->guest->is_asked && shared->base.scene.is_awaiting_keyboard) /* the host no longer wants this move */
        end_turn(shared);
    if (!game_is_over(shared->guest->game) && is_cut_off(shared))
        store_replay(shared);
}

static void show_result(struct shared_screen *shared)
{
    struct app *app = shared->base.screen.app;
    store_replay(shared);
    if (!shared->has_shown_result && app_top(app) == &shared->base.screen) {
        shared->has_shown_result = true;
        app_push(app, result_screen_new(shared->base.game, shared->base.view, /* rematch */ NULL));
    }
}

/* This is screen_ops.serve, not `tick`, so that the race goes on for the others while a dialog covers this screen. */
static void advance_race(struct screen *screen, double now, struct wakeup *wakeup)
{
    struct shared_screen *shared = (struct shared_screen *)screen;
    struct match_screen *base = &shared->base;
    if (shared->guest)
        sync_with_host(shared);
    double next_frame_time = match_screen_animate(base, now);
    if (next_frame_time > 0) { /* the last move is still being animated */
        wakeup_by(wakeup, next_frame_time);
        return;
    }
    struct wakeup match_wakeup;
    bool was_awaiting_person = base->scene.is_awaiting_keyboard;
    enum match_status status = match_screen_step(base, now, &match_wakeup, &(struct error){0});
    if (status == MATCH_MOVED)
        end_turn(shared);
    if (base->scene.is_awaiting_keyboard && !was_awaiting_person && screen->app->settings.turn_bell)
        terminal_ring_bell();
    if (base->scene.is_awaiting_keyboard)
        base->scene.followed_seat = game_to_move(base->game);
    screen->app->needs_redraw |= base->scene.is_awaiting_keyboard != was_awaiting_person;
    if (status == MATCH_OVER) {
        match_wakeup.time = INFINITY;
        show_result(shared);
    }
    wakeup_merge(wakeup, &match_wakeup);
}

static void enter(struct screen *screen)
{
    struct shared_screen *shared = (struct shared_screen *)screen;
    struct match_screen *base = &shared->base;
    struct controller keyboard = keyboard_controller(&shared->keyboard);
    if (shared->guest) {
        for (int seat = 0; seat < MAX_SEATS; seat++)
            base->match.controllers[seat] = guest_controller(shared->guest, keyboard);
        return;
    }
    match_screen_seat_bots(base);
    for (int seat = 0; seat < setup_person_count(&shared->room->own_seats); seat++)
        base->match.controllers[seat] = keyboard;
    room_begin_game(shared->room, &base->match, &base->bots);
}

static void close_screen(struct screen *screen)
{
    struct shared_screen *shared = (struct shared_screen *)screen;
    store_replay(shared);
    match_screen_close(&shared->base);
    keyboard_free(&shared->keyboard);
}

static const struct screen_ops ops = {.enter = enter,
                                      .list_actions = list_actions,
                                      .draw = draw,
                                      .act = act,
                                      .ask_before_quit = ask_before_quit,
                                      .serve = advance_race,
                                      .close = close_screen};

static struct shared_screen *shared_screen_new(struct game *game, const struct setup *setup, const char *replay_path,
                                               int own_seat)
{
    struct shared_screen *shared = mem_zeroed(1, sizeof *shared);
    match_screen_open(&shared->base, &ops, game, setup, replay_path);
    shared->base.scene.is_played_by_people = true;
    shared->base.scene.followed_seat = own_seat;
    shared->keyboard = (struct keyboard){
        .game = game, .view = shared->base.view, .scene = &shared->base.scene, .ai = &shared->base.match.ai};
    return shared;
}

struct screen *shared_screen_for_host(struct room *room, struct game *game, const struct setup *setup,
                                      const char *replay_path)
{
    struct shared_screen *shared = shared_screen_new(game, setup, replay_path, HOST_SEAT);
    shared->room = room;
    return &shared->base.screen;
}

struct screen *shared_screen_for_guest(struct guest *guest, struct game *game, const char *replay_path)
{
    struct shared_screen *shared = shared_screen_new(game, NULL, replay_path, guest->seat);
    shared->guest = guest;
    return &shared->base.screen;
}
