#include "seats/remote.h"

#include <string.h>

#include "base/clock.h"
#include "base/utf8.h"

enum { MAX_DISCARDED_LINE_MIB = 64 };

void remote_log(const struct remote *remote, char mark, const char *line)
{
    if (!remote->options->log)
        return;
    char *printable = mem_strdup(line);
    utf8_sanitize(printable);
    fprintf(remote->options->log, "%s %c %s\n", remote->name, mark, printable);
    fflush(remote->options->log);
    free(printable);
}

static void send_message(struct remote *remote, json_t *message)
{
    if (remote->options->log) {
        struct text line = {0};
        json_file_dump(&line, message);
        remote_log(remote, REMOTE_LOG_SENT, text_string(&line));
        text_free(&line);
    }
    channel_send(&remote->channel, message);
}

static void forget_question(struct remote *remote)
{
    json_decref(remote->legal_moves);
    remote->legal_moves = NULL;
}

void remote_greet(struct remote *remote, json_t *start)
{
    forget_question(remote);
    remote->moves_sent = remote->answers_to_discard = 0;
    remote->owes_greeting = true;
    remote->was_told_end = false;
    remote->asked_time = clock_seconds();
    send_message(remote, start);
}

void remote_hang_up(struct remote *remote)
{
    forget_question(remote);
    channel_close(&remote->channel);
}

void remote_send_progress(struct remote *remote, const struct game *game, const int faults[MAX_SEATS])
{
    if (remote->legal_moves && remote->moves_sent < game->turn) /* someone else has moved for the player */
        remote_withdraw_question(remote);
    while (remote->moves_sent < game->turn)
        send_message(remote, protocol_move(game, remote->moves_sent++));
    if (game_is_over(game))
        remote_send_end(remote, game, faults);
}

void remote_send_end(struct remote *remote, const struct game *game, const int faults[MAX_SEATS])
{
    if (!remote->was_told_end)
        send_message(remote, json_pack("{s:s, s:o}", "type", "end", "result", protocol_result(game, faults)));
    remote->was_told_end = true;
}

void remote_ask_for_move(struct remote *remote, const struct game *game)
{
    if (remote->legal_moves)
        return;
    json_t *turn = protocol_turn(game);
    remote->legal_moves = json_incref(json_object_get(turn, "legal"));
    send_message(remote, turn);
    remote->asked_time = clock_seconds();
}

void remote_withdraw_question(struct remote *remote)
{
    forget_question(remote);
    remote->answers_to_discard++;
}

__attribute__((format(printf, 3, 0))) static void report_problem(struct remote *remote, const struct game *game,
                                                                 const char *format, va_list arguments,
                                                                 const char *consequence)
{
    struct text text = {0};
    if (remote->owes_greeting && !remote->legal_moves)
        text_printf(&text, "%s %s, at the start, before turn %d: ", remote->kind, remote->name, game->turn);
    else
        text_printf(&text, "%s %s, turn %d: ", remote->kind, remote->name, game->turn);
    text_vprintf(&text, format, arguments);
    text_printf(&text, " (%s)", consequence);
    remote_log(remote, REMOTE_LOG_FAULT, text_string(&text));
    remote->options->report(remote->options->context, text_string(&text));
    text_free(&text);
}

void remote_fault(struct remote *remote, const struct game *game, const char *format, ...)
{
    char consequence[48];
    remote->is_out = ++remote->faults >= REMOTE_MAX_FAULTS;
    snprintf(consequence, sizeof consequence, "fault %d of %d%s", remote->faults, REMOTE_MAX_FAULTS,
             remote->is_out ? ", so it is out" : "");
    va_list arguments;
    va_start(arguments, format);
    report_problem(remote, game, format, arguments, consequence);
    va_end(arguments);
}

void remote_disqualify(struct remote *remote, const struct game *game, const char *format, ...)
{
    remote->is_out = true;
    va_list arguments;
    va_start(arguments, format);
    report_problem(remote, game, format, arguments, "it is out");
    va_end(arguments);
}

