#include "base/wakeup.h"

#include "base/clock.h"
#include "base/vec.h"

enum { LONGEST_SLEEP_SECONDS = 86400 };

void wakeup_by(struct wakeup *wakeup, double time)
{
    wakeup->time = fmin(wakeup->time, time);
}

static void add_descriptor(struct wakeup *wakeup, fd_set *set, int descriptor)
{
    if (descriptor < 0)
        return;
    FD_SET(descriptor, set);
    wakeup->descriptor_limit = int_max(wakeup->descriptor_limit, descriptor + 1);
}

void wakeup_on_input(struct wakeup *wakeup, int descriptor)
{
    add_descriptor(wakeup, &wakeup->readable, descriptor);
}

void wakeup_on_writable(struct wakeup *wakeup, int descriptor)
{
    add_descriptor(wakeup, &wakeup->writable, descriptor);
}

void wakeup_merge(struct wakeup *wakeup, const struct wakeup *other)
{
    wakeup_by(wakeup, other->time);
    for (int descriptor = 0; descriptor < other->descriptor_limit; descriptor++) {
        if (FD_ISSET(descriptor, &other->readable))
            wakeup_on_input(wakeup, descriptor);
        if (FD_ISSET(descriptor, &other->writable))
            wakeup_on_writable(wakeup, descriptor);
    }
}

bool wakeup_sleep(const struct wakeup *wakeup, int extra_descriptor, const sigset_t *signal_mask)
{
    double sleep_seconds = fmax(0, fmin(wakeup->time - clock_seconds(), LONGEST_SLEEP_SECONDS));
    struct timespec timeout = {(time_t)sleep_seconds, (long)((sleep_seconds - floor(sleep_seconds)) * 1e9)};
    struct wakeup sets = *wakeup; /* a copy, since pselect overwrites the sets */
    wakeup_on_input(&sets, extra_descriptor);
    int ready_count = pselect(sets.descriptor_limit, &sets.readable, &sets.writable, NULL, &timeout, signal_mask);
    bool is_only_extra_ready = ready_count == 1 && extra_descriptor >= 0 && FD_ISSET(extra_descriptor, &sets.readable);
    bool was_sleep_capped = ready_count == 0 && sleep_seconds == LONGEST_SLEEP_SECONDS;
    return ready_count >= 0 && !is_only_extra_ready && !was_sleep_capped;
}
