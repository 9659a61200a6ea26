#include "ui/terminal/input.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#include "base/clock.h"
#include "base/wakeup.h"
#include "ui/terminal/sequence.h"

/* How long to wait for more: briefly after Esc, which may be a key by itself, and longer once a sequence has begun. */
static const double escape_timeout_seconds = 0.025, sequence_timeout_seconds = 0.2;

static const struct key_sequence control_keys[] = {
    {"\r", KEYS_ENTER}, {"\n", KEYS_ENTER},       {"\033", KEYS_ESCAPE},
    {"\t", KEYS_TAB},   {"\177", KEYS_BACKSPACE}, {"\b", KEYS_BACKSPACE},
};

/* What follows Esc [ or Esc O on xterm, tmux, rxvt, PuTTY and the Linux console. The prefix depends on a mode of the
 * terminal, and TERM often names the wrong terminal, so every form is accepted on every terminal. */
static const struct key_sequence common_keys[] = {
    {"A", KEYS_UP},       {"B", KEYS_DOWN},       {"C", KEYS_RIGHT},  {"D", KEYS_LEFT},   {"H", KEYS_HOME},
    {"1~", KEYS_HOME},    {"7~", KEYS_HOME},      {"F", KEYS_END},    {"4~", KEYS_END},   {"8~", KEYS_END},
    {"5~", KEYS_PAGE_UP}, {"6~", KEYS_PAGE_DOWN}, {"E", KEYS_CENTRE}, {"G", KEYS_CENTRE}, {"3~", KEYS_DELETE},
    {"Z", KEYS_BACK_TAB}, {"M", KEYS_ENTER},      {"P", KEYS_F1},     {"11~", KEYS_F1},   {"[A", KEYS_F1},
};

/* In its application mode the keypad sends Esc O and a letter, which stands for the character at the same index. */
static const char keypad_letters[] = "pqrstuvwxyjklmnoX", keypad_characters[] = "0123456789*+,-./=";

enum { UNKNOWN_KEY = 0 };

static int find_key(const struct key_sequence *keys, int count, const char *bytes)
{
    for (int i = 0; i < count; i++)
        if (strcmp(keys[i].bytes, bytes) == 0)
            return (int)keys[i].key;
    return UNKNOWN_KEY;
}

static int decode_escape_sequence(const char *bytes)
{
    if (bytes[1] != '[' && bytes[1] != 'O')
        return UNKNOWN_KEY;
    const char *letter = bytes[1] == 'O' && strlen(bytes) == 3 ? strchr(keypad_letters, bytes[2]) : NULL;
    return letter ? keypad_characters[letter - keypad_letters] : find_key(common_keys, COUNT(common_keys), bytes + 2);
}

static int decode_key(const struct terminal_input *input, const char *bytes)
{
    int key = find_key(control_keys, COUNT(control_keys), bytes);
    if (key == UNKNOWN_KEY)
        key = find_key(input->terminfo_keys.items, input->terminfo_keys.count, bytes);
    if (key != UNKNOWN_KEY)
        return key;
    if (bytes[0] == ESCAPE)
        return decode_escape_sequence(bytes);
    wchar_t character = 0;
    mbrtowc(&character, bytes, strlen(bytes), &(mbstate_t){0});
    return (int)character;
}

/* xterm's mouse codes. A report adds MOTION to the button if the mouse has moved, and flags for the keys held down. */
enum { LEFT_BUTTON = 0, BUTTON_UP = 3, MOTION = 32, WHEEL_UP = 64, WHEEL_DOWN = 65, SHIFT_ALT_CONTROL = 4 | 8 | 16 };

