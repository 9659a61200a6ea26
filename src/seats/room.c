#include "seats/room.h"

#include <string.h>

#include "base/clock.h"
#include "engine/replay.h"
#include "seats/socket.h"

enum { LINES_PER_SERVE = 16, MAX_STRAY_LINES = 1000 };

static const char *default_stand_in(const struct room *room)
{
    return room->lobby_game->mode->agent->rival_ai;
}

static void mark_lobby_changed(struct room *room)
{
    room->has_news = true;
    for (int i = 0; i < room->guest_count; i++)
        room->guests[i].needs_lobby = true;
}

static void report_to_host(const struct room_guest *guest, const char *event_text)
{
    char *message = text_format("guest %s %s", guest->remote.name, event_text);
    guest->room->options.report(guest->room->options.context, message);
    free(message);
}

static struct room_guest *add_guest(struct room *room, const json_t *join, const char *token)
{
    struct room_guest *guest = &room->guests[room->guest_count++];
    const char *name = json_string_value(json_object_get(join, "name"));
    struct seat seat = {0};
    seat_set_name(&seat, name ? name : "");
    *guest = (struct room_guest){.room = room,
                                 .remote = {.options = &room->options, .kind = "guest", .channel = CHANNEL_CLOSED},
                                 .is_paperchase = json_object_get(join, "rules_version") != NULL};
    snprintf(guest->remote.name, sizeof guest->remote.name, "%s", *seat.name ? seat.name : "Guest");
    /* A Paperchase client supplies its own token, so it can reconnect even if it never received ours. */
    if (guest->is_paperchase && token && strlen(token) == ROOM_TOKEN_SIZE - 1)
        snprintf(guest->token, sizeof guest->token, "%s", token);
    else
        socket_make_secret(guest->token, sizeof guest->token);
    return guest;
}

/* The listener's callback for a join message. A known token gets its old seat back; any other join adds a new guest.
 * Takes over the channel and returns NULL, or returns the reason for refusing. */
static const char *admit(void *context, const json_t *join, struct channel *channel)
{
    struct room *room = context;
    struct room_guest *guest = NULL;
    const char *token = json_string_value(json_object_get(join, "token"));
    const json_t *version = json_object_get(join, "rules_version");
    if (version && json_integer_value(version) < room->lobby_game->rules_version)
        return "the host plays by newer rules than yours; you must upgrade Paperchase";
    for (int i = 0; i < room->guest_count; i++)
        if (socket_secrets_match(room->guests[i].token, token))
            guest = &room->guests[i];
    if (guest && guest->remote.is_out)
        return "you are out of this race";
    if (!guest && (room->match || room->guest_count == room->wanted_guest_count))
        return room->match ? "the race has already started" : "the room is full";
    if (guest && room->match)
        report_to_host(guest, "is back");
    if (!guest)
        guest = add_guest(room, join, token);
    remote_hang_up(&guest->remote);
    guest->remote.channel = *channel;
    guest->remote.channel.max_line_bytes = PROTOCOL_MAX_ANSWER_BYTES;
    *channel = CHANNEL_CLOSED;
    guest->needs_start = room->match != NULL;
    guest->has_left = false;
    guest->stand_in = NULL;
    mark_lobby_changed(room);
    return NULL;
}

bool room_open(struct room *room, const struct room_options *options, const struct game *track, struct error *error)
{
    *room = (struct room){.listener = {.admit = admit, .context = room},
                          .options = options->remote,
                          .wanted_guest_count = options->guests,
                          .seconds_to_wait = INFINITY,
                          .lobby_game = track,
                          .own_seats = options->own_seats};
    if (!listener_open(&room->listener, options->address, options->port, options->code, error))
        return false;
    text_add(&room->invitation, "paperchase join ");
    socket_describe(options->address, room->listener.port, &room->invitation);
    text_printf(&room->invitation, " --code %s", room->listener.code);
    return true;
}

void room_close(struct room *room, const char *reason)
{
    for (struct room_guest *guest = room->guests; guest < room->guests + room->guest_count; guest++) {
        if (reason)
            listener_close_with_error(&guest->remote.channel, reason);
        remote_hang_up(&guest->remote);
    }
    listener_close(&room->listener);
    text_free(&room->invitation);
}

void room_set_lobby_game(struct room *room, const struct game *track)
{
    room->lobby_game = track;
    mark_lobby_changed(room);
}

struct setup room_setup(const struct room *room)
{
    struct setup setup = {.seed = room->own_seats.seed + (uint64_t)room->games_started, .is_shared = true};
    const struct seat *own_seat = room->own_seats.seats, *end = own_seat + room->own_seats.seat_count;
    for (; own_seat < end && seat_is_person(own_seat); own_seat++) {
        setup_add(&setup, "" /* no AI */);
        seat_set_name(&setup.seats[setup.seat_count - 1], own_seat->name);
    }
    for (int i = 0; i < room->guest_count; i++) {
        setup_add(&setup, "" /* no AI */);
        seat_set_name(&setup.seats[setup.seat_count - 1], room->guests[i].remote.name);
    }
    for (; own_seat < end; own_seat++)
        setup_add(&setup, own_seat->ai);
    return setup;
}

