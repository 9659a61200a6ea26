#include "seats/listener.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "seats/protocol.h"
#include "seats/socket.h"

enum { MAX_JOIN_BYTES = 4096, FAILURES_BEFORE_THROTTLING = 10, ACCEPTS_PER_CALL = 8 };
enum { RANDOM_CODE_SIZE = 11 }; /* 10 characters, or 50 bits, and a NUL */

/* To slow down guessing of the code, each failed join waits longer for its refusal. A guesser need not wait for the
 * refusal, so after several failures new connections are accepted slowly too. */
static const double seconds_to_join = 10, delay_seconds_per_failure = 0.25, longest_delay_seconds = 2,
                    slow_accept_seconds = 0.05, failure_reset_seconds = 30;

static const char code_characters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";

bool listener_open(struct listener *listener, const char *address, int port, const char *code, struct error *error)
{
    listener->socket = -1;
    if (code && (!*code || strlen(code) >= sizeof listener->code || code[strspn(code, code_characters)]))
        return error_set(error, "a room's code is 1 to %d letters, digits, '-', '_' and '.'", LISTENER_CODE_SIZE - 1);
    if (code)
        snprintf(listener->code, sizeof listener->code, "%s", code);
    else
        socket_make_secret(listener->code, RANDOM_CODE_SIZE);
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

void listener_close_with_error(struct channel *channel, const char *reason)
{
    channel_send(channel, json_pack("{s:s, s:s}", "type", "error", "message", reason));
    channel_flush(channel, &WAKEUP_NEVER);
    channel_close(channel);
}

static void refuse_later(struct listener *listener, struct caller *caller, const char *reason)
{
    listener->last_failure_time = clock_seconds();
    caller->refusal = reason;
    caller->deadline =
        clock_seconds() + fmin(++listener->failed_join_count * delay_seconds_per_failure, longest_delay_seconds);
}

static void handle_join(struct listener *listener, struct caller *caller, const json_t *join)
{
    json_int_t protocol = json_integer_value(json_object_get(join, "protocol"));
    if (!protocol_has_type(join, "join")) {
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
        caller->deadline = 0; /* admitted or refused, the caller is removed at once */
    }
}

/* Returns false once the caller should be removed from the list. */
static bool serve_caller(struct listener *listener, struct caller *caller, struct wakeup *wakeup)
{
    char *line = NULL;
    enum channel_event event = caller->refusal ? CHANNEL_NOTHING : channel_receive(&caller->channel, &line);
    if (event == CHANNEL_LINE || event == CHANNEL_TOO_LONG) {
        json_t *join = event == CHANNEL_LINE ? protocol_parse(line) : NULL;
        handle_join(listener, caller, join);
        json_decref(join);
    }
    /* An admitted caller is removed here too. The room has taken its channel, so it is sent no error. */
    if (event == CHANNEL_ENDED || clock_seconds() >= caller->deadline) {
        listener_close_with_error(&caller->channel, caller->refusal ? caller->refusal : "no join message came in time");
        return false;
    }
    if (!caller->refusal)
        channel_watch(&caller->channel, wakeup);
    wakeup_by(wakeup, caller->deadline);
    return true;
}

/* When the list is full the oldest caller is dropped, so that silent connections cannot keep others out. */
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
    if (now - listener->last_failure_time > failure_reset_seconds)
        listener->failed_join_count = 0;
    for (int i = 0; i < ACCEPTS_PER_CALL && now >= listener->next_accept_time; i++) {
        int connection = socket_accept(listener->socket);
        if (connection < 0)
            break;
        add_caller(listener, connection);
        if (listener->failed_join_count > FAILURES_BEFORE_THROTTLING)
            listener->next_accept_time = now + slow_accept_seconds;
    }
    if (now < listener->next_accept_time)
        wakeup_by(wakeup, listener->next_accept_time);
    else
        wakeup_on_input(wakeup, listener->socket);

    int kept_count = 0;
    for (int i = 0; i < listener->count; i++)
        if (serve_caller(listener, &listener->callers[i], wakeup))
            listener->callers[kept_count++] = listener->callers[i];
    listener->count = kept_count;
}
