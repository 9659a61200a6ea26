/* What the main loop waits for: a key, the mouse, a signal or a wakeup. */
#ifndef UI_TERMINAL_EVENT_H
#define UI_TERMINAL_EVENT_H

#include "base/vec.h"

enum event_kind {
    EVENT_WAKEUP, /* the time in a struct wakeup (base/wakeup.h) has come, or one of its descriptors is ready */
    EVENT_KEY,    /* see profile/key_bindings.h; a key of 0 is an unknown sequence, to be ignored */
    EVENT_CLICK,  /* this and the next two are the left mouse button going down, moving and coming up */
    EVENT_DRAG,
    EVENT_RELEASE,
    EVENT_RESIZE,
    EVENT_SUSPEND, /* as from Ctrl-Z: the receiver should save, then call terminal_suspend */
    EVENT_STOP,    /* a signal asks the program to end, or the terminal has gone */
};

struct event {
    enum event_kind kind;
    int key;       /* for EVENT_STOP, the number of the signal instead */
    struct vec at; /* the mouse's column and row, from 0 */
};

#endif
