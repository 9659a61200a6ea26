/* When something that cannot go on yet wants to be woken: at a time, or when a descriptor has something to read. */
#ifndef BASE_WAKEUP_H
#define BASE_WAKEUP_H

#include <math.h>
#include <signal.h>
#include <stdbool.h>

enum { WAKEUP_MAX_DESCRIPTORS = 16 };

/* All zeros means "at once". */
struct wakeup {
    double time; /* by clock_seconds; INFINITY for never */
    int count;
    int descriptors[WAKEUP_MAX_DESCRIPTORS];
};

#define WAKEUP_AT(when) ((struct wakeup){.time = (when)})
#define WAKEUP_NOW WAKEUP_AT(0)
#define WAKEUP_NEVER WAKEUP_AT(INFINITY)

/* Sleeps until the wakeup is due, `extra` (a descriptor, or -1) is readable, or a signal comes. `mask`, unless it is
 * NULL, is the signal mask while asleep. Returns whether the wakeup is due. */
bool wakeup_sleep(const struct wakeup *wakeup, int extra, const sigset_t *mask);

#endif
