#include "base/encoding.h"

#include <errno.h>
#include <iconv.h>

#include "base/mem.h"
#include "base/text.h"
#include "base/utf8.h"

enum { BYTE_ORDER_MARK = 0xfeff, DOS_END_OF_FILE = 0x1a, NO_BREAK_SPACE = 0xa0 };

struct encoding {
    const char *name;        /* as iconv knows it */
    size_t unit_size;        /* the size of a code unit, in bytes */
    const char *replacement; /* what stands for a unit that the encoding does not define */
};

static const struct encoding utf16_little = {"UTF-16LE", 2, "\uFFFD"}, utf16_big = {"UTF-16BE", 2, "\uFFFD"},
                             windows_1252 = {"WINDOWS-1252", 1, "?"};

/* Returns UTF-16 in the right byte order, or else Windows-1252, which applies only to bytes that are not valid UTF-8.
 * Every file that we read starts with an ASCII character, so UTF-16 without a byte-order mark shows itself by a zero in
 * one of the first two bytes. */
static const struct encoding *choose_encoding(const unsigned char *bytes, size_t count)
{
    if (count < 2)
        return &windows_1252;
    bool has_whole_units = count % 2 == 0;
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (has_whole_units && bytes[0] && !bytes[1]))
        return &utf16_little;
    if ((bytes[0] == 0xfe && bytes[1] == 0xff) || (has_whole_units && !bytes[0] && bytes[1]))
        return &utf16_big;
    return &windows_1252;
}

static void add_converted(struct text *text, iconv_t converter, const struct encoding *encoding, const char *bytes,
                          size_t count)
{
    char *in = (char *)bytes;
    while (count) {
        char block[4096], *out = block;
        size_t bytes_free = sizeof block;
        bool is_undefined = iconv(converter, &in, &count, &out, &bytes_free) == (size_t)-1 && errno != E2BIG;
        text_add_bytes(text, block, sizeof block - bytes_free);
        if (is_undefined) {
            text_add(text, encoding->replacement);
            in += encoding->unit_size;
            count -= encoding->unit_size;
        }
    }
}

enum run_kind { INVALID_BYTES, VALID_UTF8 };

static const char *skip_run(const char *cursor, const char *end, enum run_kind kind)
{
    for (const char *next = cursor; cursor < end; cursor = next)
        if ((utf8_next(&next) == UTF8_INVALID ? INVALID_BYTES : VALID_UTF8) != kind)
            break;
    return cursor;
}

/* UTF-16 is converted whole. Any other file may have been edited both as UTF-8 and as Windows-1252, so only the bytes
 * that are not valid UTF-8 are converted. Returns false if the system's iconv lacks the encoding. */
static bool convert(struct text *text, const struct encoding *encoding, const char *bytes, size_t count)
{
    iconv_t converter = iconv_open("UTF-8", encoding->name);
    if ((intptr_t)converter == -1)
        return false;
    if (encoding == &windows_1252) {
        for (const char *cursor = bytes, *end = bytes + count; cursor < end;) {
            const char *invalid_start = skip_run(cursor, end, VALID_UTF8);
            text_add_bytes(text, cursor, (size_t)(invalid_start - cursor));
            cursor = skip_run(invalid_start, end, INVALID_BYTES);
            add_converted(text, converter, encoding, invalid_start, (size_t)(cursor - invalid_start));
        }
    } else {
        add_converted(text, converter, encoding, bytes, count);
    }
    iconv_close(converter);
    return true;
}

static size_t printable_ascii_length(const char *cursor)
{
    size_t length = 0;
    while (cursor[length] >= ' ' && cursor[length] <= '~')
        length++;
    return length;
}

/* Steps past consecutive CRs and LFs, and returns how many lines they end. Each conversion of a file to CR LF may add a
 * CR, so the CRs count as line ends only if there is no LF among them. */
static int skip_line_ends(const char **cursor)
{
    int cr_count = 0, lf_count = 0;
    for (; **cursor == '\r' || **cursor == '\n'; ++*cursor) {
        cr_count += **cursor == '\r';
        lf_count += **cursor == '\n';
    }
    return lf_count ? lf_count : cr_count;
}

/* Copies valid UTF-8, with LF for each line end and a space for each no-break space. Byte-order marks and a final DOS
 * end-of-file mark are dropped. */
static char *normalise(const char *file_name, const char *cursor, const char *end, size_t max_bytes,
                       struct error *error)
{
    struct text text = {0};
    struct place place = {1, 1};
    for (;;) {
        size_t ascii_length = printable_ascii_length(cursor);
        text_add_bytes(&text, cursor, ascii_length);
        cursor += ascii_length;
        place.column += (int)ascii_length;
        if ((size_t)text.length > max_bytes) {
            error_write(error, file_name, place, "too large; the limit is %zu MiB of UTF-8", max_bytes / MIB);
            break;
        }
        if (cursor == end)
            return text_take(&text);
        int line_end_count = skip_line_ends(&cursor);
        uint32_t code_point = line_end_count ? '\n' : utf8_next(&cursor);
        if (code_point == 0) {
            error_write(error, file_name, place,
                        "this is binary data, as it has a NUL byte here; a text file would be right");
            break;
        }
        if (code_point == BYTE_ORDER_MARK || (code_point == DOS_END_OF_FILE && cursor == end))
            continue;
        if (line_end_count) {
            for (int i = 0; i < line_end_count; i++)
                text_add(&text, "\n");
            place = (struct place){place.line + line_end_count, 1};
        } else {
            text_add_glyph(&text, code_point == NO_BREAK_SPACE ? ' ' : code_point);
            place.column++;
        }
    }
    text_free(&text);
    return NULL;
}

char *encoding_decode(const char *file_name, const char *bytes, size_t count, size_t max_bytes, struct error *error)
{
    const struct encoding *encoding = choose_encoding((const unsigned char *)bytes, count);
    const char *end = bytes + count;
    if (count % encoding->unit_size) {
        error_write(error, file_name, NOWHERE,
                    "this UTF-16 text ends in half a character; it was cut short, or other text was added to it");
        return NULL;
    }
    if (encoding == &windows_1252 && skip_run(bytes, end, VALID_UTF8) == end)
        return normalise(file_name, bytes, end, max_bytes, error);
    struct text utf8 = {0};
    char *string = NULL;
    if (convert(&utf8, encoding, bytes, count))
        string = normalise(file_name, text_string(&utf8), text_string(&utf8) + utf8.length, max_bytes, error);
    else
        error_write(error, file_name, NOWHERE, "this system's iconv cannot read %s; save the file as UTF-8",
                    encoding->name);
    text_free(&utf8);
    return string;
}
