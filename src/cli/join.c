/* paperchase join: plays in a network game: a person on the screen, or else an AI or a bot (an external program). */
#include "cli/interrupt.h"
#include "cli/players.h"
#include "cli/screen_app.h"
#include "engine/replay.h"
#include "seats/guest.h"
#include "seats/socket.h"
#include "ui/screens/screens.h"

/* The state of a guest that has no screen. */
struct guest_session {
    const struct options *options;
    struct bot_options bot_options;
    struct setup own_setup; /* has the one seat that --ai names */
    struct guest guest;
    struct match match;
};

static enum answer ask_own_ai(void *context, const struct game *game, struct command *command, struct wakeup *wakeup)
{
    (void)wakeup;
    struct guest_session *session = context;
    return controller_ask_stand_in(&session->match.ai, session->own_setup.seats[0].ai, game, command);
}

/* Plays until the host ends the game or the connection is lost, and prints the result if the host sent one. The match
 * runs on a copy of the guest's game, and is fed the commands that the host has sent. */
static void play_race(struct guest_session *session)
{
    struct guest *guest = &session->guest;
    struct game *game = game_copy(guest->game);
    struct bots bots = {.options = &session->bot_options};
    const char *ai_name = session->own_setup.seats[0].ai;
    struct controller player = {.ask = ask_own_ai, .context = session};
    if (bot_list_command(&session->bot_options.defined, ai_name)) /* The name is a bot's. */
        player = bots_seat(&bots, guest->seat, ai_name);
    players_open_match(&session->match, game, NULL);
    for (int seat = 0; seat < game->setup.seat_count; seat++)
        session->match.controllers[seat] = guest_controller(guest, player);
    guest->is_new_game = false;
    while (!guest->is_closed_for_good && !guest->is_new_game && !guest->result && !interrupt_is_pending()) {
        struct wakeup wakeup;
        game_extend_log(game, guest->game);
        if (match_step(&session->match, &wakeup, &(struct error){0}) == MATCH_OVER)
            wakeup.time = INFINITY; /* Only the host's result is still to come. */
        guest_serve(guest, &wakeup);
        players_sleep(wakeup);
    }
    if (guest->result) {
        game_extend_log(game, guest->game);
        game_seek(game, game->log.count);
        match_update(&session->match, &WAKEUP_NEVER);
        bots_finish(&bots, game);
        cli_print_result(session->options, game, json_incref(guest->result));
    }
    bots_close(&bots);
    match_close(&session->match);
    game_free(game);
}

/* Plays as many races as the host starts. --record keeps the last race, even if that is incomplete. */
static bool join_without_screen(struct guest_session *session, struct error *error)
{
    struct guest *guest = &session->guest;
    const char *replay_path = session->options->text[OPTION_RECORD];
    bool ok = true;
    guest->limits_reconnecting = true; /* Nobody is there to press Esc, so stop trying after a while. */
    interrupt_catch();
    while (ok && !guest->is_closed_for_good && !interrupt_is_pending()) {
        struct wakeup wakeup = WAKEUP_NEVER;
        guest_serve(guest, &wakeup);
        players_sleep(wakeup);
        if (guest->is_new_game) {
            play_race(session);
            ok = !replay_path || replay_save(guest->game, replay_path, error);
        }
    }
    bool is_cut_off = guest->is_closed_for_good && !guest->result;
    if (ok && is_cut_off)
        *error = guest->problem;
    return ok && !is_cut_off;
}

static enum status join_on_screen(const struct options *options)
{
    struct app app;
    struct error error;
    screen_app_open(&app, options, NULL);
    if (guest_screen_open(&app, options->operands[0], options->text[OPTION_CODE], players_own_name(options),
                          options->text[OPTION_RECORD], &error))
        return screen_app_run(&app, options);
    screen_app_free(&app);
    return cli_fail(&error);
}

enum status command_join(const struct options *options)
{
    struct error error;
    const char *ai_names = options->text[OPTION_AI], *guest_name = options->text[OPTION_NAME];
    if (!options_have(options, OPTION_CODE)) {
        error_write(&error, NULL, NOWHERE, "the room's code is missing; write 'paperchase join ADDRESS --code CODE'");
        return cli_fail(&error);
    }
    if (!ai_names)
        return join_on_screen(options);
    struct guest_session session = {.options = options};
    bool ok = players_open_bots(&session.bot_options, options, &error) &&
              players_fill_seats(&session.bot_options, mode_default(), &session.own_setup, 0, ai_names, &error);
    if (ok && session.own_setup.seat_count != 1)
        ok = error_set(&error, "a guest has one seat; give --ai one name");
    if (ok) {
        char token[ROOM_TOKEN_SIZE]; /* identifies this guest when it reconnects */
        socket_make_secret(token, sizeof token);
        ok = guest_open(&session.guest, options->operands[0], options->text[OPTION_CODE],
                        guest_name ? guest_name : session.own_setup.seats[0].ai, token, &error) &&
             join_without_screen(&session, &error);
        guest_close(&session.guest);
    }
    players_close_bots(&session.bot_options);
    interrupt_reraise();
    return ok ? STATUS_DONE : cli_fail(&error);
}