void remote_check_channel(struct remote *remote, const struct game *game)
{
    if (!remote->is_out && remote->channel.is_clogged)
        remote_disqualify(remote, game, "it has stopped reading its input; it must read every line");
    if (!remote->is_out && remote->channel.discarded_bytes > MAX_DISCARDED_LINE_MIB * MIB)
        remote_disqualify(remote, game, "its line has no end; end each answer with a newline");
}

/* Gives up on the question. If it was a `turn`, sets `command` to a substitute for the player's and returns true. */
static bool close_failed_question(struct remote *remote, const struct game *game, struct command *command)
{
    const struct bot_view *view = game->mode->report->bot_view;
    if (!remote->legal_moves) { /* The question was `start`. */
        remote->owes_greeting = false;
        return false;
    }
    if (remote->is_out)
        *command = (struct command){.kind = COMMAND_RESIGN};
    else if (view->fallback)
        *command = view->fallback(game);
    else /* the first legal move */
        game_read_command(game, json_string_value(json_object_get(json_array_get(remote->legal_moves, 0), "command")),
                          command);
    forget_question(remote);
    return true;
}

static void handle_greeting(struct remote *remote, const struct game *game, const char *line)
{
    char excerpt[64];
    json_t *greeting = protocol_parse(line);
    utf8_copy_printable(excerpt, sizeof excerpt, line);
    if (!greeting)
        remote_fault(remote, game,
                     "it sent '%s', which is not a JSON object; the answer to start is {}. Print anything else to "
                     "standard error",
                     excerpt);
    json_decref(greeting);
    remote->owes_greeting = false;
}

bool remote_handle_answer(struct remote *remote, const struct game *game, enum channel_event event, const char *line,
                          struct command *command)
{
    struct error error;
    remote_log(remote, REMOTE_LOG_RECEIVED, event == CHANNEL_LINE ? line : "(a line that is too long)");
    if (remote->answers_to_discard && !remote->owes_greeting) {
        remote->answers_to_discard--;
        remote->asked_time = clock_seconds(); /* the player could not have begun the current question sooner */
        return false;
    }
    if (event == CHANNEL_TOO_LONG) {
        remote_fault(remote, game, "it sent a line that is too long; an answer is one line of at most %d KiB",
                     PROTOCOL_MAX_ANSWER_BYTES / 1024);
        return close_failed_question(remote, game, command);
    }
    if (remote->owes_greeting) {
        handle_greeting(remote, game, line);
        return false;
    }
    char say[PROTOCOL_SAY_SIZE] = "";
    bool is_good = protocol_read_answer(game, remote->legal_moves, line, command, say, &error);
    remote->has_spoken = *say != '\0';
    if (remote->has_spoken)
        memcpy(remote->say, say, sizeof say);
    if (!is_good) {
        remote_fault(remote, game, "%s", error.text);
        return close_failed_question(remote, game, command);
    }
    forget_question(remote);
    return true;
}

bool remote_check_timeout(struct remote *remote, const struct game *game, struct command *command,
                          struct wakeup *wakeup)
{
    int limit_ms = remote->legal_moves ? remote->options->move_ms : REMOTE_START_MS;
    double deadline = limit_ms ? remote->asked_time + limit_ms / 1000.0 : INFINITY;
    if (clock_seconds() < deadline) {
        wakeup_by(wakeup, deadline);
        return false;
    }
    bool has_partial_line =
        remote->channel.received_offset < remote->channel.received.length || remote->channel.discarded_bytes;
    remote_fault(remote, game, "no answer came within the time limit of %d ms; %s%s", limit_ms,
                 remote->legal_moves ? "" : "the answer to start is {}, and ",
                 has_partial_line ? "it has begun one, which must end with a newline, and then flush"
                                  : "if it did print one, it must flush its output after each line");
    remote->answers_to_discard++;
    wakeup_by(wakeup, WAKEUP_NOW.time);
    return close_failed_question(remote, game, command);
}
