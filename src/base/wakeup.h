/* When something that cannot go on yet wants to be woken: at a time, or when a descriptor is ready. */
#ifndef BASE_WAKEUP_H
#define BASE_WAKEUP_H

#include <math.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/select.h>

/* All zeros means "at once". */
struct wakeup {
    double time; /* by clock_seconds; INFINITY for never */
    int limit;   /* one more than the highest descriptor in the sets */
    fd_set readable, writable;
};

#define WAKEUP_AT(when) ((struct wakeup){.time = (when)})
#define WAKEUP_NOW WAKEUP_AT(0)
#define WAKEUP_NEVER WAKEUP_AT(INFINITY)

/* Each adds one more reason to wake. A descriptor of -1 adds none. */
void wakeup_by(struct wakeup *wakeup, double time);
void wakeup_on_input(struct wakeup *wakeup, int descriptor);
void wakeup_on_room(struct wakeup *wakeup, int descriptor);

/* Adds all the reasons of another wakeup. */
void wakeup_merge(struct wakeup *wakeup, const struct wakeup *other);

/* Sleeps until the wakeup is due, `extra` (a descriptor, or -1) is readable, a signal comes or a day has passed.
 * `mask`, unless it is NULL, is the signal mask while asleep. Returns whether the wakeup is due. */
bool wakeup_sleep(const struct wakeup *wakeup, int extra, const sigset_t *mask);

#endif
