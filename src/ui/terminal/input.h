/* Reads and decodes the terminal's keys and mouse reports. Curses is not used for this: it returns a sequence that
 * terminfo does not list as Esc and some letters, and terminfo lists the keypad wrongly or not at all. */
#ifndef UI_TERMINAL_INPUT_H
#define UI_TERMINAL_INPUT_H

#include "profile/key_bindings.h"
#include "ui/terminal/event.h"

struct key_sequence {
    const char *bytes;
    enum key key;
};

struct terminal_input {
    int descriptor;
    ARRAY(struct key_sequence) terminfo_keys; /* these take priority over the sequences that input.c lists */
    struct text unread;                       /* bytes that have arrived and are not yet events */
    bool has_hung_up;
};

/* Returns false if nothing has been typed. A sequence that means nothing here is one EVENT_KEY with a key of 0. */
bool terminal_input_read(struct terminal_input *input, struct event *event);

void terminal_input_free(struct terminal_input *input);

#endif
