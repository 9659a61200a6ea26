#include "seats/listener.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "seats/protocol.h"
#include "seats/socket.h"

enum { MAX_JOIN_BYTES = 4096, MADE_CODE_SIZE = 11 /* 50 bits */, FREE_TRIES = 10, ACCEPTS_PER_CALL = 8 };

/* Each wrong try waits longer for its refusal. A guesser need not wait for that, so after a few tries all connections
 * are let in slowly, too. */
static const double seconds_to_join = 10, seconds_per_wrong_try = 0.25, longest_delay_seconds = 2,
                    slow_accept_seconds = 0.05, quiet_seconds = 30;

static const char code_characters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";

bool listener_open(struct listener *listener, const char *address, int port, const char *code, struct error *error)
{
    listener->socket = -1;
    if (code && (!*code || strlen(code) >= sizeof listener->code || code[strspn(code, code_characters)]))
        return error_set(error, "a room's code is 1 to %d letters, digits, '-', '_' and '.'", LISTENER_CODE_SIZE - 1);
    if (code)
        snprintf(listener->code, sizeof listener->code, "%s", code);
    else
        socket_make_secret(listener->code, MADE_CODE_SIZE);
    listener->port = port;
    listener->socket = socket_listen(address, &listener->port, error);
    return listener->socket >= 0;
}

void listener_close(struct listener *listener)
{
    while (listener->count)
        channel_close(&listener->callers[--listener->count].channel);
    if (listener->socket >= 0)
        close(listener->socket);
    listener->socket = -1;
}

void listener_turn_away(struct channel *channel, const char *why)
{
    channel_send(channel, json_pack("{s:s, s:s}", "type", "error", "message", why));
    channel_flush(channel, &WAKEUP_NEVER);
    channel_close(channel);
}

static void refuse_later(struct listener *listener, struct caller *caller, const char *why)
{
    listener->last_wrong_try = clock_seconds();
    caller->refusal = why;
    caller->deadline = clock_seconds() + fmin(++listener->wrong_tries * seconds_per_wrong_try, longest_delay_seconds);
}

static void hear(struct listener *listener, struct caller *caller, const json_t *join)
{
    json_int_t protocol = json_integer_value(json_object_get(join, "protocol"));
    if (!protocol_is(join, "join")) {
        refuse_later(listener, caller, "the first line must be a join message");
    } else if (protocol > PROTOCOL_VERSION) {
        refuse_later(listener, caller,
                     "the host speaks an older protocol than yours; the host must upgrade Paperchase");
    } else if (protocol < PROTOCOL_VERSION) {
        refuse_later(listener, caller, "the host speaks a newer protocol than yours; you must upgrade Paperchase");
    } else if (!socket_secrets_match(listener->code, json_string_value(json_object_get(join, "code")))) {
        refuse_later(listener, caller, "that is not the right code");
    } else {
        caller->refusal = listener->admit(listener->context, join, &caller->channel);
        caller->deadline = 0;
    }
}

/* Returns false once it is finished with. */
static bool serve_caller(struct listener *listener, struct caller *caller, struct wakeup *wakeup)
{
    char *line = NULL;
    enum channel_event event = caller->refusal ? CHANNEL_NOTHING : channel_receive(&caller->channel, &line);
    if (event == CHANNEL_LINE || event == CHANNEL_TOO_LONG) {
        json_t *join = event == CHANNEL_LINE ? protocol_parse(line) : NULL;
        hear(listener, caller, join);
        json_decref(join);
    }
    if (event == CHANNEL_ENDED || clock_seconds() >= caller->deadline) {
        listener_turn_away(&caller->channel, caller->refusal ? caller->refusal : "no join message came in time");
        return false;
    }
    if (!caller->refusal)
        channel_watch(&caller->channel, wakeup);
    wakeup_by(wakeup, caller->deadline);
    return true;
}

/* When every place is taken the caller that came first gives way, so that silent ones cannot block the door. */
static void add_caller(struct listener *listener, int connection)
{
    if (listener->count == LISTENER_MAX_CALLERS) {
        channel_close(&listener->callers[0].channel);
        memmove(listener->callers, listener->callers + 1, (size_t)--listener->count * sizeof *listener->callers);
    }
    listener->callers[listener->count++] = (struct caller){
        .channel = channel_open(connection, connection, MAX_JOIN_BYTES), .deadline = clock_seconds() + seconds_to_join};
}

void listener_serve(struct listener *listener, struct wakeup *wakeup)
{
    double now = clock_seconds();
    if (now - listener->last_wrong_try > quiet_seconds)
        listener->wrong_tries = 0;
    for (int i = 0, connection;
         i < ACCEPTS_PER_CALL && now >= listener->next_accept && (connection = socket_accept(listener->socket)) >= 0;
         i++) {
        add_caller(listener, connection);
        if (listener->wrong_tries > FREE_TRIES)
            listener->next_accept = now + slow_accept_seconds;
    }
    if (now < listener->next_accept)
        wakeup_by(wakeup, listener->next_accept);
    else
        wakeup_on_input(wakeup, listener->socket);

    int kept = 0;
    for (int i = 0; i < listener->count; i++)
        if (serve_caller(listener, &listener->callers[i], wakeup))
            listener->callers[kept++] = listener->callers[i];
    listener->count = kept;
}
