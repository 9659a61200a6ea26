#include "seats/guest.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/utf8.h"
#include "seats/guest_game.h"
#include "seats/socket.h"

enum { MAX_LINE_MIB = 2, LINES_PER_CALL = 64, MAX_TOKEN_SIZE = 200, REASON_SIZE = 200 };

static const double seconds_to_connect = 10, seconds_between_attempts = 0.25, seconds_to_be_admitted = 5;

bool guest_open(struct guest *guest, const char *address, const char *code, const char *name, const char *token,
                struct error *error)
{
    *guest =
        (struct guest){.addresses = socket_resolve(address, error), .pending_socket = -1, .channel = CHANNEL_CLOSED};
    guest->address = guest->addresses;
    guest->join = json_pack("{s:s, s:i, s:o, s:o, s:i, s:s}", "type", "join", "protocol", PROTOCOL_VERSION, "code",
                            json_file_string(code), "name", json_file_string(name), "rules_version",
                            mode_default()->rules->version, "token", token);
    return guest->addresses != NULL;
}

static void disconnect(struct guest *guest)
{
    if (guest->pending_socket >= 0)
        close(guest->pending_socket);
    guest->pending_socket = -1;
    channel_close(&guest->channel);
    guest->is_asked = false;
    guest->has_news = true;
}

void guest_close(struct guest *guest)
{
    channel_send(&guest->channel, json_pack("{s:s}", "type", "leave"));
    channel_flush(&guest->channel, &WAKEUP_NEVER);
    disconnect(guest);
    if (guest->addresses)
        freeaddrinfo(guest->addresses);
    json_decref(guest->join);
    json_decref(guest->result);
    game_free(guest->lobby_preview);
    game_free(guest->game);
}

/* Ends the session for good. The caller has already written the reason to `problem`. */
static void give_up(struct guest *guest)
{
    disconnect(guest);
    guest->is_closed_for_good = true;
}

/* How long to keep reconnecting, if `limits_reconnecting` is set. The time is short if the host refuses the connection
 * or if the game is over, because then the host has most likely quit. `error_number` is as for handle_disconnection. */
static double seconds_before_giving_up(const struct guest *guest, int error_number)
{
    if (guest->result) /* the game is over */
        return error_number ? 0 : 1;
    return error_number == ECONNREFUSED ? 5 : 60;
}

/* Schedules the next attempt to connect, or gives up. `error_number` is an errno value, or 0 if the host closed the
 * connection. */
static void handle_disconnection(struct guest *guest, int error_number)
{
    double now = clock_seconds();
    bool tries_next_address = error_number && guest->address->ai_next;
    disconnect(guest);
    if (error_number)
        guest->address = tries_next_address ? guest->address->ai_next : guest->addresses;
    if (guest->disconnected_time == 0)
        guest->disconnected_time = now;
    guest->deadline = tries_next_address ? now : now + seconds_between_attempts;
    if (tries_next_address)
        return;
    double seconds_disconnected = now - guest->disconnected_time;
    if (!guest->was_admitted && (error_number || seconds_disconnected > seconds_to_be_admitted)) {
        error_write(&guest->problem, NULL, NOWHERE, "cannot join: %s; check the address, and that the host is waiting",
                    error_number ? strerror(error_number) : "the connection was closed");
        give_up(guest);
    } else if (guest->limits_reconnecting && seconds_disconnected >= seconds_before_giving_up(guest, error_number)) {
        error_write(&guest->problem, NULL, NOWHERE, "the host has gone");
        give_up(guest);
    }
}

/* After a reconnection the host sends the start message again. Its game number shows whether the game is a new one. */
static bool handle_start(struct guest *guest, const json_t *start)
{
    int game_number = (int)json_integer_value(json_object_get(start, "game"));
    json_t *token = json_object_get(start, "token");
    if (json_is_string(token) && json_string_length(token) < MAX_TOKEN_SIZE)
        json_object_set(guest->join, "token", token);
    if (!guest->game || game_number != guest->game_number) {
        int seat;
        struct game *game = guest_game_from_start(start, &seat, &guest->problem);
        if (!game)
            return false;
        game_free(guest->game);
        json_decref(guest->result);
        guest->result = NULL;
        guest->game = game;
        guest->game_number = game_number;
        guest->seat = seat;
        guest->is_new_game = true;
    }
    guest->moves_received = 0;
    guest->is_asked = false;
    channel_send(&guest->channel, json_object()); /* the answer to start is {} */
    return true;
}

/* The host sends lobby messages only between games. If our game has no result yet, it ended while we were
 * disconnected. */
static bool handle_lobby(struct guest *guest, const json_t *lobby)
{
    if (guest->game && !guest->result)
        guest->result = json_object();
    game_free(guest->lobby_preview);
    guest->lobby_preview = guest_game_from_lobby(lobby, &guest->problem);
    guest->free_seat_count = 0;
    json_file_int(json_object_get(lobby, "free_seats"), 0, MAX_SEATS, &guest->free_seat_count);
    return guest->lobby_preview != NULL;
}

static void handle_end(struct guest *guest, const json_t *end)
{
    json_t *result = json_object_get(end, "result");
    json_decref(guest->result);
    guest->result = json_is_object(result) ? json_incref(result) : json_object();
    guest->is_asked = false;
    channel_send(&guest->channel, json_pack("{s:s}", "type", "done"));
}

