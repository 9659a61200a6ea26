/* A growable string. All zeros is empty. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

struct text {
    char *bytes; /* ends with '\0', which `length` does not count; may be NULL if the text is empty */
    int length, capacity;
};

void text_add(struct text *text, const char *string);
void text_add_bytes(struct text *text, const char *bytes, size_t count);
/* Appends a Unicode code point as UTF-8. */
void text_add_glyph(struct text *text, uint32_t glyph);
void text_printf(struct text *text, const char *format, ...) PRINTF_LIKE(2);
void text_vprintf(struct text *text, const char *format, va_list arguments) __attribute__((format(printf, 2, 0)));
/* Puts a string in the place of the bytes from `start` up to `end`. */
void text_replace(struct text *text, int start, int end, const char *string);

void text_clear(struct text *text);
void text_free(struct text *text);

/* Drops the spaces at the end. */
void text_trim_end(struct text *text);

const char *text_string(const struct text *text); /* never NULL; valid until the text next changes */

/* Hands the string to the caller, who frees it, and leaves the text empty. */
char *text_take(struct text *text);

/* Formats as printf does, into a new string that the caller frees. */
char *text_format(const char *format, ...) PRINTF_LIKE(1);

/* Returns a copy of the string with each %XX turned back into its byte. The caller frees it. */
char *text_percent_decode(const char *string);

/* The ending of a plural noun. */
static inline const char *text_plural(long long count)
{
    return count == 1 ? "" : "s";
}

#endif
