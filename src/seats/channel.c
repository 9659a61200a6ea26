#include "seats/channel.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/mem.h"
#include "formats/json_file.h"

/* One call of channel_receive reads only so much, so that a flood cannot keep the game from its other work. */
enum { READ_BYTES = 16384, READS_PER_CALL = 8, MAX_UNSENT_MIB = 8 };

struct channel channel_open(int input, int output, size_t max_line_bytes)
{
    fcntl(input, F_SETFL, O_NONBLOCK);
    if (output >= 0)
        fcntl(output, F_SETFL, O_NONBLOCK);
    return (struct channel){
        .input = input, .output = output, .is_socket = input == output, .max_line_bytes = max_line_bytes};
}

/* A socket's two directions share one descriptor, which is closed only when both are finished with. */
static void close_end(int *descriptor, int other_descriptor)
{
    if (*descriptor >= 0 && *descriptor != other_descriptor)
        close(*descriptor);
    *descriptor = -1;
}

void channel_close_output(struct channel *channel)
{
    close_end(&channel->output, channel->input);
    text_free(&channel->unsent);
    channel->unsent_offset = 0;
}

void channel_close(struct channel *channel)
{
    channel_close_output(channel);
    close_end(&channel->input, -1);
    text_free(&channel->received);
    *channel = CHANNEL_CLOSED;
}

/* Returns true if bytes arrived or the input ended. At the end of a pipe, an unfinished last line is given its newline.
 * At the end of a socket it is not, because the connection was cut in mid-line. */
static bool read_more(struct channel *channel)
{
    char bytes[READ_BYTES];
    ssize_t count = read(channel->input, bytes, sizeof bytes);
    if (count < 0 && (errno == EAGAIN || errno == EINTR))
        return false;
    if (channel->received_offset) /* drop the lines already taken */
        text_replace(&channel->received, 0, channel->received_offset, "");
    channel->searched_offset -= channel->received_offset;
    channel->received_offset = 0;
    if (count <= 0) {
        close_end(&channel->input, channel->output);
        text_add(&channel->received, channel->received.length && !channel->is_socket ? "\n" : "");
        return true;
    }
    for (char *nul = bytes; (nul = memchr(nul, '\0', (size_t)(bytes + count - nul)));)
        *nul = '\177'; /* DEL replaces NUL, which would cut the line short and hide what is wrong with it */
    text_add_bytes(&channel->received, bytes, (size_t)count);
    return true;
}

/* Looks for a line among the bytes that have already been read. */
static enum channel_event take_line(struct channel *channel, char **line)
{
    while (channel->searched_offset < channel->received.length) {
        char *start = channel->received.bytes + channel->received_offset;
        char *newline = strchr(channel->received.bytes + channel->searched_offset, '\n');
        channel->searched_offset = newline ? (int)(newline + 1 - channel->received.bytes) : channel->received.length;
        size_t length = (size_t)(channel->searched_offset - channel->received_offset) - (newline ? 1 : 0);
        bool was_discarding = channel->discarded_bytes > 0; /* this is more of a line already reported as too long */
        if (!newline && !was_discarding && length <= channel->max_line_bytes)
            break; /* the rest of the line has yet to arrive */
        channel->received_offset = channel->searched_offset;
        channel->discarded_bytes = newline ? 0 : channel->discarded_bytes + length;
        if (was_discarding)
            continue;
        if (!newline || length > channel->max_line_bytes)
            return CHANNEL_TOO_LONG;
        *newline = '\0';
        *line = start;
        return CHANNEL_LINE;
    }
    return CHANNEL_NOTHING;
}

enum channel_event channel_receive(struct channel *channel, char **line)
{
    for (int reads = 0;; reads++) {
        enum channel_event event = take_line(channel, line);
        if (event != CHANNEL_NOTHING)
            return event;
        if (channel->input < 0)
            return CHANNEL_ENDED;
        if (reads == READS_PER_CALL || !read_more(channel))
            return CHANNEL_NOTHING;
    }
}

void channel_send(struct channel *channel, json_t *message)
{
    channel->is_clogged |= (size_t)channel->unsent.length > MAX_UNSENT_MIB * MIB;
    if (channel->output >= 0 && !channel->is_clogged) {
        json_file_dump(&channel->unsent, message);
        text_add(&channel->unsent, "\n");
    }
    json_decref(message);
}

/* Writing to a process that has gone raises SIGPIPE, which would end the game. Returns the number of bytes
 * written, which is 0 if the write would block, or -1 on failure. */
static ssize_t write_without_signal(int descriptor, const char *bytes, int count)
{
    struct sigaction previous_action;
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, &previous_action);
    ssize_t written = write(descriptor, bytes, (size_t)count);
    if (written < 0 && (errno == EAGAIN || errno == EINTR))
        written = 0;
    sigaction(SIGPIPE, &previous_action, NULL);
    return written;
}

bool channel_flush(struct channel *channel, struct wakeup *wakeup)
{
    if (!channel->unsent.length)
        return true;
    ssize_t written = write_without_signal(channel->output, channel->unsent.bytes + channel->unsent_offset,
                                           channel->unsent.length - channel->unsent_offset);
    if (written < 0) { /* the other end has gone, so the queue is dropped */
        channel_close_output(channel);
        return true;
    }
    channel->unsent_offset += (int)written;
    /* The buffer is compacted only once half of it has been sent, which keeps the total cost linear. */
    if (2 * channel->unsent_offset >= channel->unsent.length) {
        text_replace(&channel->unsent, 0, channel->unsent_offset, "");
        channel->unsent_offset = 0;
    }
    if (channel->unsent.length)
        wakeup_on_writable(wakeup, channel->output);
    return !channel->unsent.length;
}

void channel_watch(const struct channel *channel, struct wakeup *wakeup)
{
    wakeup_on_input(wakeup, channel->input);
    if (channel->searched_offset < channel->received.length) /* a line may already be in the buffer */
        wakeup_by(wakeup, WAKEUP_NOW.time);
}
