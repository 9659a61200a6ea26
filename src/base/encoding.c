/* Chooses the name of a file's encoding, has iconv decode it, and evens out the line ends. */
#include "base/encoding.h"

#include <errno.h>
#include <iconv.h>

#include "base/mem.h"
#include "base/text.h"
#include "base/utf8.h"

enum { BYTE_ORDER_MARK = 0xfeff, DOS_END_OF_FILE = 0x1a, NO_BREAK_SPACE = 0xa0 };

struct encoding {
    const char *name;        /* as iconv knows it */
    size_t unit;             /* the size of a code unit, in bytes */
    const char *replacement; /* what stands for a unit that the encoding does not define */
};

static const struct encoding utf16_little = {"UTF-16LE", 2, "\uFFFD"}, utf16_big = {"UTF-16BE", 2, "\uFFFD"},
                             windows_1252 = {"WINDOWS-1252", 1, "?"};

/* Returns the encoding of the bytes that are not UTF-8. Every file that we read starts with an ASCII character, which
 * shows UTF-16 and its byte order as well as a byte-order mark does. */
static const struct encoding *choose_encoding(const unsigned char *bytes, size_t count)
{
    if (count < 2 || count % 2)
        return &windows_1252;
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] && !bytes[1]))
        return &utf16_little;
    if ((bytes[0] == 0xfe && bytes[1] == 0xff) || (!bytes[0] && bytes[1]))
        return &utf16_big;
    return &windows_1252;
}

static void add_converted(struct text *text, iconv_t converter, const struct encoding *encoding, const char *bytes,
                          size_t count)
{
    char *in = (char *)bytes;
    while (count) {
        char block[4096], *out = block;
        size_t room = sizeof block;
        bool undefined = iconv(converter, &in, &count, &out, &room) == (size_t)-1 && errno != E2BIG;
        text_add_bytes(text, block, sizeof block - room);
        if (undefined) {
            text_add(text, encoding->replacement);
            in += encoding->unit;
            count -= encoding->unit;
        }
    }
}

/* Returns the end of the run of bytes that are valid UTF-8, or of the run of those that are not. */
static const char *end_of_run(const char *at, const char *end, bool valid)
{
    while (at < end) {
        const char *next = at;
        if ((utf8_next(&next) != UTF8_INVALID) != valid)
            break;
        at = next;
    }
    return at;
}

/* UTF-16 is converted whole. Any other file may have been edited both as UTF-8 and as Windows-1252, so only its runs of
 * stray bytes are converted. Returns false if the system's iconv lacks the encoding. */
static bool convert(struct text *text, const struct encoding *encoding, const char *bytes, size_t count)
{
    iconv_t converter = iconv_open("UTF-8", encoding->name);
    if ((intptr_t)converter == -1)
        return false;
    if (encoding == &windows_1252) {
        for (const char *at = bytes, *end = bytes + count; at < end;) {
            const char *stray = end_of_run(at, end, true);
            text_add_bytes(text, at, (size_t)(stray - at));
            at = end_of_run(stray, end, false);
            add_converted(text, converter, encoding, stray, (size_t)(at - stray));
        }
    } else {
        add_converted(text, converter, encoding, bytes, count);
    }
    iconv_close(converter);
    return true;
}

static size_t printable_ascii_length(const char *at)
{
    size_t length = 0;
    while (at[length] >= ' ' && at[length] <= '~')
        length++;
    return length;
}

/* Steps past a run of CRs and LFs, and returns how many lines it ends. Each conversion of a file to CR LF may add a CR,
 * so any number of them belong to the LF beside them. Only in a run with no LF does each CR end a line. */
static int skip_line_ends(const char **at)
{
    int returns = 0, feeds = 0;
    for (; **at == '\r' || **at == '\n'; ++*at) {
        returns += **at == '\r';
        feeds += **at == '\n';
    }
    return feeds ? feeds : returns;
}

/* Copies valid UTF-8, with LF for each line end and without the marks that editors add. */
static char *normalise(const char *file, const char *at, const char *end, size_t limit, struct error *error)
{
    struct text text = {0};
    struct place place = {1, 1};
    for (;;) {
        size_t plain = printable_ascii_length(at);
        text_add_bytes(&text, at, plain);
        at += plain;
        place.column += (int)plain;
        if (at == end)
            return text_take(&text);
        int line_ends = skip_line_ends(&at);
        uint32_t glyph = line_ends ? '\n' : utf8_next(&at);
        if (glyph == 0) {
            error_write(error, file, place,
                        "this is binary data, as it has a NUL byte here; a text file would be right");
            break;
        }
        if ((size_t)text.length > limit) {
            error_write(error, file, place, "too large; the limit is %zu MiB of UTF-8", limit / MIB);
            break;
        }
        if (glyph == BYTE_ORDER_MARK || (glyph == DOS_END_OF_FILE && at == end))
            continue;
        if (line_ends) {
            for (int i = 0; i < line_ends; i++)
                text_add(&text, "\n");
            place = (struct place){place.line + line_ends, 1};
        } else {
            text_add_glyph(&text, glyph == NO_BREAK_SPACE ? ' ' : glyph);
            place.column++;
        }
    }
    text_free(&text);
    return NULL;
}

char *encoding_decode(const char *file, const char *bytes, size_t count, size_t limit, struct error *error)
{
    const struct encoding *encoding = choose_encoding((const unsigned char *)bytes, count);
    const char *end = bytes + count;
    if (encoding == &windows_1252 && end_of_run(bytes, end, true) == end)
        return normalise(file, bytes, end, limit, error);
    struct text utf8 = {0};
    char *string = NULL;
    if (convert(&utf8, encoding, bytes, count))
        string = normalise(file, text_string(&utf8), text_string(&utf8) + utf8.length, limit, error);
    else
        error_write(error, file, NOWHERE, "this system's iconv cannot read %s; save the file as UTF-8", encoding->name);
    text_free(&utf8);
    return string;
}
