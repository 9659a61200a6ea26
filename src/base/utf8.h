/* Reads and writes UTF-8, whatever the locale, and measures its width. A glyph is one Unicode code point. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stddef.h>
#include <stdint.h>

enum { UTF8_MAX = 4 };            /* the most bytes in one glyph */
enum { UTF8_INVALID = 0x110000 }; /* one past the last code point */

/* Reads one glyph and steps past it. For an invalid sequence, returns UTF8_INVALID and steps past one byte. */
uint32_t utf8_next(const char **string);

/* Returns the number of bytes written. */
int utf8_write(uint32_t glyph, char bytes[UTF8_MAX]);

/* Replaces control characters and bad bytes by '?', in place. */
void utf8_sanitize(char *string);

/* Copies as many whole glyphs as fit in `size` bytes with the NUL, and sanitizes them. */
void utf8_copy_printable(char *copy, size_t size, const char *string);

/* The terminal columns that a glyph or a string takes. */
int utf8_glyph_width(uint32_t glyph);
int utf8_width(const char *string);

#endif
