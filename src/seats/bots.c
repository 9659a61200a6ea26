#include "seats/bots.h"

#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/utf8.h"

enum {
    MAX_ERROR_MIB = 1,
    ERROR_LINES_PER_CALL = 1000,
    SIGNAL_STATUS = 128,
    NOT_FOUND_STATUS = 127,
    NOT_RUNNABLE_STATUS = 126
};

static const double grace_seconds = 0.5; /* for a bot to exit in, once the game is over */

static void pass_on_error_line(struct bot *bot, const char *line)
{
    const struct bot_options *options = bot->all->options;
    if (bot->error_bytes > MAX_ERROR_MIB * MIB)
        return;
    bot->error_bytes += strlen(bot->remote.name) + strlen(line) + strlen(": \n");
    char *shown =
        mem_string(bot->error_bytes > MAX_ERROR_MIB * MIB ? "(the rest of its standard error is dropped)" : line);
    for (char *tab = shown; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    utf8_sanitize(shown);
    if (options->remote.log)
        remote_log(&bot->remote, '!', shown);
    else
        options->pass_on(options->remote.context, bot->remote.name, shown);
    free(shown);
}

/* Returns false once there can be no more. */
static bool read_errors(struct bot *bot)
{
    enum channel_event event = CHANNEL_LINE;
    for (int i = 0; i < ERROR_LINES_PER_CALL && event != CHANNEL_NOTHING && event != CHANNEL_ENDED; i++) {
        char *line;
        event = channel_receive(&bot->errors, &line);
        if (event == CHANNEL_LINE || event == CHANNEL_TOO_LONG)
            pass_on_error_line(bot, event == CHANNEL_LINE ? line : "(a line that is too long to show)");
    }
    return event != CHANNEL_ENDED;
}

/* Returns the exit status. Its last words, which usually say what went wrong, are read after it has gone. */
static int stop(struct bot *bot)
{
    enum { LAST_READS = 100 };
    if (!bot->process.guard)
        return 0;
    int status = process_end(&bot->process);
    for (int i = 0; i < LAST_READS && read_errors(bot); i++)
        continue;
    remote_hang_up(&bot->remote);
    channel_close(&bot->errors);
    return status;
}

/* The protocol has no undo. So after one the bot is started afresh, and is told the moves that still stand. */
static void start_if_due(struct bot *bot, const struct game *game)
{
    if (bot->has_started && bot->undos == game->undos)
        return;
    stop(bot);
    bot->has_started = true;
    bot->undos = game->undos;
    bot->remote.is_out = false;
    bot->remote.faults = 0;
    int pipes[3];
    struct error error;
    if (!process_start(&bot->process, bot->command, pipes, &error)) {
        remote_put_out(&bot->remote, game, "it could not be started: %s", error.text);
        return;
    }
    bot->remote.channel = channel_open(pipes[STDOUT_FILENO], pipes[STDIN_FILENO], PROTOCOL_MAX_ANSWER);
    bot->errors = channel_open(pipes[STDERR_FILENO], -1, PROTOCOL_MAX_ANSWER);
    remote_greet(&bot->remote, protocol_start(game, bot->seat, bot->remote.options->move_ms));
}

static void report_exit(struct bot *bot, const struct game *game)
{
    int status = stop(bot);
    if (status == NOT_FOUND_STATUS || status == NOT_RUNNABLE_STATUS)
        remote_put_out(&bot->remote, game,
                       "it exited with status %d, which means that the shell could not %s its command", status,
                       status == NOT_FOUND_STATUS ? "find" : "run");
    else if (status > SIGNAL_STATUS)
        remote_put_out(&bot->remote, game, "it exited on signal %d, %s; it must run until the end message",
                       status - SIGNAL_STATUS, strsignal(status - SIGNAL_STATUS));
    else
        remote_put_out(&bot->remote, game, "it exited with status %d; it must run until the end message", status);
}

static void tell(struct bot *bot, const struct game *game)
{
    int faults[MAX_SEATS];
    bots_count_faults(bot->all, faults);
    remote_tell(&bot->remote, game, faults);
}

static void update(void *context, const struct game *game, struct wakeup *wakeup)
{
    struct bot *bot = context;
    start_if_due(bot, game);
    remote_check_channel(&bot->remote, game);
    if (bot->remote.is_out) {
        stop(bot);
        return;
    }
    tell(bot, game);
    if (channel_flush(&bot->remote.channel, wakeup) && bot->remote.was_told_end)
        channel_close_output(&bot->remote.channel);
    read_errors(bot);
    channel_watch(&bot->errors, wakeup);
}

/* Its output is read only while an answer is due, so a bot that floods it just fills the pipe and waits. The pipe is
 * read before the clock is, so an answer is never late because the game was busy. */
static enum answer ask(void *context, const struct game *game, struct command *command, struct wakeup *wakeup)
{
    struct bot *bot = context;
    struct remote *remote = &bot->remote;
    start_if_due(bot, game);
    if (remote->is_out) {
        *command = (struct command){.kind = COMMAND_RESIGN};
        return ANSWER_COMMAND;
    }
    tell(bot, game);
    if (!remote->owes_greeting)
        remote_put_question(remote, game);
    char *line = NULL;
    enum channel_event event = channel_receive(&remote->channel, &line);
    bool has_command = false;
    if (event == CHANNEL_ENDED) {
        report_exit(bot, game);
    } else if (event == CHANNEL_NOTHING) {
        *wakeup = WAKEUP_NEVER;
        channel_watch(&remote->channel, wakeup);
        has_command = remote_check_clock(remote, game, command, wakeup);
    } else {
        has_command = remote_take(remote, game, event, line, command);
        if (remote->has_spoken)
            bot->all->last_speaker = bot;
    }
    return has_command ? ANSWER_COMMAND : ANSWER_NOT_YET;
}

struct controller bots_seat(struct bots *bots, int seat, const char *name)
{
    struct bot *bot = &bots->seats[seat];
    *bot = (struct bot){.all = bots,
                        .command = bot_list_command(&bots->options->defined, name),
                        .seat = seat,
                        .remote = {.options = &bots->options->remote, .kind = "bot", .channel = CHANNEL_CLOSED},
                        .errors = CHANNEL_CLOSED};
    snprintf(bot->remote.name, sizeof bot->remote.name, "%s", name);
    return (struct controller){ask, bot, update};
}

void bots_open(struct bots *bots, const struct bot_options *options, struct match *match)
{
    *bots = (struct bots){.options = options};
    for (int seat = 0; seat < match->setup.count && match->game->mode->report->bot_view; seat++)
        if (bot_list_command(&options->defined, match->setup.seats[seat].ai))
            match->controllers[seat] = bots_seat(bots, seat, match->setup.seats[seat].ai);
}

void bots_finish(struct bots *bots, const struct game *game)
{
    int faults[MAX_SEATS];
    double deadline = clock_seconds() + grace_seconds;
    bots_count_faults(bots, faults);
    for (bool any_left = true; any_left && clock_seconds() < deadline;) {
        struct wakeup wakeup = WAKEUP_AT(deadline);
        any_left = false;
        for (struct bot *bot = bots->seats; bot < bots->seats + MAX_SEATS; bot++) {
            if (!bot->process.guard)
                continue;
            remote_tell_end(&bot->remote, game, faults);
            update(bot, game, &wakeup);
            any_left = any_left || bot->errors.input >= 0; /* the guard holds this open until the bot has gone */
        }
        if (any_left)
            wakeup_sleep(&wakeup, -1, NULL);
    }
}

void bots_close(struct bots *bots)
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        stop(&bots->seats[seat]);
}

void bots_count_faults(const struct bots *bots, int faults[MAX_SEATS])
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        faults[seat] = bots->seats[seat].command ? bots->seats[seat].remote.faults : -1;
}
