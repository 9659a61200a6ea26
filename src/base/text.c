#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/mem.h"
#include "base/utf8.h"

/* Lengthens the text by `count` bytes and returns where they start. */
static char *extend(struct text *text, int count)
{
    if (!text->bytes || text->length + count >= text->capacity)
        text->bytes = mem_reserve(text->bytes, &text->capacity, text->length + count + 1, 1);
    text->length += count;
    text->bytes[text->length] = '\0';
    return text->bytes + text->length - count;
}

void text_add(struct text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_bytes(struct text *text, const char *bytes, size_t count)
{
    memcpy(extend(text, (int)count), bytes, count);
}

void text_add_glyph(struct text *text, uint32_t glyph)
{
    char bytes[UTF8_MAX];
    text_add_bytes(text, bytes, (size_t)utf8_write(glyph, bytes));
}

void text_vprintf(struct text *text, const char *format, va_list arguments)
{
    va_list arguments_copy;
    va_copy(arguments_copy, arguments);
    int count = vsnprintf(NULL, 0, format, arguments_copy);
    va_end(arguments_copy);
    if (count > 0)
        vsnprintf(extend(text, count), (size_t)count + 1, format, arguments);
}

void text_printf(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}

void text_replace(struct text *text, int start, int end, const char *string)
{
    char *tail = mem_strdup(text_string(text) + end);
    text->length = start;
    text_add(text, string);
    text_add(text, tail);
    free(tail);
}

void text_clear(struct text *text)
{
    text->length = 0;
    extend(text, 0); /* writes the '\0' */
}

void text_free(struct text *text)
{
    free(text->bytes);
    *text = (struct text){0};
}

void text_trim_end(struct text *text)
{
    while (text->length && text->bytes[text->length - 1] == ' ')
        text->bytes[--text->length] = '\0';
}

const char *text_string(const struct text *text)
{
    return text->bytes ? text->bytes : "";
}

char *text_take(struct text *text)
{
    char *string = text->bytes ? text->bytes : mem_strdup("");
    *text = (struct text){0};
    return string;
}

char *text_format(const char *format, ...)
{
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    return text_take(&text);
}

char *text_percent_decode(const char *string)
{
    struct text text = {0};
    for (; *string; string++) {
        char byte = *string;
        if (byte == '%' && isxdigit((unsigned char)string[1]) && isxdigit((unsigned char)string[2])) {
            byte = (char)strtol((char[]){string[1], string[2], '\0'}, NULL, 16);
            string += 2;
        }
        text_add_bytes(&text, &byte, 1);
    }
    return text_take(&text);
}
