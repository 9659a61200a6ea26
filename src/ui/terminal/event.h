/* What the main loop waits for: a key, the mouse, a signal or a wakeup. */
#ifndef UI_TERMINAL_EVENT_H
#define UI_TERMINAL_EVENT_H

#include "base/vec.h"

enum event_kind {
    EVENT_WAKEUP, /* its time came, or one of its descriptors can be read */
    EVENT_KEY,    /* see profile/key_bindings.h; a key of 0 means nothing */
    EVENT_CLICK,
    EVENT_DRAG,
    EVENT_RELEASE,
    EVENT_RESIZE,
    EVENT_SUSPEND, /* save, then call terminal_suspend */
    EVENT_STOP,    /* a signal asks the program to end, or the terminal has gone */
};

struct event {
    enum event_kind kind;
    int key; /* or, for EVENT_STOP, the signal */
    struct vec at;
};

#endif
