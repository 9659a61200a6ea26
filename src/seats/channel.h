/* Lines of text to and from another process, over pipes or a socket. Nothing here blocks, and whatever the other end
 * does, the memory used stays bounded. */
#ifndef SEATS_CHANNEL_H
#define SEATS_CHANNEL_H

#include <jansson.h>

#include "base/text.h"
#include "base/wakeup.h"

struct channel {
    int input, output; /* file descriptors, which are equal for a socket; -1 once closed */
    size_t max_line_bytes;
    struct text received, unsent;
    int received_offset, unsent_offset; /* the bytes of each buffer before its offset have been consumed */
    size_t discarded_bytes;             /* the length so far of an overlong line that is being discarded, or 0 */
    int searched_offset;                /* where in `received` the search for a newline resumes */
    bool is_socket;
    bool is_clogged; /* the other end has left too much unread, so no more is queued for it */
};

/* CHANNEL_TOO_LONG comes once for each line of over `max_line_bytes`, and the line is skipped. */
enum channel_event { CHANNEL_NOTHING, CHANNEL_LINE, CHANNEL_TOO_LONG, CHANNEL_ENDED };

/* Takes ownership of the descriptors, and makes them non-blocking. `output` is -1 for a channel that only reads. */
struct channel channel_open(int input, int output, size_t max_line_bytes);
#define CHANNEL_CLOSED ((struct channel){.input = -1, .output = -1})
void channel_close(struct channel *channel);

/* Closes the sending side, so that a process reading the pipe sees end of file. */
void channel_close_output(struct channel *channel);

/* Takes the next line if all of it has arrived. On CHANNEL_LINE, `*line` points to it, without its newline, until the
 * next call. */
enum channel_event channel_receive(struct channel *channel, char **line);

/* Queues a message as one line, and frees it. */
void channel_send(struct channel *channel, json_t *message);

/* Writes as much queued output as it can without blocking, and returns true if none remains. Otherwise it sets the
 * wakeup to fire when more can be written. */
bool channel_flush(struct channel *channel, struct wakeup *wakeup);

/* Sets the wakeup to fire when there may be a line to receive. */
void channel_watch(const struct channel *channel, struct wakeup *wakeup);

#endif
