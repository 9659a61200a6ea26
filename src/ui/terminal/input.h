/* Reads the terminal's keys and mouse reports. Curses is not asked to: it hands over a sequence that terminfo does not
 * list as Esc and some letters, and terminfo lists the keypad wrongly or not at all. */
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
    ARRAY(struct key_sequence) own_keys; /* what terminfo lists for this terminal; they outrank the common ones */
    struct text unread;                  /* bytes that have arrived and are not yet events */
    bool hung_up;
};

/* Returns false if nothing has been typed. A sequence that means nothing here is one EVENT_KEY with a key of 0. */
bool terminal_input_read(struct terminal_input *input, struct event *event);

void terminal_input_free(struct terminal_input *input);

#endif
