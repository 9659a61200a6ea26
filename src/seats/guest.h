/* The client side of a network game. A *guest* connects to the host, reconnects by itself if the connection drops, and
 * keeps a copy of the game that it builds from the host's messages.
 *
 * The host is trusted no more than a file is. Its level goes through the replay reader, and each of its moves through
 * our own rules. */
#ifndef SEATS_GUEST_H
#define SEATS_GUEST_H

#include <netdb.h>

#include "engine/controller.h"
#include "seats/channel.h"
#include "seats/room.h"

/* Controllers hold pointers into this structure, so it must not be moved after guest_open. */
struct guest {
    struct addrinfo *addresses, *address; /* all of the host's addresses, and the one being tried */
    json_t *join;                         /* the first message of each connection */
    int pending_socket;                   /* a socket whose connection is not yet made, or -1 */
    struct channel channel;
    double deadline;          /* when `pending_socket` times out or, if that is -1, when to try again */
    double disconnected_time; /* when the connection failed, by clock_seconds; 0 once the host answers */
    bool limits_reconnecting; /* set by the caller: stop reconnecting after a while, not only at guest_close */
    bool was_admitted;        /* the host has accepted us at least once */
    bool has_news;            /* something changed in the last call of guest_serve */
    bool is_closed_for_good;  /* there will be nothing more from the host */
    struct error problem;     /* the reason for `is_closed_for_good` */

    struct game *lobby_preview; /* the level and the seats that the host announced while waiting to start; or NULL */
    int free_seat_count;

    int game_number;          /* the host's serial number for the current game */
    int seat;                 /* ours */
    int moves_received;       /* since the last start message; after a reconnection the host resends them all */
    struct game *game;        /* with every move received from the host; or NULL */
    json_t *result;           /* NULL until the host has ended the game; {} if we did not get the result */
    struct controller player; /* the source of our own commands */
    bool is_new_game;         /* `game` has been replaced; no more is read until the caller clears this */
    bool is_asked;            /* the host is waiting for our move */
};

/* Resolves the address; guest_serve then connects. `code` is what the host asks of anyone who joins, and `name` is the
 * player's. `token` is a secret by which the host recognises us when we reconnect. */
bool guest_open(struct guest *guest, const char *address, const char *code, const char *name, const char *token,
                struct error *error);

/* Tells the host that we are leaving for good, and frees everything. */
void guest_close(struct guest *guest);

/* Connects, reads and writes as far as it can without blocking, and adds whatever it is waiting for to the wakeup. */
void guest_serve(struct guest *guest, struct wakeup *wakeup);

/* Handles one line from the host. Returns true for a move, since any number of moves can be handled in a row. After any
 * other message, the caller should react to the change before passing in the next line. */
bool guest_handle_line(struct guest *guest, const char *line);

/* Returns the controller for every seat of the caller's copy of the game, whose log the caller keeps up to date with
 * game_extend_log. It plays only moves that come from the host. When the host asks for our move, the controller gets it
 * from `player` and sends it to the host, which sends it back like any other move. */
struct controller guest_controller(struct guest *guest, struct controller player);

#endif
