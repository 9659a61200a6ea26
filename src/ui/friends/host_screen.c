/* The screen on which the host waits for guests. It owns the room (the server that guests connect to) and keeps serving
 * it while other screens are on top. It starts each race. */
#include <string.h>

#include "seats/socket.h"
#include "ui/friends/lobby.h"
#include "ui/friends/shared_screen.h"
#include "ui/screens/screens.h"
#include "ui/terminal/terminal.h"
#include "ui/widgets/buttons.h"

enum { BUTTON_START, BUTTON_NEXT, BUTTON_COPY, BUTTON_CLOSE };
enum { INVITATION_ROWS = 7 }; /* below the lobby: the invitation, its notes and the buttons */

struct host_screen {
    struct screen screen;
    struct room room;
    struct game *track; /* never played: it holds the level of the next race */
    struct host_choices choices;
    bool has_raced_track; /* so starting again is a rematch */
    bool is_local;        /* the room listens on this machine only */
    struct buttons buttons;
};

static void rebuild_buttons(struct host_screen *host)
{
    host->buttons = (struct buttons){0};
    buttons_add(&host->buttons, host->has_raced_track ? "Rematch" : "Start", BUTTON_START);
    buttons_add(&host->buttons, "Next track", BUTTON_NEXT);
    buttons_add(&host->buttons, "Copy the line", BUTTON_COPY);
    buttons_add(&host->buttons, "Close the room", BUTTON_CLOSE);
}

static void list_actions(const struct screen *screen, action_list *actions)
{
    (void)screen;
    action_list_add(actions, buttons_actions);
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    struct host_screen *host = (struct host_screen *)screen;
    const struct room *room = &host->room;
    struct setup seats = room_setup(room);
    int invitation_y = body.height - INVITATION_ROWS;
    canvas_text(bar, 0, 0, pen_bold(ROLE_TEXT), "Your room");
    lobby_draw(canvas_part(body, (struct rect){0, 0, body.width, invitation_y}), host->track, &seats,
               room->wanted_guest_count - room->guest_count);
    canvas_text_centred(body, invitation_y + 1, pen(ROLE_TEXT), "Send your friends this line:");
    canvas_text_centred(body, invitation_y + 2, pen_bold(ROLE_ACCENT), text_string(&room->invitation));
    canvas_text_centred(body, invitation_y + 3, pen(ROLE_DIM),
                        host->is_local ? "It works on this machine only, or through ssh -L."
                                       : "Anyone who can reach this machine and has the code can join.");
    buttons_draw(&host->buttons, body, invitation_y + 5);
}

static void start_race(struct host_screen *host)
{
    struct app *app = host->screen.app;
    struct setup setup = room_setup(&host->room);
    struct level *level = level_copy(host->track->level);
    struct error error;
    if (host->choices.is_contest)
        host->track->mode->competition->prepare_contest(level, &setup);
    struct game *game = game_new(level, &error);
    text_clear(&app->notice);
    host->has_raced_track = true;
    const char *replay_path = host->room.games_started ? NULL : host->choices.replay_path; /* first race only */
    if (game)
        app_push(app, shared_screen_for_host(&host->room, game, &setup, replay_path));
    else
        app_notify(app, "%s", error.text);
}

static void go_to_next_track(struct host_screen *host)
{
    struct error error;
    struct game *next = lobby_step_track(host->track, /* step */ 1, host->choices.reading, &error);
    if (!next) {
        app_notify(host->screen.app, "%s", error.text);
        return;
    }
    game_free(host->track);
    host->track = next;
    room_set_lobby_game(&host->room, next);
    host->has_raced_track = false;
    rebuild_buttons(host);
    host->buttons.chosen_index = BUTTON_NEXT;
}

static void act(struct screen *screen, struct input input)
{
    struct host_screen *host = (struct host_screen *)screen;
    int button = buttons_act(&host->buttons, input);
    if (button == BUTTON_START && !host->room.guest_count)
        app_notify(screen->app, "Nobody has come yet.");
    else if (button == BUTTON_START)
        start_race(host);
    else if (button == BUTTON_NEXT)
        go_to_next_track(host);
    else if (button == BUTTON_CLOSE || input.action == ACTION_BACK)
        app_pop(screen->app);
    if (button == BUTTON_COPY) {
        terminal_copy(text_string(&host->room.invitation));
        app_notify(screen->app, "It is on your clipboard, if your terminal allows that.");
    }
}

/* Exchanges messages with the guests. The first race starts by itself once they have all joined. */
static void serve_room(struct screen *screen, double now, struct wakeup *wakeup)
{
    (void)now;
    struct host_screen *host = (struct host_screen *)screen;
    room_serve(&host->room, wakeup);
    screen->app->needs_redraw |= host->room.has_news;
    bool has_just_filled = host->room.has_news && host->room.guest_count == host->room.wanted_guest_count;
    host->room.has_news = false;
    if (has_just_filled && !host->room.games_started) {
        app_return_to(screen->app, screen);
        start_race(host);
    }
}

static void return_to_lobby(struct screen *screen)
{
    struct host_screen *host = (struct host_screen *)screen;
    room_end_game(&host->room);
    rebuild_buttons(host);
}

static void close_screen(struct screen *screen)
{
    struct host_screen *host = (struct host_screen *)screen;
    room_close(&host->room, "the host has left");
    game_free(host->track);
}

static const struct screen_ops ops = {.list_actions = list_actions,
                                      .draw = draw,
                                      .act = act,
                                      .serve = serve_room,
                                      .resume = return_to_lobby,
                                      .close = close_screen};

bool host_screen_open(struct app *app, struct game *game, const struct room_options *room,
                      const struct host_choices *choices, struct error *error)
{
    struct host_screen *host = mem_zeroed(1, sizeof *host);
    *host = (struct host_screen){.screen = {.ops = &ops},
                                 .track = game,
                                 .choices = *choices,
                                 .is_local = strcmp(room->address, SOCKET_LOOPBACK) == 0};
    if (!room_open(&host->room, room, game, error)) {
        close_screen(&host->screen);
        free(host);
        return false;
    }
    host->room.options.report = app->bots.remote.report; /* guests' faults are shown as bots' faults are */
    host->room.options.context = app;
    rebuild_buttons(host);
    app_push(app, &host->screen);
    return true;
}
