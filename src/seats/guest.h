/* The guest's side of a shared game: the line to the host, which mends itself, and the game as the host has told it.
 *
 * The host is trusted no more than a file is. Its level goes through the reader of replays, and each of its moves
 * through our own rules. */
#ifndef SEATS_GUEST_H
#define SEATS_GUEST_H

#include <netdb.h>

#include "engine/controller.h"
#include "seats/channel.h"
#include "seats/room.h"

/* Controllers point into it, so it must stay where it was opened. */
struct guest {
    struct addrinfo *addresses, *address; /* all that the host has, and the one being tried */
    json_t *join;                         /* the first message of each connection */
    int connecting;                       /* a socket whose connection is not yet made, or -1 */
    struct channel channel;
    double deadline;      /* for that connection or, if there is none, for the next try */
    double lost_at;       /* when the line went down, or 0 while it is up */
    bool gives_up;        /* on a line that stays down; otherwise it tries until it is closed. The owner sets this */
    bool was_admitted;    /* at any time */
    bool has_news;        /* something changed in the last call of guest_serve */
    bool is_over;         /* there will be nothing more from the host */
    struct error problem; /* and why */

    struct game *lobby; /* the track and the seats, while the host is waiting; or NULL */
    int free_seats;

    int game_number, seat;
    int moves_heard;   /* since the last start, which after a drop repeats those already known */
    struct game *game; /* with every move that the host has told of; or NULL */
    json_t *result;    /* once the host has ended the game */
    struct controller player;
    bool is_new_game; /* the owner clears this */
    bool is_asked;    /* the host is waiting for our move */
};

/* Looks the address up, and begins to connect. `token` is a secret of ROOM_TOKEN_SIZE, by which the host will know us
 * again. */
bool guest_open(struct guest *guest, const char *address, const char *code, const char *name, const char *token,
                struct error *error);

/* Tells the host that we will not be back. */
void guest_close(struct guest *guest);

/* Does what is due, and adds what it is waiting for to the wakeup. */
void guest_serve(struct guest *guest, struct wakeup *wakeup);

/* Takes in a line from the host. Returns true for a move, since any number of those can be taken in a row. After any
 * other line, the owner should see to what has changed before it gives the next. */
bool guest_hear(struct guest *guest, const char *line);

/* The controller for every seat of a copy of the game, whose log the owner keeps up with game_extend_log. It plays the
 * host's moves. When the host asks for ours it asks `player`, and sends that to the host to be played like any other.
 */
struct controller guest_controller(struct guest *guest, struct controller player);

#endif