static void count_faults(const struct room *room, int faults[MAX_SEATS])
{
    bots_count_faults(room->bots, faults);
    for (int i = 0; i < room->guest_count; i++)
        faults[room->guests[i].seat] = room->guests[i].remote.faults;
}

json_t *room_result(const struct room *room)
{
    int faults[MAX_SEATS];
    count_faults(room, faults);
    return protocol_result(room->match->game, faults);
}

static void disconnect_guest(struct room_guest *guest)
{
    struct room *room = guest->room;
    remote_hang_up(&guest->remote);
    guest->disconnected_time = clock_seconds();
    if (guest->has_left)
        guest->stand_in = default_stand_in(room);
    if (room->match && !game_is_over(room->match->game) && !guest->remote.is_out)
        report_to_host(guest, guest->has_left ? "has left, and a driver takes the seat" : "has lost the line");
    mark_lobby_changed(room);
}

/* Corrects the record of the answers that the guest owes (see seats/remote.h). A message that names its turn is
 * matched by that number, so no late answers are left to discard. A message with a command shows that the guest has
 * skipped its answer to `start`. */
static void correct_owed_answers(struct remote *remote, const json_t *message)
{
    if (json_object_get(message, "turn"))
        remote->answers_to_discard = 0;
    if (json_object_get(message, "command"))
        remote->owes_greeting = false;
}

static bool is_awaited_answer(const struct room_guest *guest, const json_t *message)
{
    const struct remote *remote = &guest->remote;
    const json_t *turn = json_object_get(message, "turn");
    if (!guest->room->match || (turn && json_integer_value(turn) != guest->room->match->game->turn))
        return false;
    bool owes_move = remote->legal_moves != NULL;
    return owes_move || remote->owes_greeting || remote->answers_to_discard;
}

static void handle_line(struct room_guest *guest, enum channel_event event, const char *line)
{
    json_t *message = event == CHANNEL_LINE ? protocol_parse(line) : NULL;
    if (protocol_has_type(message, "leave") && !guest->has_left) {
        guest->has_left = true;
    } else if (protocol_has_type(message, "done") && !guest->has_seen_end) {
        guest->has_seen_end = true;
    } else {
        correct_owed_answers(&guest->remote, message);
        if (is_awaited_answer(guest, message))
            guest->has_command |=
                remote_handle_answer(&guest->remote, guest->room->match->game, event, line, &guest->command);
        else
            guest->stray_lines++;
    }
    json_decref(message);
}

static void send_pending_messages(struct room_guest *guest)
{
    struct room *room = guest->room;
    if (!room->match && guest->needs_lobby && guest->is_paperchase) {
        struct game lobby = *room->lobby_game; /* a shallow copy, to be written out with the seats as they now stand */
        lobby.setup = room_setup(room);
        for (int seat = 0; seat < lobby.setup.seat_count; seat++)
            lobby.setup.seats[seat].start = 0; /* none is chosen yet, and a replay cannot hold START_BEST */
        json_t *message =
            json_pack("{s:s, s:i}", "type", "lobby", "free_seats", room->wanted_guest_count - room->guest_count);
        json_object_update_new(message, replay_header(&lobby));
        channel_send(&guest->remote.channel, message);
        guest->needs_lobby = false;
    }
    if (!room->match || room->match->is_choosing_starts)
        return;
    if (guest->needs_start) {
        json_t *start = protocol_start(room->match->game, guest->seat, room->options.move_ms);
        json_object_update_new(start, json_pack("{s:s, s:i}", "token", guest->token, "game", room->games_started));
        remote_greet(&guest->remote, start);
        guest->needs_start = false;
    }
    int faults[MAX_SEATS];
    count_faults(room, faults);
    remote_send_progress(&guest->remote, room->match->game, faults);
}

/* A guest's connection is read at all times, not just on its turn, so that a disconnection is noticed. */
static void serve_guest(struct room_guest *guest, struct wakeup *wakeup)
{
    struct remote *remote = &guest->remote;
    const struct game *game = guest->room->match ? guest->room->match->game : guest->room->lobby_game;
    enum channel_event event = CHANNEL_LINE;
    send_pending_messages(guest);
    for (int i = 0; i < LINES_PER_SERVE && event != CHANNEL_NOTHING && event != CHANNEL_ENDED && !remote->is_out; i++) {
        char *line = NULL;
        event = channel_receive(&remote->channel, &line);
        if (event == CHANNEL_LINE || event == CHANNEL_TOO_LONG)
            handle_line(guest, event, line);
    }
    remote_check_channel(remote, game);
    if (!remote->is_out && guest->stray_lines > MAX_STRAY_LINES)
        remote_disqualify(remote, game, "it keeps sending lines out of turn; answer only start and turn");
    if (remote->is_out)
        listener_close_with_error(&remote->channel, "you are out of the race, after too many faults");
    channel_flush(&remote->channel, wakeup);
    bool is_gone = remote->is_out || guest->has_left || event == CHANNEL_ENDED;
    if (is_gone)
        disconnect_guest(guest);
    if (is_gone || guest->has_command)
        wakeup_by(wakeup, WAKEUP_NOW.time);
    channel_watch(&remote->channel, wakeup);
}

