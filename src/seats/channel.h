/* Lines of text to and from another process, over pipes or a socket. Nothing here blocks, and whatever the other end
 * does, the memory used stays bounded. */
#ifndef SEATS_CHANNEL_H
#define SEATS_CHANNEL_H

#include <jansson.h>

#include "base/text.h"
#include "base/wakeup.h"

struct channel {
    int input, output; /* the same for a socket; -1 once closed */
    size_t max_line;
    struct text received, unsent;
    int taken, sent; /* how much of each has been dealt with */
    size_t skipped;  /* while the rest of a line that was too long is being thrown away, its length so far */
    int searched;    /* how much of `received` is known to hold no further newline */
    bool is_socket;
    bool is_clogged; /* the other end has left too much unread, so no more is queued for it */
};

enum channel_event { CHANNEL_NOTHING, CHANNEL_LINE, CHANNEL_TOO_LONG, CHANNEL_ENDED };

/* Takes over the descriptors. */
struct channel channel_open(int input, int output, size_t max_line);
#define CHANNEL_CLOSED ((struct channel){.input = -1, .output = -1})
void channel_close(struct channel *channel);

/* Ends what the other end reads from a pipe. */
void channel_close_output(struct channel *channel);

/* Takes the next line if it has all come. `*line` holds it, without its newline, until the next call. */
enum channel_event channel_receive(struct channel *channel, char **line);

/* Queues a message as one line, and frees it. */
void channel_send(struct channel *channel, json_t *message);

/* Writes what the other end has room for. If some is left, it asks to be woken when there is more room. Returns whether
 * all has gone. */
bool channel_flush(struct channel *channel, struct wakeup *wakeup);

/* Asks to be woken when there may be a line to take. */
void channel_watch(const struct channel *channel, struct wakeup *wakeup);

#endif
