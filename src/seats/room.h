/* The host's side of a shared game: the guests who have come, and the controllers for their seats. A room outlasts its
 * games, so that a rematch needs no joining again. */
#ifndef SEATS_ROOM_H
#define SEATS_ROOM_H

#include "seats/bots.h"
#include "seats/listener.h"

enum { ROOM_TOKEN_SIZE = 27 };

struct room_guest {
    struct room *room;
    struct remote remote; /* its channel is closed while the line is down */
    char token[ROOM_TOKEN_SIZE];
    bool is_paperchase; /* it is this program, which takes a few messages more than a bot does */
    int stray_lines;    /* that it has sent when nothing was asked */
    bool needs_lobby;   /* it has not been told the latest of who has come */

    /* The game being played. */
    int seat;
    bool needs_start, has_seen_end;
    bool has_left; /* on purpose, and will not be back */
    double dropped_at;
    const char *stand_in; /* the AI that drives for it until it is back, or NULL */
    bool has_command;     /* it has answered, and the match has not yet asked */
    struct command command;
};

/* Controllers point into it, so it must stay where it was opened. */
struct room {
    struct listener listener;
    struct remote_options options;
    struct text invitation; /* the command that a friend types */
    int wanted, count;
    struct room_guest guests[MAX_SEATS];
    double seconds_to_wait; /* for a guest whose line is down, before an AI stands in */
    bool has_news;          /* a guest has come or gone; the owner clears this */

    const struct game *track; /* that the lobby shows */
    struct setup own_seats;   /* the people at the host's keyboard, and then the AIs */
    struct match *match;      /* NULL between games */
    const struct bots *bots;
    int games; /* that have been begun */
};

struct room_options {
    const char *address, *code; /* the code may be NULL */
    int port, guests;
    struct remote_options remote;
    struct setup own_seats;
};

bool room_open(struct room *room, const struct room_options *options, const struct game *track, struct error *error);

/* Tells the guests why, unless that is NULL, and hangs up. */
void room_close(struct room *room, const char *why);

/* Does what is due on every connection, and adds what it is waiting for to the wakeup. During a game, stepping the
 * match does this too. */
void room_serve(struct room *room, struct wakeup *wakeup);

/* Changes the track that the lobby shows, which is borrowed. */
void room_show_track(struct room *room, const struct game *track);

/* The seats for a game with those who are here: the host's people, the guests, and then the AIs. */
struct setup room_setup(const struct room *room);

/* Seats the guests in a match that has that setup. The match and the bots are borrowed until room_end_game. */
void room_begin_game(struct room *room, struct match *match, const struct bots *bots);
void room_end_game(struct room *room);

/* Whether every guest who could still get the result has it. */
bool room_all_have_result(const struct room *room);

/* The line that `simulate` would print for the game. */
json_t *room_result(const struct room *room);

static inline bool room_guest_is_here(const struct room_guest *guest)
{
    return guest->remote.channel.input >= 0;
}

#endif
