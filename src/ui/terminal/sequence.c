/* Escape sequences have a grammar, ECMA-48, so the end of a sequence can be found even if it is unknown. Like
 * sequence_length, each function here returns a length in bytes, or 0 if the `available` bytes hold only the start of a
 * sequence. */
#include "ui/terminal/sequence.h"

#include <stdbool.h>
#include <wchar.h>

enum { INTRODUCER_LENGTH = 2 /* Esc and one more byte */, X10_MOUSE_LENGTH = 6, LINUX_FUNCTION_KEY_LENGTH = 4 };

/* A byte that is no character in the locale stands alone. */
static int character_length(const char *bytes, int available)
{
    size_t length = mbrlen(bytes, (size_t)available, &(mbstate_t){0});
    if (length == (size_t)-2) /* incomplete; -1 is invalid */
        return 0;
    return length == 0 || length == (size_t)-1 ? 1 : (int)length;
}

/* CSI (Esc [) and SS3 (Esc O) take digits and punctuation, and end with a byte from @ to ~. Any other byte cuts the
 * sequence short and is left for the next key. rxvt breaks the rule by ending a plain number with $ for Shift. */
static int control_sequence_length(const char *bytes, int available)
{
    bool is_plain_number = true;
    for (int i = INTRODUCER_LENGTH; i < available; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        if (byte < ' ' || byte > '~')
            return i;
        if (byte >= '@' || (byte == '$' && is_plain_number))
            return i + 1;
        is_plain_number = is_plain_number && byte >= '0' && byte <= '9';
    }
    return 0;
}

/* Control strings (Esc and one of ] P X ^ _) take any text, up to a bell or Esc \. Another Esc begins the next key. */
static int control_string_length(const char *bytes, int available)
{
    for (int i = INTRODUCER_LENGTH; i < available; i++) {
        if (bytes[i] == '\a')
            return i + 1;
        if (bytes[i] == ESCAPE && i + 1 < available)
            return bytes[i + 1] == '\\' ? i + 2 : i;
    }
    return 0;
}

/* Alt with a key is sent as Esc and then that key. */
static int length_with_alt(int key_length)
{
    return key_length ? key_length + 1 : 0;
}

int sequence_length(const char *bytes, int available)
{
    if (bytes[0] != ESCAPE)
        return character_length(bytes, available);
    if (available < INTRODUCER_LENGTH)
        return 0;
    int third_byte = available > INTRODUCER_LENGTH ? (unsigned char)bytes[INTRODUCER_LENGTH] : 0;
    switch (bytes[1]) {
    case '[':
        if (third_byte == 'M') /* Esc [ M and Esc [ [ predate the grammar, and have fixed lengths. */
            return available >= X10_MOUSE_LENGTH ? X10_MOUSE_LENGTH : 0;
        if (third_byte == '[')
            return available >= LINUX_FUNCTION_KEY_LENGTH ? LINUX_FUNCTION_KEY_LENGTH : 0;
        return control_sequence_length(bytes, available);
    case 'O':
        return control_sequence_length(bytes, available);
    case ']':
    case 'P':
    case 'X':
    case '^':
    case '_':
        return control_string_length(bytes, available);
    case ESCAPE: /* This is Alt with a key such as an arrow, or else Esc was pressed on its own first. */
        if (third_byte == '[' || third_byte == 'O')
            return length_with_alt(sequence_length(bytes + 1, available - 1));
        return available > INTRODUCER_LENGTH ? 1 : 0;
    default:
        return length_with_alt(character_length(bytes + 1, available - 1));
    }
}
