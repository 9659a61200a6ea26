/* The listening socket of a hosted game (see room.h). It accepts connections, and passes on only those whose join
 * message has the room's secret code. Anyone at all may connect, so each connection gets little time and memory, and
 * the listener never blocks on one. */
#ifndef SEATS_LISTENER_H
#define SEATS_LISTENER_H

#include "seats/channel.h"

enum { LISTENER_MAX_CALLERS = 32, LISTENER_CODE_SIZE = 65 };

/* A connection that has been accepted but not yet admitted to the room. */
struct caller {
    struct channel channel;
    double deadline;     /* when the connection will be closed, by clock_seconds */
    const char *refusal; /* the error to send at the deadline; NULL unless the caller has been refused */
};

struct listener {
    int socket, port;
    char code[LISTENER_CODE_SIZE];
    struct caller callers[LISTENER_MAX_CALLERS];
    int count;             /* of callers */
    int failed_join_count; /* reset after a period with no failures */
    double last_failure_time, next_accept_time;
    /* Called for a join message that has the right code. It either takes over the channel and returns NULL, or returns
     * the reason for refusing. */
    const char *(*admit)(void *context, const json_t *join, struct channel *channel);
    void *context;
};

/* Set `admit` and `context` before calling this. A NULL `code` gets a random code, and a `port` of 0 any free port. */
bool listener_open(struct listener *listener, const char *address, int port, const char *code, struct error *error);
void listener_close(struct listener *listener);

/* Accepts connections and reads join messages without blocking, and adds whatever it is waiting for to the wakeup. */
void listener_serve(struct listener *listener, struct wakeup *wakeup);

void listener_close_with_error(struct channel *channel, const char *reason);

#endif
