/* The door of a room: it takes connections, and hands on only those that give the room's code. Anyone at all may be on
 * the other end, so each gets little time and memory, and none is ever waited for. */
#ifndef SEATS_LISTENER_H
#define SEATS_LISTENER_H

#include "seats/channel.h"

enum { LISTENER_MAX_CALLERS = 32, LISTENER_CODE_SIZE = 65 };

/* A connection that has not been let in. */
struct caller {
    struct channel channel;
    double deadline;
    const char *refusal; /* to be sent at the deadline; NULL while it has yet to speak */
};

struct listener {
    int socket, port;
    char code[LISTENER_CODE_SIZE];
    struct caller callers[LISTENER_MAX_CALLERS];
    int count;
    int wrong_tries; /* since there was last a quiet spell */
    double last_wrong_try, next_accept;
    /* Gets a join message with the right code. It either takes over the channel and returns NULL, or returns why not.
     */
    const char *(*admit)(void *context, const json_t *join, struct channel *channel);
    void *context;
};

/* Set `admit` and `context` first. With no code, it makes one up. */
bool listener_open(struct listener *listener, const char *address, int port, const char *code, struct error *error);
void listener_close(struct listener *listener);

/* Does what is due, and adds what it is waiting for to the wakeup. */
void listener_serve(struct listener *listener, struct wakeup *wakeup);

/* Sends an error message, and closes the connection. */
void listener_turn_away(struct channel *channel, const char *why);

#endif
