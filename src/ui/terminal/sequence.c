/* Escape sequences have a grammar, ECMA-48, so the end of one can be found even if nobody has listed it. Each function
 * here takes the bytes from the Esc onward, and answers as sequence_length does. */
#include "ui/terminal/sequence.h"

#include <stdbool.h>
#include <string.h>
#include <wchar.h>

enum { INTRODUCER_LENGTH = 2, X10_MOUSE_LENGTH = 6, LINUX_FUNCTION_KEY_LENGTH = 4 };

static int length_if_whole(int length, int count)
{
    return length <= count ? length : 0;
}

/* A byte that is no character in the locale stands alone. */
static int character_length(const char *bytes, int count)
{
    size_t length = mbrlen(bytes, (size_t)count, &(mbstate_t){0});
    if (length == (size_t)-2)
        return 0;
    return length == 0 || length == (size_t)-1 ? 1 : (int)length;
}

/* CSI (Esc [) and SS3 (Esc O) take digits and punctuation, and end with a byte from @ to ~. Any other byte cuts the
 * sequence short and is left for the next key. rxvt breaks the rule by ending a plain number with $ for Shift. */
static int control_sequence_length(const char *bytes, int count)
{
    bool plain_number = true;
    for (int i = INTRODUCER_LENGTH; i < count; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        if (byte < ' ' || byte > '~')
            return i;
        if (byte >= '@' || (byte == '$' && plain_number))
            return i + 1;
        plain_number = plain_number && byte >= '0' && byte <= '9';
    }
    return 0;
}

/* OSC, DCS and their kin take any text, and end with a bell or with Esc \. Another Esc begins the next key. */
static int control_string_length(const char *bytes, int count)
{
    for (int i = INTRODUCER_LENGTH; i < count; i++) {
        if (bytes[i] == '\a')
            return i + 1;
        if (bytes[i] == ESCAPE && i + 1 < count)
            return bytes[i + 1] == '\\' ? i + 2 : i;
    }
    return 0;
}

/* Alt with a key is sent as Esc and then that key, whose length is given. */
static int with_alt(int length)
{
    return length ? length + 1 : 0;
}

int sequence_length(const char *bytes, int count)
{
    if (bytes[0] != ESCAPE)
        return character_length(bytes, count);
    if (count < INTRODUCER_LENGTH)
        return 0;
    int next = count > INTRODUCER_LENGTH ? (unsigned char)bytes[INTRODUCER_LENGTH] : 0;
    switch (bytes[1]) {
    case '[':
        if (next == 'M' || next == '[') /* These two predate the grammar, and have fixed lengths. */
            return length_if_whole(next == 'M' ? X10_MOUSE_LENGTH : LINUX_FUNCTION_KEY_LENGTH, count);
        return control_sequence_length(bytes, count);
    case 'O':
        return control_sequence_length(bytes, count);
    case ']':
    case 'P':
    case 'X':
    case '^':
    case '_':
        return control_string_length(bytes, count);
    case ESCAPE: /* This is Alt with a key such as an arrow, or else Esc was pressed on its own first. */
        if (next == '[' || next == 'O')
            return with_alt(sequence_length(bytes + 1, count - 1));
        return count > INTRODUCER_LENGTH ? 1 : 0;
    default:
        return with_alt(character_length(bytes + 1, count - 1));
    }
}