/* Returns false, with `problem` set, if the session cannot go on. */
static bool handle_message(struct guest *guest, const json_t *message)
{
    if (!message)
        return error_set(&guest->problem, "the host sent a line that is not a JSON object; is that a Paperchase host?");
    if (protocol_has_type(message, "error")) {
        char reason[REASON_SIZE];
        const char *text = json_string_value(json_object_get(message, "message"));
        utf8_copy_printable(reason, sizeof reason, text ? text : "no reason was given");
        return error_set(&guest->problem, "%s%s", guest->was_admitted ? "" : "cannot join: ", reason);
    }
    guest->was_admitted = true;
    guest->disconnected_time = 0;
    if (protocol_has_type(message, "start"))
        return handle_start(guest, message);
    if (protocol_has_type(message, "lobby"))
        return handle_lobby(guest, message);
    if (guest->game && protocol_has_type(message, "move")) {
        guest->is_asked = false;
        return guest_game_play_move(guest->game, guest->moves_received++, message, &guest->problem);
    }
    if (guest->game && protocol_has_type(message, "turn"))
        guest->is_asked = game_to_move(guest->game) == guest->seat;
    if (guest->game && protocol_has_type(message, "end"))
        handle_end(guest, message);
    return true;
}

bool guest_handle_line(struct guest *guest, const char *line)
{
    json_t *message = protocol_parse(line);
    bool is_move = protocol_has_type(message, "move");
    if (!handle_message(guest, message))
        give_up(guest);
    json_decref(message);
    guest->has_news = true;
    return is_move && !guest->is_closed_for_good;
}

static void connect_to_host(struct guest *guest)
{
    if (guest->pending_socket < 0 && clock_seconds() >= guest->deadline) {
        guest->pending_socket = socket_connect(guest->address);
        guest->deadline = clock_seconds() + seconds_to_connect;
        if (guest->pending_socket < 0)
            handle_disconnection(guest, errno);
    }
    if (guest->pending_socket < 0)
        return;
    int connect_errno = socket_connect_errno(guest->pending_socket);
    if (connect_errno == 0) {
        guest->channel = channel_open(guest->pending_socket, guest->pending_socket, MAX_LINE_MIB * MIB);
        guest->pending_socket = -1;
        guest->deadline = INFINITY; /* a host may have nothing to say until the race starts */
        channel_send(&guest->channel, json_incref(guest->join));
    } else if (connect_errno != EINPROGRESS) {
        handle_disconnection(guest, connect_errno);
    }
}

/* Stops after any message other than a move, so that the caller of guest_serve can react to the message. */
static void read_lines(struct guest *guest)
{
    for (int i = 0; i < LINES_PER_CALL; i++) {
        char *line;
        enum channel_event event = channel_receive(&guest->channel, &line);
        if (event == CHANNEL_TOO_LONG) {
            error_write(&guest->problem, NULL, NOWHERE, "the host sent a line of over %d MiB", MAX_LINE_MIB);
            give_up(guest);
        }
        if (event == CHANNEL_ENDED)
            handle_disconnection(guest, 0);
        if (event != CHANNEL_LINE || !guest_handle_line(guest, line))
            return;
    }
}

void guest_serve(struct guest *guest, struct wakeup *wakeup)
{
    guest->has_news = false;
    if (!guest->is_closed_for_good && guest->channel.input < 0)
        connect_to_host(guest);
    if (guest->channel.input >= 0 && !guest->is_new_game)
        read_lines(guest);
    if (guest->pending_socket >= 0 && clock_seconds() >= guest->deadline)
        handle_disconnection(guest, ETIMEDOUT);
    channel_flush(&guest->channel, wakeup);
    channel_watch(&guest->channel, wakeup);
    wakeup_on_writable(wakeup, guest->pending_socket);
    if (!guest->is_closed_for_good)
        wakeup_by(wakeup, guest->deadline);
    if (guest->has_news)
        wakeup_by(wakeup, WAKEUP_NOW.time);
}

/* `game` is the caller's copy, which may lag behind guest->game. Never returns ANSWER_COMMAND: see guest_controller. */
static enum answer ask_seat(void *context, const struct game *game, struct command *command, struct wakeup *wakeup)
{
    struct guest *guest = context;
    if (game->turn < game->log.count)
        return ANSWER_RECORDED;
    if (!guest->is_asked || game->turn != guest->game->turn) {
        *wakeup = WAKEUP_NEVER;
        return ANSWER_NOT_YET;
    }
    if (guest->player.ask(guest->player.context, game, command, wakeup) == ANSWER_COMMAND) {
        struct text text = {0};
        game_write_command(game, *command, &text);
        channel_send(&guest->channel, json_pack("{s:s, s:i}", "command", text_string(&text), "turn", game->turn));
        text_free(&text);
        guest->is_asked = false;
        *wakeup = WAKEUP_NOW;
    }
    return ANSWER_NOT_YET;
}

static void update_player(void *context, const struct game *game, struct wakeup *wakeup)
{
    const struct guest *guest = context;
    if (guest->player.update)
        guest->player.update(guest->player.context, game, wakeup);
}

struct controller guest_controller(struct guest *guest, struct controller player)
{
    guest->player = player;
    return (struct controller){.ask = ask_seat, .context = guest, .update = update_player};
}
