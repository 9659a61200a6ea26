#include "formats/ini_load.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/mem.h"

#ifdef HAVE_INIPARSER_LOAD_FILE

dictionary *ini_load(const struct text *text)
{
    FILE *stream = fmemopen(text->bytes, (size_t)text->length, "r");
    if (!stream)
        return NULL;
    dictionary *values = iniparser_load_file(stream, "text");
    fclose(stream);
    return values;
}

#else

/* Before 4.2, iniparser reads only from a path, so the text goes through a named pipe, fed by a thread. A
 * plain temporary file would not do, because levels must load even when the disk is full. */
struct pipe_source {
    char *path;
    const struct text *text;
    atomic_bool is_writer_done;
};

/* Returns the path of a new named pipe in the first temporary directory that allows one, or NULL. */
static char *make_named_pipe(void)
{
    const char *const directories[] = {getenv("TMPDIR"), "/tmp", "/var/tmp", "/dev/shm"};
    for (int i = 0; i < COUNT(directories); i++) {
        if (!directories[i] || !*directories[i])
            continue;
        char *path = text_format("%s/paperchase-XXXXXX", directories[i]);
        /* mkstemp only picks the name. If another process then takes it, mkfifo fails. */
        int descriptor = mkstemp(path);
        if (descriptor >= 0 && close(descriptor) == 0 && unlink(path) == 0 && mkfifo(path, 0600) == 0)
            return path;
        free(path);
    }
    return NULL;
}

static void *write_to_pipe(void *argument)
{
    struct pipe_source *source = argument;
    FILE *stream = fopen(source->path, "w");
    if (stream) {
        fputs(text_string(source->text), stream);
        fclose(stream);
    }
    source->is_writer_done = true;
    return NULL;
}

static dictionary *parse_from_pipe(struct pipe_source *source)
{
    pthread_t writer;
    errno = pthread_create(&writer, NULL, write_to_pipe, source);
    if (errno)
        return NULL;
    dictionary *values = iniparser_load(source->path);
    /* If iniparser gave up early, the writer may be waiting for a reader. Opening and closing the pipe frees it. */
    while (!values && !source->is_writer_done) {
        int reader = open(source->path, O_RDONLY | O_NONBLOCK);
        if (reader >= 0)
            close(reader);
        sched_yield();
    }
    pthread_join(writer, NULL);
    return values;
}

dictionary *ini_load(const struct text *text)
{
    /* Signals are blocked, because iniparser would take an interrupted read for the end of the text. */
    sigset_t all_signals, old_mask;
    sigfillset(&all_signals);
    pthread_sigmask(SIG_BLOCK, &all_signals, &old_mask);
    struct pipe_source source = {.path = make_named_pipe(), .text = text};
    dictionary *values = NULL;
    if (source.path) {
        values = parse_from_pipe(&source);
        unlink(source.path);
        free(source.path);
    }
    pthread_sigmask(SIG_SETMASK, &old_mask, NULL);
    return values;
}

#endif
