#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

/* However long the cause is, MIN_PREFIX_BYTES are left for the file and the place. A cause may quote long paths, so it
 * is formatted in a large buffer first and shortened afterwards. */
enum { MIN_PREFIX_BYTES = 100, MAX_FULL_CAUSE_BYTES = 10000 };

static bool is_utf8_continuation(char byte)
{
    return (byte & 0xc0) == 0x80;
}

/* Copies a string into `size` bytes and makes it safe to print. If it does not fit, "..." takes the place of its
 * middle, between whole characters. */
static void copy_shortened(char *copy, size_t size, const char *string)
{
    size_t length = strlen(string);
    if (length < size) {
        memcpy(copy, string, length + 1);
    } else {
        size_t kept_length = size - sizeof "...", head_length = kept_length / 3;
        const char *tail = string + length - (kept_length - head_length);
        while (head_length > 0 && is_utf8_continuation(string[head_length]))
            head_length--;
        while (is_utf8_continuation(*tail))
            tail++;
        snprintf(copy, size, "%.*s...%s", (int)head_length, string, tail);
    }
    utf8_sanitize(copy);
}

void error_write(struct error *error, const char *file, struct place place, const char *format, ...)
{
    struct error new_error = {.place = place}; /* not built in `*error`, into which the arguments may point */
    char full_cause[MAX_FULL_CAUSE_BYTES], cause[sizeof new_error.text - MIN_PREFIX_BYTES], after_file[32] = ": ";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(full_cause, sizeof full_cause, format, arguments);
    va_end(arguments);
    copy_shortened(cause, sizeof cause, full_cause);
    if (place.line) /* An unknown column is given as 1. */
        snprintf(after_file, sizeof after_file, ":%d:%d: ", place.line, place.column ? place.column : 1);
    if (file) {
        copy_shortened(new_error.text, sizeof new_error.text - strlen(after_file) - strlen(cause), file);
        memcpy(new_error.text + strlen(new_error.text), after_file, strlen(after_file) + 1);
    }
    new_error.cause_offset = (int)strlen(new_error.text);
    memcpy(new_error.text + new_error.cause_offset, cause, strlen(cause) + 1);
    *error = new_error;
}
