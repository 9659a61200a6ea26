#include "seats/bots.h"

#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/utf8.h"

enum { MAX_STDERR_MIB = 1, STDERR_LINES_PER_CALL = 1000 };

/* The shell's exit statuses. A command killed by a signal gives the base plus the signal's number. */
enum { SIGNAL_STATUS_BASE = 128, NOT_FOUND_STATUS = 127, NOT_RUNNABLE_STATUS = 126 };

static const double grace_seconds = 0.5; /* how long a bot has to exit once the game is over */

static bool has_process(const struct bot *bot)
{
    return bot->process.guard != 0;
}

static void forward_stderr_line(struct bot *bot, const char *line)
{
    const struct bot_options *options = bot->owner->options;
    if (bot->stderr_bytes_shown > MAX_STDERR_MIB * MIB)
        return;
    bot->stderr_bytes_shown += strlen(bot->remote.name) + strlen(line) + strlen(": \n");
    char *shown = mem_strdup(
        bot->stderr_bytes_shown > MAX_STDERR_MIB * MIB ? "(the rest of its standard error is dropped)" : line);
    for (char *tab = shown; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    utf8_sanitize(shown);
    if (options->remote.log)
        remote_log(&bot->remote, REMOTE_LOG_STDERR, shown);
    else
        options->on_stderr_line(options->remote.context, bot->remote.name, shown);
    free(shown);
}

/* Forwards the lines that are waiting on the bot's standard error. Returns false at end of file. */
static bool forward_stderr(struct bot *bot)
{
    enum channel_event event = CHANNEL_LINE;
    for (int i = 0; i < STDERR_LINES_PER_CALL && event != CHANNEL_NOTHING && event != CHANNEL_ENDED; i++) {
        char *line;
        event = channel_receive(&bot->stderr_channel, &line);
        if (event == CHANNEL_LINE || event == CHANNEL_TOO_LONG)
            forward_stderr_line(bot, event == CHANNEL_LINE ? line : "(a line that is too long to show)");
    }
    return event != CHANNEL_ENDED;
}

/* Kills the bot and returns its exit status. The rest of its standard error, which usually says what went wrong, is
 * read afterwards. */
static int stop_bot(struct bot *bot)
{
    enum { MAX_FINAL_READS = 100 };
    if (!has_process(bot))
        return 0;
    int status = process_end(&bot->process);
    for (int i = 0; i < MAX_FINAL_READS && forward_stderr(bot); i++)
        continue;
    remote_hang_up(&bot->remote);
    channel_close(&bot->stderr_channel);
    return status;
}

/* Starts the bot if it has not been started. The protocol has no undo, so after an undo the bot is restarted, and is
 * then sent the moves that remain. */
static void start_or_restart(struct bot *bot, const struct game *game)
{
    if (bot->has_started && bot->undos_at_start == game->undo_count)
        return;
    stop_bot(bot);
    bot->has_started = true;
    bot->undos_at_start = game->undo_count;
    bot->remote.is_out = false;
    bot->remote.faults = 0;
    int pipes[3];
    struct error error;
    if (!process_start(&bot->process, bot->command, pipes, &error)) {
        remote_disqualify(&bot->remote, game, "it could not be started: %s", error.text);
        return;
    }
    bot->remote.channel = channel_open(pipes[STDOUT_FILENO], pipes[STDIN_FILENO], PROTOCOL_MAX_ANSWER_BYTES);
    bot->stderr_channel = channel_open(pipes[STDERR_FILENO], -1 /* no output */, PROTOCOL_MAX_ANSWER_BYTES);
    remote_greet(&bot->remote, protocol_start(game, bot->seat, bot->remote.options->move_ms));
}

static void disqualify_for_exit(struct bot *bot, const struct game *game)
{
    int status = stop_bot(bot);
    if (status == NOT_FOUND_STATUS || status == NOT_RUNNABLE_STATUS)
        remote_disqualify(&bot->remote, game,
                          "it exited with status %d, which means that the shell could not %s its command", status,
                          status == NOT_FOUND_STATUS ? "find" : "run");
    else if (status > SIGNAL_STATUS_BASE && status < SIGNAL_STATUS_BASE + NSIG)
        remote_disqualify(&bot->remote, game, "it exited on signal %d, %s; it must run until the end message",
                          status - SIGNAL_STATUS_BASE, strsignal(status - SIGNAL_STATUS_BASE));
    else
        remote_disqualify(&bot->remote, game, "it exited with status %d; it must run until the end message", status);
}

static void send_progress(struct bot *bot, const struct game *game)
{
    int faults[MAX_SEATS];
    bots_count_faults(bot->owner, faults);
    remote_send_progress(&bot->remote, game, faults);
}

static void update_bot(void *context, const struct game *game, struct wakeup *wakeup)
{
    struct bot *bot = context;
    start_or_restart(bot, game);
    remote_check_channel(&bot->remote, game);
    if (bot->remote.is_out) { /* disqualified */
        stop_bot(bot);
        return;
    }
    send_progress(bot, game);
    bool is_all_sent = channel_flush(&bot->remote.channel, wakeup);
    if (is_all_sent && bot->remote.was_told_end)
        channel_close_output(&bot->remote.channel);
    forward_stderr(bot);
    channel_watch(&bot->stderr_channel, wakeup);
}

/* A bot's output is read only while an answer is due, so a bot that floods it just fills the pipe and blocks. The pipe
 * is read before the clock is checked, so an answer never counts as late because the game was busy. */
static enum answer ask_bot(void *context, const struct game *game, struct command *command, struct wakeup *wakeup)
{
    struct bot *bot = context;
    struct remote *remote = &bot->remote;
    start_or_restart(bot, game);
    if (remote->is_out) {
        *command = (struct command){.kind = COMMAND_RESIGN};
        return ANSWER_COMMAND;
    }
    send_progress(bot, game);
    if (!remote->owes_greeting) /* the bot has answered the start message */
        remote_ask_for_move(remote, game);
    char *line = NULL;
    enum channel_event event = channel_receive(&remote->channel, &line);
    bool has_command = false;
    if (event == CHANNEL_ENDED) {
        disqualify_for_exit(bot, game);
    } else if (event == CHANNEL_NOTHING) {
        *wakeup = WAKEUP_NEVER;
        channel_watch(&remote->channel, wakeup);
        has_command = remote_check_timeout(remote, game, command, wakeup);
    } else {
        has_command = remote_handle_answer(remote, game, event, line, command);
        if (remote->has_spoken)
            bot->owner->last_speaker = bot;
    }
    return has_command ? ANSWER_COMMAND : ANSWER_NOT_YET;
}

struct controller bots_seat(struct bots *bots, int seat, const char *name)
{
    struct bot *bot = &bots->seats[seat];
    *bot = (struct bot){.owner = bots,
                        .command = bot_list_command(&bots->options->defined, name),
                        .seat = seat,
                        .remote = {.options = &bots->options->remote, .kind = "bot", .channel = CHANNEL_CLOSED},
                        .stderr_channel = CHANNEL_CLOSED};
    snprintf(bot->remote.name, sizeof bot->remote.name, "%s", name);
    return (struct controller){.ask = ask_bot, .context = bot, .update = update_bot};
}

void bots_open(struct bots *bots, const struct bot_options *options, struct match *match)
{
    *bots = (struct bots){.options = options};
    bool mode_allows_bots = match->game->mode->report->bot_view != NULL;
    for (int seat = 0; mode_allows_bots && seat < match->setup.seat_count; seat++)
        if (bot_list_command(&options->defined, match->setup.seats[seat].ai))
            match->controllers[seat] = bots_seat(bots, seat, match->setup.seats[seat].ai);
}

void bots_finish(struct bots *bots, const struct game *game)
{
    int faults[MAX_SEATS];
    double deadline = clock_seconds() + grace_seconds;
    bots_count_faults(bots, faults);
    for (bool is_any_running = true; is_any_running && clock_seconds() < deadline;) {
        struct wakeup wakeup = WAKEUP_AT(deadline);
        is_any_running = false;
        for (struct bot *bot = bots->seats; bot < bots->seats + MAX_SEATS; bot++) {
            if (!has_process(bot))
                continue;
            remote_send_end(&bot->remote, game, faults);
            update_bot(bot, game, &wakeup);
            is_any_running |= bot->stderr_channel.input >= 0; /* a bot's standard error stays open until it exits */
        }
        if (is_any_running)
            wakeup_sleep(&wakeup, /* extra_descriptor */ -1, /* signal_mask */ NULL);
    }
}

void bots_close(struct bots *bots)
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        stop_bot(&bots->seats[seat]);
}

void bots_count_faults(const struct bots *bots, int faults[MAX_SEATS])
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        faults[seat] = bots->seats[seat].command ? bots->seats[seat].remote.faults : PROTOCOL_NOT_REMOTE;
}