/* Between games, a disconnected guest has no seat to keep and is removed. */
static void forget_absent_guests(struct room *room)
{
    int kept_count = 0;
    for (int i = 0; i < room->guest_count; i++)
        if (room_guest_is_here(&room->guests[i]))
            room->guests[kept_count++] = room->guests[i];
    room->guest_count = kept_count;
}

void room_serve(struct room *room, struct wakeup *wakeup)
{
    bool had_news = room->has_news;
    room->has_news = false; /* for now, to detect news that comes in this call */
    listener_serve(&room->listener, wakeup);
    for (int i = 0; i < room->guest_count; i++)
        if (room_guest_is_here(&room->guests[i]))
            serve_guest(&room->guests[i], wakeup);
    if (!room->match)
        forget_absent_guests(room);
    if (room->has_news) /* the match or the lobby may be waiting for just this change */
        wakeup_by(wakeup, WAKEUP_NOW.time);
    room->has_news |= had_news;
}

/* A disconnected guest keeps the other players waiting until it is back or an AI stands in. */
static enum answer ask_absent_guest(struct room_guest *guest, const struct game *game, struct command *command,
                                    struct wakeup *wakeup)
{
    struct room *room = guest->room;
    double deadline = guest->disconnected_time + room->seconds_to_wait;
    if (!guest->stand_in && clock_seconds() >= deadline) {
        guest->stand_in = default_stand_in(room);
        report_to_host(guest, "has not come back, and a driver takes the seat");
    }
    if (guest->stand_in)
        return controller_ask_stand_in(&room->match->ai, guest->stand_in, game, command);
    *wakeup = WAKEUP_AT(deadline);
    return ANSWER_NOT_YET;
}

static enum answer ask_guest(void *context, const struct game *game, struct command *command, struct wakeup *wakeup)
{
    struct room_guest *guest = context;
    if (guest->has_command || guest->remote.is_out) {
        *command = guest->has_command ? guest->command : (struct command){.kind = COMMAND_RESIGN};
        guest->has_command = false;
        return ANSWER_COMMAND;
    }
    if (guest->stand_in || !room_guest_is_here(guest))
        return ask_absent_guest(guest, game, command, wakeup);
    send_pending_messages(guest);
    remote_ask_for_move(&guest->remote, game);
    *wakeup = WAKEUP_NEVER;
    serve_guest(guest, wakeup); /* read first, so that an answer that has arrived is not counted as late */
    bool owes_move = guest->remote.legal_moves != NULL;
    bool has_substitute_move = owes_move && remote_check_timeout(&guest->remote, game, command, wakeup);
    return has_substitute_move ? ANSWER_COMMAND : ANSWER_NOT_YET;
}

static void update_room(void *context, const struct game *game, struct wakeup *wakeup)
{
    (void)game;
    struct room_guest *guest = context;
    if (guest == &guest->room->guests[0]) /* room_serve serves every guest, so only the first calls it */
        room_serve(guest->room, wakeup);
}

void room_begin_game(struct room *room, struct match *match, const struct bots *bots)
{
    room->match = match;
    room->bots = bots;
    room->games_started++;
    for (int i = 0; i < room->guest_count; i++) {
        struct room_guest *guest = &room->guests[i];
        guest->seat = setup_person_count(&room->own_seats) + i;
        guest->needs_start = true;
        guest->stand_in = NULL;
        guest->has_seen_end = guest->has_command = false;
        guest->stray_lines = guest->remote.faults = 0;
        match->controllers[guest->seat] =
            (struct controller){.ask = ask_guest, .context = guest, .update = update_room};
    }
}

void room_end_game(struct room *room)
{
    if (!room->match)
        return;
    int faults[MAX_SEATS];
    count_faults(room, faults);
    for (struct room_guest *guest = room->guests; guest < room->guests + room->guest_count; guest++) {
        send_pending_messages(guest);
        if (guest->remote.legal_moves) /* a move is still awaited */
            remote_withdraw_question(&guest->remote);
        if (!guest->needs_start)
            remote_send_end(&guest->remote, room->match->game, faults);
        guest->has_command = false;
    }
    room->match = NULL;
    mark_lobby_changed(room);
}

bool room_all_have_result(const struct room *room)
{
    for (const struct room_guest *guest = room->guests; guest < room->guests + room->guest_count; guest++) {
        bool was_sent = guest->remote.was_told_end && !guest->remote.channel.unsent.length;
        bool has_result = guest->is_paperchase ? guest->has_seen_end : was_sent;
        if (!guest->remote.is_out && !guest->stand_in && !has_result)
            return false;
    }
    return true;
}
