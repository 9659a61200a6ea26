/* The game's side of the protocol with one player in another process: a bot on pipes or a guest on a socket.
 *
 * A *question* is a message that needs an answer: `start` (the greeting) or `turn`. Answers are matched to questions in
 * order. A bad or late answer is a *fault*, for which the game moves on the player's behalf. After REMOTE_MAX_FAULTS
 * faults the player is *out*, and resigns. */
#ifndef SEATS_REMOTE_H
#define SEATS_REMOTE_H

#include <stdio.h>

#include "engine/controller.h"
#include "seats/channel.h"
#include "seats/protocol.h"

enum { REMOTE_MAX_FAULTS = 3, REMOTE_START_MS = 5000 /* the time limit for answering `start` */ };

struct remote_options {
    int move_ms; /* the time limit for answering `turn`, or 0 for none */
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
    int moves_sent;         /* how many of the game's moves the player has been told of */
    bool owes_greeting;     /* `start` has not been answered yet */
    json_t *legal_moves;    /* of the `turn` that awaits an answer; NULL if none does */
    double asked_time;      /* when the time limit began, by clock_seconds */
    int answers_to_discard; /* answers still to come for expired or withdrawn questions */
    int faults;
    bool is_out, was_told_end;
    bool has_spoken;             /* its last answer had a "say" member */
    char say[PROTOCOL_SAY_SIZE]; /* the text of its most recent "say" */
};

/* Sends the `start` message, and frees it. Call this for each new game or connection. The fault count is not reset. */
void remote_greet(struct remote *remote, json_t *start);
void remote_hang_up(struct remote *remote);

/* Queues the moves that the player has not been sent and, if the game is over, the result with each seat's `faults`. */
void remote_send_progress(struct remote *remote, const struct game *game, const int faults[MAX_SEATS]);

/* Queues the result unless it has been sent already. The game need not be over. */
void remote_send_end(struct remote *remote, const struct game *game, const int faults[MAX_SEATS]);

/* Sends a `turn` message, unless one is already awaiting its answer. */
void remote_ask_for_move(struct remote *remote, const struct game *game);

/* Cancels the pending `turn`, because someone else moves for the player. Its answer is discarded when it arrives. */
void remote_withdraw_question(struct remote *remote);

/* Handles a line from the channel as the answer to the oldest question. Returns true if that sets `command`, either to
 * the player's own command or, after a fault, to a substitute. */
bool remote_handle_answer(struct remote *remote, const struct game *game, enum channel_event event, const char *line,
                          struct command *command);

/* Call this when no line has arrived. Once the time limit has passed it counts a fault, and returns true if it sets
 * `command` to a substitute. Until then it sets the wakeup for the limit. */
bool remote_check_timeout(struct remote *remote, const struct game *game, struct command *command,
                          struct wakeup *wakeup);

/* remote_fault counts a fault, and remote_disqualify puts the player out at once. Each reports the cause to the user,
 * with the player's name and the turn. */
void remote_fault(struct remote *remote, const struct game *game, const char *format, ...) PRINTF_LIKE(3);
void remote_disqualify(struct remote *remote, const struct game *game, const char *format, ...) PRINTF_LIKE(3);

/* Puts the player out if it has stopped reading, or is sending a line with no end. */
void remote_check_channel(struct remote *remote, const struct game *game);

/* Adds a line to the log, if there is one, after one of these marks. */
enum { REMOTE_LOG_SENT = '<', REMOTE_LOG_RECEIVED = '>', REMOTE_LOG_STDERR = '!', REMOTE_LOG_FAULT = '#' };
void remote_log(const struct remote *remote, char mark, const char *line);

#endif
