/* Turns the bytes of a text file into UTF-8 with LF line ends. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include <stddef.h>

#include "base/error.h"

/* Takes UTF-8 and UTF-16, with or without a byte-order mark, reads stray bytes as Windows-1252, and makes
 * no-break spaces plain ones.
 * `bytes[count]` must be zero. Returns a string that the caller frees, or NULL for binary data and for text
 * that comes to more than `limit` bytes. */
char *encoding_decode(const char *file, const char *bytes, size_t count, size_t limit, struct error *error);

#endif
