#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

/* The message is built in a copy, because the arguments may point into the error itself. */
void error_write(struct error *error, const char *file, struct place place, const char *format, ...)
{
    struct error fresh = {.place = place};
    if (file && place.line)
        snprintf(fresh.text, sizeof fresh.text / 2, "%s:%d:%d: ", file, place.line, place.column ? place.column : 1);
    else if (file)
        snprintf(fresh.text, sizeof fresh.text / 2, "%s: ", file);
    utf8_sanitize(fresh.text);
    fresh.cause = (int)strlen(fresh.text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.text + fresh.cause, sizeof fresh.text - (size_t)fresh.cause, format, arguments);
    va_end(arguments);
    utf8_sanitize(fresh.text);
    *error = fresh;
}
