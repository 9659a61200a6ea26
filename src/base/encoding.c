#include "base/encoding.h"

#include "base/mem.h"
#include "base/text.h"
#include "base/utf8.h"

enum { BYTE_ORDER_MARK = 0xfeff, REPLACEMENT = 0xfffd, DOS_END_OF_FILE = 0x1a, NO_BREAK_SPACE = 0xa0 };

enum form { FORM_UTF8, FORM_UTF16_LITTLE, FORM_UTF16_BIG };

/* Every file that we read starts with an ASCII character, which shows the byte order as well as a mark does. */
static enum form detect(const unsigned char *bytes, size_t count)
{
    if (count < 2 || count % 2)
        return FORM_UTF8;
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] && !bytes[1]))
        return FORM_UTF16_LITTLE;
    if ((bytes[0] == 0xfe && bytes[1] == 0xff) || (!bytes[0] && bytes[1]))
        return FORM_UTF16_BIG;
    return FORM_UTF8;
}

static uint32_t next_unit(const char **at, enum form form)
{
    uint32_t first = (unsigned char)(*at)[0], second = (unsigned char)(*at)[1];
    *at += 2;
    return form == FORM_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t next_utf16(const char **at, const char *end, enum form form)
{
    uint32_t unit = next_unit(at, form);
    if (unit < 0xd800 || unit >= 0xe000)
        return unit;
    uint32_t low = unit < 0xdc00 && *at < end ? next_unit(at, form) : 0;
    return low >= 0xdc00 && low < 0xe000 ? 0x10000 + ((unit - 0xd800) << 10) + (low - 0xdc00) : REPLACEMENT;
}

static uint32_t next_utf8(const char **at)
{
    static const uint_least16_t windows[] = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    unsigned char byte = (unsigned char)**at;
    uint32_t glyph = utf8_next(at);
    if (glyph != UTF8_INVALID)
        return glyph;
    return byte >= 0x80 && byte < 0xa0 ? windows[byte - 0x80] : byte;
}

/* Printable ASCII needs no decoding. */
static size_t plain_length(const char *at)
{
    size_t length = 0;
    while (at[length] >= ' ' && at[length] <= '~')
        length++;
    return length;
}

char *encoding_decode(const char *file, const char *bytes, size_t count, size_t limit, struct error *error)
{
    enum form form = detect((const unsigned char *)bytes, count);
    struct text text = {0};
    struct place place = {1, 1};
    uint32_t previous = 0;
    for (const char *at = bytes, *end = bytes + count; at < end;) {
        size_t plain = form == FORM_UTF8 ? plain_length(at) : 0;
        if (plain) {
            text_add_bytes(&text, at, plain);
            at += plain;
            place.column += (int)plain;
            previous = 0;
            continue;
        }
        uint32_t glyph = form == FORM_UTF8 ? next_utf8(&at) : next_utf16(&at, end, form);
        if (glyph == 0 || (size_t)text.length > limit) {
            if (glyph)
                error_write(error, file, place, "too large; the limit is %zu MiB of UTF-8", limit / MIB);
            else
                error_write(error, file, place, "this is binary data; a text file would be right");
            text_free(&text);
            return NULL;
        }
        bool skipped =
            glyph == BYTE_ORDER_MARK || (glyph == '\n' && previous == '\r') || (glyph == DOS_END_OF_FILE && at == end);
        previous = glyph;
        if (skipped)
            continue;
        glyph = glyph == '\r' ? '\n' : glyph == NO_BREAK_SPACE ? ' ' : glyph;
        text_add_glyph(&text, glyph);
        place = glyph == '\n' ? (struct place){place.line + 1, 1} : (struct place){place.line, place.column + 1};
    }
    return text_take(&text);
}
