#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"
#include "base/utf8.h"

void error_write(struct error *error, const char *file, struct place place, const char *format, ...)
{
    struct text text = {0};
    if (file) {
        text_printf(&text, "%s:", file);
        if (place.line)
            text_printf(&text, "%d:%d:", place.line, place.column ? place.column : 1);
        text_add(&text, " ");
    }
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    snprintf(error->text, sizeof error->text, "%s", text_string(&text));
    utf8_sanitize(error->text);
    text_free(&text);
}
