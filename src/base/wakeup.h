/* The conditions on which a waiting task wants to be woken: at a time, or when a file descriptor is ready. */
#ifndef BASE_WAKEUP_H
#define BASE_WAKEUP_H

#include <math.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/select.h>

/* All zeros means "at once". */
struct wakeup {
    double time;          /* by clock_seconds; INFINITY for never */
    int descriptor_limit; /* one more than the highest descriptor in the sets */
    fd_set readable, writable;
};

#define WAKEUP_AT(when) ((struct wakeup){.time = (when)})
#define WAKEUP_NOW WAKEUP_AT(0)
#define WAKEUP_NEVER WAKEUP_AT(INFINITY)

/* Each adds a reason to wake: a deadline, a readable descriptor or a writable one. A descriptor of -1 is ignored. */
void wakeup_by(struct wakeup *wakeup, double time);
void wakeup_on_input(struct wakeup *wakeup, int descriptor);
void wakeup_on_writable(struct wakeup *wakeup, int descriptor);

/* Adds all the reasons of another wakeup. */
void wakeup_merge(struct wakeup *wakeup, const struct wakeup *other);

/* Sleeps until the wakeup is due, `extra_descriptor` (-1 for none) is readable, a signal comes or a day has passed.
 * `signal_mask`, unless it is NULL, applies while asleep. Returns whether the wakeup is due. */
bool wakeup_sleep(const struct wakeup *wakeup, int extra_descriptor, const sigset_t *signal_mask);

#endif
