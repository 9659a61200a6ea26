/* The server side of a network game. A *room* holds the guests who have joined, and provides the controllers for their
 * seats. A room outlasts its games, so guests need not join again for a rematch. Between games they wait in the
 * *lobby*. */
#ifndef SEATS_ROOM_H
#define SEATS_ROOM_H

#include "seats/bots.h"
#include "seats/listener.h"

enum { ROOM_TOKEN_SIZE = 27 /* 26 characters and a NUL */ };

struct room_guest {
    struct room *room;
    struct remote remote;        /* its channel is closed while the guest is disconnected */
    char token[ROOM_TOKEN_SIZE]; /* the secret by which the guest is recognised when it reconnects */
    bool is_paperchase;          /* the client is this program, which handles a few more messages than a bot */
    int stray_lines;             /* how many lines the guest has sent when nothing was asked */
    bool needs_lobby;            /* the guest has not been sent the latest lobby message */

    /* The game being played. */
    int seat;
    bool needs_start;         /* the guest has not been sent the start message */
    bool has_seen_end;        /* the guest has acknowledged the end message */
    bool has_left;            /* the guest left on purpose, and will not reconnect */
    double disconnected_time; /* when the connection was lost, by clock_seconds */
    const char *stand_in;     /* the name of the AI that plays the seat until the guest is back, or NULL */
    bool has_command;         /* `command` holds an answer that the match has not collected yet */
    struct command command;
};

/* Controllers hold pointers into this structure, so it must not be moved after room_open. */
struct room {
    struct listener listener;
    struct remote_options options;
    struct text invitation; /* the shell command that a friend types to join */
    int wanted_guest_count, guest_count;
    struct room_guest guests[MAX_SEATS];
    double seconds_to_wait; /* for a disconnected guest, before an AI stands in */
    bool has_news;          /* a guest has come or gone; the caller clears this */

    const struct game *lobby_game; /* a game that stands for the level to be played next, which the lobby shows */
    struct setup own_seats;        /* the seats that are not guests': the host's people, and then the AIs */
    struct match *match;           /* NULL between games */
    const struct bots *bots;       /* the external programs in the current game, whose faults are in its result */
    int games_started;
};

struct room_options {
    const char *address, *code; /* the code may be NULL */
    int port, guests;           /* `guests` is how many to wait for */
    struct remote_options remote;
    struct setup own_seats;
};

/* Starts listening for guests. `track` is as for room_set_lobby_game. */
bool room_open(struct room *room, const struct room_options *options, const struct game *track, struct error *error);

/* Sends the guests `reason`, unless it is NULL, and closes every connection. */
void room_close(struct room *room, const char *reason);

/* Reads and writes on every connection without blocking, and adds whatever it is waiting for to the wakeup. During a
 * game, stepping the match does this too. */
void room_serve(struct room *room, struct wakeup *wakeup);

/* Changes the track that the lobby shows, which is borrowed. */
void room_set_lobby_game(struct room *room, const struct game *track);

/* Returns the setup for the next game. Its seats are the host's people, then the guests, and then the AIs. */
struct setup room_setup(const struct room *room);

/* Installs the guests' controllers in a match that was opened with room_setup. The match and the bots are borrowed
 * until room_end_game. */
void room_begin_game(struct room *room, struct match *match, const struct bots *bots);
void room_end_game(struct room *room);

/* Whether every guest who could still get the result has it. */
bool room_all_have_result(const struct room *room);

/* Returns the result object that `simulate` would print for the current game. */
json_t *room_result(const struct room *room);

static inline bool room_guest_is_here(const struct room_guest *guest)
{
    return guest->remote.channel.input >= 0;
}

#endif
