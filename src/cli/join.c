/* paperchase join: takes a seat in a host's room, for a person on the screen, or for an AI or a bot with none. */
#include "cli/interrupt.h"
#include "cli/players.h"
#include "cli/screen_app.h"
#include "engine/replay.h"
#include "seats/guest.h"
#include "seats/socket.h"
#include "ui/screens/screens.h"

struct visit {
    const struct options *options;
    struct bot_options bots;
    struct setup player; /* has the one seat that --ai names */
    struct guest guest;
    struct match match;
};

static enum answer ask_own_ai(void *context, const struct game *game, struct command *command, struct wakeup *wakeup)
{
    (void)wakeup;
    struct visit *visit = context;
    return controller_ask_stand_in(&visit->match.ai, visit->player.seats[0].ai, game, command);
}

/* Plays until the host ends the game, or is lost. */
static void race(struct visit *visit)
{
    struct guest *guest = &visit->guest;
    struct game *game = game_copy(guest->game);
    struct bots bots = {.options = &visit->bots};
    const char *name = visit->player.seats[0].ai;
    struct controller player = {.ask = ask_own_ai, .context = visit};
    if (bot_list_command(&visit->bots.defined, name))
        player = bots_seat(&bots, guest->seat, name);
    players_open_match(&visit->match, game, NULL);
    for (int seat = 0; seat < game->setup.count; seat++)
        visit->match.controllers[seat] = guest_controller(guest, player);
    guest->is_new_game = false;
    while (!guest->is_over && !guest->is_new_game && !guest->result && !interrupt_is_pending()) {
        struct wakeup wakeup;
        game_extend_log(game, guest->game);
        if (match_step(&visit->match, &wakeup, &(struct error){0}) == MATCH_OVER)
            wakeup.time = INFINITY;
        guest_serve(guest, &wakeup);
        players_sleep(wakeup);
    }
    if (guest->result) {
        game_extend_log(game, guest->game);
        game_seek(game, game->log.count);
        match_update(&visit->match, &WAKEUP_NEVER);
        bots_finish(&bots, game);
        cli_print_result(visit->options, game, json_incref(guest->result));
    }
    bots_close(&bots);
    match_close(&visit->match);
    game_free(game);
}

/* It stays for as many races as the host cares to start. --record keeps the last, or as much of it as there was. */
static bool join_without_screen(struct visit *visit, struct error *error)
{
    struct guest *guest = &visit->guest;
    const char *record = visit->options->text[OPTION_RECORD];
    bool good = true;
    guest->gives_up = true;
    interrupt_catch();
    while (good && !guest->is_over && !interrupt_is_pending()) {
        struct wakeup wakeup = WAKEUP_NEVER;
        guest_serve(guest, &wakeup);
        players_sleep(wakeup);
        if (guest->is_new_game) {
            race(visit);
            good = !record || replay_save(guest->game, record, error);
        }
    }
    if (good && !guest->result && guest->is_over)
        *error = guest->problem;
    return good && (guest->result || !guest->is_over);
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
    const char *ai = options->text[OPTION_AI], *name = options->text[OPTION_NAME];
    if (!options_have(options, OPTION_CODE)) {
        error_write(&error, NULL, NOWHERE, "the room's code is missing; write 'paperchase join ADDRESS --code CODE'");
        return cli_fail(&error);
    }
    if (!ai)
        return join_on_screen(options);
    struct visit visit = {.options = options};
    bool good = players_open(&visit.bots, options, &error) &&
                players_fill_seats(&visit.bots, mode_default(), &visit.player, 0, ai, &error) &&
                (visit.player.count == 1 || error_set(&error, "a guest has one seat; give --ai one name"));
    if (good) {
        char token[ROOM_TOKEN_SIZE];
        socket_make_secret(token, sizeof token);
        good = guest_open(&visit.guest, options->operands[0], options->text[OPTION_CODE],
                          name ? name : visit.player.seats[0].ai, token, &error) &&
               join_without_screen(&visit, &error);
        guest_close(&visit.guest);
    }
    players_close(&visit.bots);
    interrupt_pass_on();
    return good ? STATUS_DONE : cli_fail(&error);
}
