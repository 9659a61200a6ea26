/* The game's side of the talk with a player in another process, which is a bot on pipes or a guest on a socket. It asks
 * the questions, keeps the clock, and counts the faults. */
#ifndef SEATS_REMOTE_H
#define SEATS_REMOTE_H

#include <stdio.h>

#include "engine/controller.h"
#include "seats/channel.h"
#include "seats/protocol.h"

enum { REMOTE_MAX_FAULTS = 3, REMOTE_START_MS = 5000 };

struct remote_options {
    int move_ms; /* 0 is no limit */
    FILE *log;   /* gets every line that is exchanged; or NULL */
    /* Tells the user of a fault, or that a player is out. */
    void (*report)(void *context, const char *message);
    void *context;
};

struct remote {
    const struct remote_options *options;
    const char *kind; /* "bot" or "guest", for messages */
    char name[SEAT_NAME_SIZE];
    struct channel channel;
    int moves_sent;
    bool owes_greeting; /* `start` is still to be answered */
    json_t *legal;      /* while a turn is still to be answered, the moves that were offered */
    double asked_at;
    int late_answers; /* that are still to come, and will be dropped */
    int faults;
    bool is_out, was_told_end;
    bool has_spoken;             /* in its last answer */
    char say[PROTOCOL_SAY_SIZE]; /* the last thing that it said */
};

/* Sends `start`, which it frees, on a channel that is new to this game. Faults stay counted. */
void remote_greet(struct remote *remote, json_t *start);
void remote_hang_up(struct remote *remote);

/* Queues the moves that it has not been told of, and at the end of the game the result. */
void remote_tell(struct remote *remote, const struct game *game, const int faults[MAX_SEATS]);

/* Queues the result, for a game that is being stopped early. */
void remote_tell_end(struct remote *remote, const struct game *game, const int faults[MAX_SEATS]);

/* Sends `turn`, unless that has been done. */
void remote_put_question(struct remote *remote, const struct game *game);

/* Another will move for it, so its answer to the turn is dropped when it comes. */
void remote_withdraw_question(struct remote *remote);

/* Takes what came from the channel as the answer to the oldest question. Returns true if that ends the turn, with the
 * player's own command or, after a fault, one that was made for it. */
bool remote_take(struct remote *remote, const struct game *game, enum channel_event event, const char *line,
                 struct command *command);

/* The same for silence: it is a fault once the time is up, and until then the wakeup is set for that time. */
bool remote_check_clock(struct remote *remote, const struct game *game, struct command *command, struct wakeup *wakeup);

/* Each reports the cause, with the player's name and the turn. The third fault puts the player out. */
void remote_fault(struct remote *remote, const struct game *game, const char *format, ...) PRINTF_LIKE(3);
void remote_put_out(struct remote *remote, const struct game *game, const char *format, ...) PRINTF_LIKE(3);

/* Puts the player out if it has stopped reading, or is sending a line with no end. */
void remote_check_channel(struct remote *remote, const struct game *game);

/* Adds a line to the log, if there is one. `mark` shows which way it went. */
void remote_log(const struct remote *remote, char mark, const char *line);

#endif
