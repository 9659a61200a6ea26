/* The bots of one game: programs that play seats, each run by a shell and spoken to over pipes. */
#ifndef SEATS_BOTS_H
#define SEATS_BOTS_H

#include "engine/match.h"
#include "seats/bot_list.h"
#include "seats/process.h"
#include "seats/remote.h"

enum { BOTS_DEFAULT_MOVE_MS = 1000 };

struct bot_options {
    bot_list defined; /* the bots' names and commands */
    struct remote_options remote;
    /* Receives each line of a bot's standard error, unless `remote.log` is set. Its context is `remote.context`. */
    void (*on_stderr_line)(void *context, const char *bot, const char *line);
};

struct bot {
    struct bots *owner;
    const char *command; /* the shell command, or NULL if the seat has no bot */
    int seat;
    struct remote remote; /* the state of the conversation with the bot */
    struct process process;
    struct channel stderr_channel;
    size_t stderr_bytes_shown;
    bool has_started;
    int undos_at_start; /* game->undo_count when the process was started */
};

/* Controllers hold pointers into this structure, so it must not be moved once opened. All zeros means no bots. */
struct bots {
    const struct bot_options *options;
    struct bot seats[MAX_SEATS];
    const struct bot *last_speaker; /* the bot that most recently sent a "say" message, or NULL */
};

/* Installs a controller in each seat whose AI name is a defined bot. The processes start once the match is ready. */
void bots_open(struct bots *bots, const struct bot_options *options, struct match *match);

/* Returns a controller that plays `seat` with the named bot, whatever the setup says about that seat. */
struct controller bots_seat(struct bots *bots, int seat, const char *name);

/* Sends the bots the result, and blocks for a moment to let them exit by themselves. */
void bots_finish(struct bots *bots, const struct game *game);

/* Kills any bots that are still running. */
void bots_close(struct bots *bots);

/* Fills in each seat's number of faults (bad or late answers), or PROTOCOL_NOT_REMOTE for a seat that has no bot. */
void bots_count_faults(const struct bots *bots, int faults[MAX_SEATS]);

#endif
