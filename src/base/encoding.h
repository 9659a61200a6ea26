/* Turns the bytes of a text file into UTF-8 with LF line ends. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include <stddef.h>

#include "base/error.h"

/* Decodes UTF-8 or UTF-16, with or without a byte-order mark. Bytes that are not valid UTF-8 are read as Windows-1252,
 * and no-break spaces become plain spaces. `bytes[count]` must be zero. `file_name` is only for messages.
 *
 * Returns a string that the caller frees. Returns NULL and sets `error` if the data is binary or ends in half a
 * UTF-16 unit, if the decoded text exceeds `max_bytes`, or if the system's iconv lacks the encoding. */
char *encoding_decode(const char *file_name, const char *bytes, size_t count, size_t max_bytes, struct error *error);

#endif
