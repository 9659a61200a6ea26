#include "base/utf8.h"

#include <stdbool.h>
#include <string.h>
#include <wchar.h>

/* A lead byte 110xxxxx, 1110xxxx or 11110xxx is followed by one, two or three continuation bytes 10xxxxxx. Overlong
 * forms, surrogates and values past U+10FFFF are invalid. */
uint32_t utf8_next(const char **string)
{
    static const uint32_t min_code_points[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*string)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8)
        return UTF8_INVALID;
    int continuation_count = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t glyph = bytes[0] & (0x3fU >> continuation_count);
    for (int i = 1; i <= continuation_count; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return UTF8_INVALID;
        glyph = glyph << 6 | (bytes[i] & 0x3fU);
    }
    if (glyph < min_code_points[continuation_count] || glyph >= UTF8_INVALID || (glyph >= 0xd800 && glyph < 0xe000))
        return UTF8_INVALID;
    *string += continuation_count;
    return glyph;
}

int utf8_write(uint32_t glyph, char bytes[UTF8_MAX])
{
    static const uint32_t lead_bits[] = {0, 0xc0, 0xe0, 0xf0};
    if (glyph < 0x80) {
        bytes[0] = (char)glyph;
        return 1;
    }
    int continuation_count = 1 + (glyph >= 0x800) + (glyph >= 0x10000);
    bytes[0] = (char)(lead_bits[continuation_count] | glyph >> 6 * continuation_count);
    for (int i = 1; i <= continuation_count; i++)
        bytes[i] = (char)(0x80 | (glyph >> 6 * (continuation_count - i) & 0x3f));
    return continuation_count + 1;
}

void utf8_sanitize(char *string)
{
    char *out = string;
    for (const char *in = string; *in;) {
        const char *start = in;
        uint32_t glyph = utf8_next(&in);
        bool is_control = glyph < 0x20 || (glyph >= 0x7f && glyph < 0xa0);
        if (is_control || glyph == UTF8_INVALID)
            *out++ = '?';
        else
            while (start < in)
                *out++ = *start++;
    }
    *out = '\0';
}

void utf8_copy_printable(char *copy, size_t size, const char *string)
{
    size_t length = strnlen(string, size - 1);
    while (length && (string[length] & 0xc0) == 0x80) /* do not cut before a continuation byte */
        length--;
    memcpy(copy, string, length);
    copy[length] = '\0';
    utf8_sanitize(copy);
}

/* Nothing before the combining marks at U+0300 is wide or of zero width, so common text needs no look-up. */
int utf8_glyph_width(uint32_t glyph)
{
    int width = glyph < 0x300 ? 1 : wcwidth((wchar_t)glyph);
    return width < 0 ? 1 : width;
}

int utf8_width(const char *string)
{
    int width = 0;
    while (*string)
        width += utf8_glyph_width(utf8_next(&string));
    return width;
}
