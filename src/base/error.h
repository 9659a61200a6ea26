/* Errors that travel back as values, each with its place in a file and its cause. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

/* Has the compiler check a printf format, which is argument number `format_index`, counted from 1. */
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* A spot in a text file, counted from 1. Zero means "not known". */
struct place {
    int line, column;
};

#define NOWHERE ((struct place){0, 0})

struct error {
    char text[1024]; /* "FILE:LINE:COLUMN: cause", safe to send to a terminal */
    struct place place;
    int cause_offset; /* where in `text` the cause begins */
};

/* `file` may be NULL and `place` NOWHERE; the message then leaves them out. If the message would not fit, the middle of
 * the path is cut out to make room for the cause. The arguments may point into the error's own text. */
void error_write(struct error *error, const char *file, struct place place, const char *format, ...) PRINTF_LIKE(4);

static inline const char *error_cause(const struct error *error)
{
    return error->text + error->cause_offset;
}

/* Both macros write the error and evaluate to false, so that a function can end with `return error_at(...)`. */
#define error_at(...) (error_write(__VA_ARGS__), false)
#define error_set(error, ...) error_at(error, NULL, NOWHERE, __VA_ARGS__)

#endif
