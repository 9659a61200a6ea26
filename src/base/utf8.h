/* Reads, writes and measures UTF-8, whatever the locale. A glyph is one Unicode code point. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stdint.h>

enum { UTF8_MAX = 4 };            /* the most bytes in one character */
enum { UTF8_INVALID = 0x110000 }; /* one past the last code point */

/* Reads one character and steps past it. A bad byte is UTF8_INVALID and is stepped past alone. */
uint32_t utf8_next(const char **string);

/* Returns the number of bytes written. */
int utf8_write(uint32_t glyph, char bytes[UTF8_MAX]);

/* Replaces control characters and bad bytes by '?', in place. */
void utf8_sanitize(char *string);

/* The terminal columns that a character or a string takes. */
int utf8_glyph_width(uint32_t glyph);
int utf8_width(const char *string);

#endif
