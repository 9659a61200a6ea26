/* paperchase host: opens a room, waits for guests and races them, with a screen or without. */
#include "base/clock.h"
#include "cli/interrupt.h"
#include "cli/players.h"
#include "cli/screen_app.h"
#include "engine/replay.h"
#include "seats/room.h"
#include "seats/socket.h"
#include "ui/screens/screens.h"

/* With nobody at the host to decide, a guest whose line is down is waited for this long. */
static const double seconds_to_rejoin = 20, seconds_to_fetch_result = 5;

static bool read_room_options(const struct options *options, const struct bot_options *bots, const struct game *game,
                              struct room_options *room, struct error *error)
{
    const struct mode *mode = game->mode;
    const char *ais = options->text[OPTION_AI];
    int people = options->players + options->guests;
    struct setup all = {0};
    if (mode->rules->max_seats == 1)
        return error_at(error, options->operands[0], NOWHERE, "a %s level has one seat; only a race can be hosted",
                        mode->name);
    if (!ais && people < mode->rules->max_seats)
        ais = mode->agent->rival_ai;
    if (!players_fill_seats(bots, mode, &all, people, ais, error))
        return false;
    *room = (struct room_options){.address = options_have(options, OPTION_LISTEN) ? options->text[OPTION_LISTEN]
                                                                                  : SOCKET_LOOPBACK,
                                  .code = options->text[OPTION_CODE],
                                  .port = options_have(options, OPTION_PORT) ? options->port : SOCKET_DEFAULT_PORT,
                                  .guests = options->guests,
                                  .remote = bots->remote,
                                  .own_seats = {.seed = options->seed}};
    if (!options_have(options, OPTION_MOVE_TIME))
        room->remote.move_ms = 0;
    for (int seat = 0; seat < options->players; seat++) {
        setup_add(&room->own_seats, "");
        seat_set_name(&room->own_seats.seats[seat], players_own_name(options));
    }
    for (int seat = people; seat < all.count; seat++)
        setup_add(&room->own_seats, all.seats[seat].ai);
    return true;
}

static void serve(struct room *room, struct wakeup wakeup)
{
    room_serve(room, &wakeup);
    players_sleep(wakeup);
}

static void announce(const struct options *options, const struct room *room)
{
    if (options_have(options, OPTION_JSON))
        cli_print_json(json_pack("{s:i, s:s}", "port", room->listener.port, "code", room->listener.code));
    else
        printf("Waiting for %d guest%s. Send them this line:\n\n    %s\n\n", room->wanted, text_plural(room->wanted),
               text_string(&room->invitation));
    fflush(stdout);
}

static bool race(const struct options *options, const struct bot_options *bot_options, struct room *room,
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
    const char *record = options->text[OPTION_RECORD];
    bool good = status != MATCH_REFUSED && (!record || replay_save(game, record, error));
    if (status == MATCH_OVER) {
        bots_finish(&bots, game);
        for (double end = clock_seconds() + seconds_to_fetch_result;
             !room_all_have_result(room) && clock_seconds() < end && !interrupt_is_pending();)
            serve(room, WAKEUP_AT(clock_seconds() + 0.01));
        cli_print_result(options, game, room_result(room));
    }
    bots_close(&bots);
    match_close(&match);
    return good;
}

static bool host_without_screen(const struct options *options, const struct bot_options *bots,
                                const struct room_options *room_options, struct game *game, struct error *error)
{
    struct room room;
    bool good = room_open(&room, room_options, game, error);
    room.seconds_to_wait = seconds_to_rejoin;
    interrupt_catch();
    if (good)
        announce(options, &room);
    while (good && room.count < room.wanted && !interrupt_is_pending())
        serve(&room, WAKEUP_NEVER);
    if (good && !interrupt_is_pending())
        good = race(options, bots, &room, game, error);
    room_close(&room, game_is_over(game) ? NULL : "the host has left");
    interrupt_pass_on();
    return good;
}

/* Takes over the game and the bots. */
static enum status host_on_screen(const struct options *options, struct bot_options *bots, struct room_options *room,
                                  struct game *game)
{
    struct app app;
    struct error error;
    screen_app_open(&app, options, bots);
    room->own_seats.seed = app.seed;
    if (host_screen_open(
            &app, game, room,
            &(struct host_choices){.replay_path = options->text[OPTION_RECORD], .reading = &options->reading}, &error))
        return screen_app_run(&app, options);
    screen_app_free(&app);
    return cli_fail(&error);
}

enum status command_host(const struct options *options)
{
    struct error error;
    struct bot_options bots = {0};
    struct room_options room;
    struct game *game = library_game(options->operands[0], &options->reading, &error);
    bool good = game && players_open(&bots, options, &error) && read_room_options(options, &bots, game, &room, &error);
    if (good && options->players)
        return host_on_screen(options, &bots, &room, game);
    good = good && host_without_screen(options, &bots, &room, game, &error);
    players_close(&bots);
    game_free(game);
    return good ? STATUS_DONE : cli_fail(&error);
}
