#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

/* However long the cause is, this many bytes are left for the file and the place. */
enum { MIN_PREFIX = 100 };

static bool is_inside_character(char byte)
{
    return (byte & 0xc0) == 0x80;
}

/* Makes the text fit in `room` bytes by putting "..." in the place of its middle, between whole characters. */
static void shorten(struct text *text, int room)
{
    static const char ellipsis[] = "...";
    if (text->length <= room)
        return;
    int kept = room - (int)strlen(ellipsis), start = kept / 3, end = text->length - (kept - start);
    while (start > 0 && is_inside_character(text->bytes[start]))
        start--;
    while (is_inside_character(text->bytes[end]))
        end++;
    text_replace(text, start, end, ellipsis);
}

/* The message is built apart from the error, because the arguments may point into the error itself. */
void error_write(struct error *error, const char *file, struct place place, const char *format, ...)
{
    struct text prefix = {0}, cause = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&cause, format, arguments);
    va_end(arguments);
    if (file && place.line)
        text_printf(&prefix, "%s:%d:%d: ", file, place.line, place.column ? place.column : 1);
    else if (file)
        text_printf(&prefix, "%s: ", file);

    int room = (int)sizeof error->text - 1;
    shorten(&cause, room - MIN_PREFIX);
    shorten(&prefix, room - cause.length);
    *error = (struct error){.place = place};
    snprintf(error->text, sizeof error->text, "%s", text_string(&prefix));
    utf8_sanitize(error->text);
    error->cause = (int)strlen(error->text);
    memcpy(error->text + error->cause, text_string(&cause), (size_t)cause.length + 1);
    utf8_sanitize(error->text + error->cause);
    text_free(&prefix);
    text_free(&cause);
}
