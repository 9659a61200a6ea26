/* The bots of one game: programs that play seats, each run by a shell and spoken to over pipes. */
#ifndef SEATS_BOTS_H
#define SEATS_BOTS_H

#include "engine/match.h"
#include "seats/bot_list.h"
#include "seats/process.h"
#include "seats/remote.h"

enum { BOTS_DEFAULT_MOVE_MS = 1000 };

struct bot_options {
    bot_list defined;
    struct remote_options remote;
    /* Gets each line of a bot's standard error, unless there is a log. It has the same context as `remote.report`. */
    void (*pass_on)(void *context, const char *bot, const char *line);
};

struct bot {
    struct bots *all;
    const char *command; /* NULL if the seat has no bot */
    int seat;
    struct remote remote;
    struct process process;
    struct channel errors;
    size_t error_bytes;
    bool has_started;
    int undos; /* the game's count when it was started */
};

/* Controllers point into it, so it must stay where it was opened. All zeros has no bots. */
struct bots {
    const struct bot_options *options;
    struct bot seats[MAX_SEATS];
    const struct bot *last_speaker; /* or NULL */
};

/* Gives a bot each seat of the match whose AI is one of those defined. Each is started once the match is ready. */
void bots_open(struct bots *bots, const struct bot_options *options, struct match *match);

/* Returns a controller for a bot of this name in any seat. */
struct controller bots_seat(struct bots *bots, int seat, const char *name);

/* Tells them the result, and gives them a moment to exit by themselves. This blocks. */
void bots_finish(struct bots *bots, const struct game *game);

/* Kills what is left of them. */
void bots_close(struct bots *bots);

/* The faults of each seat, or -1 where there is no bot. */
void bots_count_faults(const struct bots *bots, int faults[MAX_SEATS]);

#endif
