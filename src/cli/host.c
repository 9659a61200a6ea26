/* paperchase host: opens a room (room.h), waits for guests to join over the network, and runs their race. */
#include "base/clock.h"
#include "cli/interrupt.h"
#include "cli/players.h"
#include "cli/screen_app.h"
#include "engine/replay.h"
#include "seats/room.h"
#include "seats/socket.h"
#include "ui/screens/screens.h"

/* How long a host without a screen waits for a disconnected guest to rejoin, and for the guests to get the result. */
static const double rejoin_timeout_seconds = 20, result_timeout_seconds = 5;
static const double result_poll_seconds = 0.01;

static bool read_room_options(const struct options *options, const struct bot_options *bot_options,
                              const struct game *game, struct room_options *room_options, struct error *error)
{
    const struct mode *mode = game->mode;
    const char *ai_names = options->text[OPTION_AI];
    int human_count = options->player_count + options->guest_count;
    struct setup all_seats = {0};
    if (mode->rules->max_seats == 1)
        return error_at(error, options->operands[0], NOWHERE, "a %s level has one seat; only a race can be hosted",
                        mode->name);
    if (!ai_names && human_count < mode->rules->max_seats)
        ai_names = mode->agent->rival_ai;
    if (!players_fill_seats(bot_options, mode, &all_seats, human_count, ai_names, error))
        return false;
    *room_options = (struct room_options){
        .address = options_have(options, OPTION_LISTEN) ? options->text[OPTION_LISTEN] : SOCKET_LOOPBACK,
        .code = options->text[OPTION_CODE],
        .port = options_have(options, OPTION_PORT) ? options->port : SOCKET_DEFAULT_PORT,
        .guests = options->guest_count,
        .remote = bot_options->remote,
        .own_seats = {.seed = options->seed}};
    if (!options_have(options, OPTION_MOVE_TIME))
        room_options->remote.move_ms = 0; /* Guests have no time limit by default. */
    for (int seat = 0; seat < options->player_count; seat++) {
        setup_add_person(&room_options->own_seats);
        seat_set_name(&room_options->own_seats.seats[seat], players_own_name(options));
    }
    for (int seat = human_count; seat < all_seats.seat_count; seat++)
        setup_add(&room_options->own_seats, all_seats.seats[seat].ai);
    return true;
}

static void serve_and_sleep(struct room *room, struct wakeup wakeup)
{
    room_serve(room, &wakeup);
    players_sleep(wakeup);
}

static void print_invitation(const struct options *options, const struct room *room)
{
    if (options_have(options, OPTION_JSON))
        cli_print_json(json_pack("{s:i, s:s}", "port", room->listener.port, "code", room->listener.code));
    else
        printf("Waiting for %d guest%s. Send them this line:\n\n    %s\n\n", room->wanted_guest_count,
               text_plural(room->wanted_guest_count), text_string(&room->invitation));
    fflush(stdout);
}

static bool host_race(const struct options *options, const struct bot_options *bot_options, struct room *room,
                      struct game *game, struct error *error)
{
    struct setup setup = room_setup(room);
    struct match match;
    struct bots bots;
    players_open_match(&match, game, &setup);
    bots_open(&bots, bot_options, &match);
    room_begin_game(room, &match, &bots);
    enum match_status status = MATCH_MOVED;
    while (status == MATCH_MOVED)
        status = players_step(&match, error);
    const char *replay_path = options->text[OPTION_RECORD];
    bool ok = status != MATCH_REFUSED && (!replay_path || replay_save(game, replay_path, error));
    if (status == MATCH_OVER) {
        bots_finish(&bots, game);
        for (double deadline = clock_seconds() + result_timeout_seconds;
             !room_all_have_result(room) && clock_seconds() < deadline && !interrupt_is_pending();)
            serve_and_sleep(room, WAKEUP_AT(clock_seconds() + result_poll_seconds));
        cli_print_result(options, game, room_result(room));
    }
    bots_close(&bots);
    match_close(&match);
    return ok;
}

static bool host_without_screen(const struct options *options, const struct bot_options *bot_options,
                                const struct room_options *room_options, struct game *game, struct error *error)
{
    struct room room;
    bool ok = room_open(&room, room_options, game, error);
    room.seconds_to_wait = rejoin_timeout_seconds;
    interrupt_catch();
    if (ok)
        print_invitation(options, &room);
    while (ok && room.guest_count < room.wanted_guest_count && !interrupt_is_pending())
        serve_and_sleep(&room, WAKEUP_NEVER);
    if (ok && !interrupt_is_pending())
        ok = host_race(options, bot_options, &room, game, error);
    room_close(&room, game_is_over(game) ? NULL : "the host has left");
    interrupt_reraise();
    return ok;
}

/* Takes ownership of the game and the bots. */
static enum status host_on_screen(const struct options *options, struct bot_options *bot_options,
                                  struct room_options *room_options, struct game *game)
{
    struct app app;
    struct error error;
    screen_app_open(&app, options, bot_options);
    room_options->own_seats.seed = app.seed;
    if (host_screen_open(
            &app, game, room_options,
            &(struct host_choices){.replay_path = options->text[OPTION_RECORD], .reading = &options->reading}, &error))
        return screen_app_run(&app, options);
    screen_app_free(&app);
    return cli_fail(&error);
}

enum status command_host(const struct options *options)
{
    struct error error;
    struct bot_options bot_options = {0};
    struct room_options room_options;
    struct game *game = library_game(options->operands[0], &options->reading, &error);
    bool ok = game && players_open_bots(&bot_options, options, &error) &&
              read_room_options(options, &bot_options, game, &room_options, &error);
    if (ok && options->player_count) /* Someone plays at this terminal. */
        return host_on_screen(options, &bot_options, &room_options, game);
    ok = ok && host_without_screen(options, &bot_options, &room_options, game, &error);
    players_close_bots(&bot_options);
    game_free(game);
    return ok ? STATUS_DONE : cli_fail(&error);
}