/* A report counts the column and the row from 1. */
static struct event mouse_event(int code, int column, int row)
{
    struct vec at = vec(column - 1, row - 1);
    switch (code & ~SHIFT_ALT_CONTROL) {
    case LEFT_BUTTON:
        return (struct event){.kind = EVENT_CLICK, .at = at};
    case LEFT_BUTTON + MOTION:
        return (struct event){.kind = EVENT_DRAG, .at = at};
    case BUTTON_UP:
        return (struct event){.kind = EVENT_RELEASE, .at = at};
    case WHEEL_UP:
        return (struct event){.kind = EVENT_KEY, .key = KEYS_UP};
    case WHEEL_DOWN:
        return (struct event){.kind = EVENT_KEY, .key = KEYS_DOWN};
    default:
        return (struct event){.kind = EVENT_KEY, .key = UNKNOWN_KEY};
    }
}

/* A mouse report has the SGR form, in decimal and ending in m for a release, or the older X10 form, in which each
 * number is one byte counted from the space. */
static struct event decode_event(const struct terminal_input *input, const char *bytes)
{
    int code, column, row;
    char final_byte, x10[3];
    /* NOLINTNEXTLINE(cert-err34-c): four digits cannot overflow. */
    if (sscanf(bytes, "\033[<%4d;%4d;%4d%c", &code, &column, &row, &final_byte) == 4) {
        if (final_byte == 'M')
            return mouse_event(code, column, row);
        if (final_byte == 'm' && (code & ~SHIFT_ALT_CONTROL) == LEFT_BUTTON)
            return mouse_event(BUTTON_UP, column, row);
    }
    if (sscanf(bytes, "\033[M%c%c%c", &x10[0], &x10[1], &x10[2]) == 3)
        return mouse_event((unsigned char)x10[0] - ' ', (unsigned char)x10[1] - ' ', (unsigned char)x10[2] - ' ');
    /* An X10 report that was cut short must not be taken for the keypad's Enter, Esc O M. */
    bool is_truncated_report = strncmp(bytes, "\033[M", 3) == 0;
    return (struct event){.kind = EVENT_KEY, .key = is_truncated_report ? UNKNOWN_KEY : decode_key(input, bytes)};
}

/* Waits up to `seconds` for input, and appends it to `unread`. Returns whether any came. */
static bool receive(struct terminal_input *input, double seconds)
{
    bool has_timed_out = wakeup_sleep(&WAKEUP_AT(clock_seconds() + seconds), input->descriptor, NULL);
    if (has_timed_out)
        return false;
    char block[4096];
    ssize_t count = read(input->descriptor, block, sizeof block);
    if (count > 0)
        text_add_bytes(&input->unread, block, (size_t)count);
    else
        input->has_hung_up = count == 0 || (errno != EAGAIN && errno != EINTR);
    return count > 0;
}

/* Waits for the rest of the first unread key, and returns its length in bytes. If the rest never comes, a lone Esc is
 * the Esc key, and a longer fragment is consumed whole as one unknown key. */
static int await_whole_key(struct terminal_input *input)
{
    for (;;) {
        const char *bytes = text_string(&input->unread);
        int count = input->unread.length, length = sequence_length(bytes, count);
        if (length) /* 0 means that the sequence is unfinished. */
            return length;
        bool has_only_escapes = bytes[0] == ESCAPE && (count == 1 || (count == 2 && bytes[1] == ESCAPE));
        double timeout_seconds = has_only_escapes ? escape_timeout_seconds : sequence_timeout_seconds;
        if ((size_t)count > MIB || !receive(input, timeout_seconds)) /* The size limit ends an endless sequence. */
            return has_only_escapes ? 1 : count;
    }
}

bool terminal_input_read(struct terminal_input *input, struct event *event)
{
    if (!input->unread.length && !receive(input, 0))
        return false;
    int length = await_whole_key(input);
    char *bytes = text_format("%.*s", length, text_string(&input->unread));
    bool has_nul = (int)strlen(bytes) < length; /* Alt-Ctrl-Space is Esc and a NUL, which must not pass for Esc. */
    *event = decode_event(input, has_nul ? "" : bytes);
    free(bytes);
    input->unread.length -= length;
    memmove(input->unread.bytes, input->unread.bytes + length, (size_t)input->unread.length + 1);
    return true;
}

void terminal_input_free(struct terminal_input *input)
{
    array_free(&input->terminfo_keys);
    text_free(&input->unread);
}
