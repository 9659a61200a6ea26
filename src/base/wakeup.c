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
    wakeup->limit = int_max(wakeup->limit, descriptor + 1);
}

void wakeup_on_input(struct wakeup *wakeup, int descriptor)
{
    add_descriptor(wakeup, &wakeup->readable, descriptor);
}

void wakeup_on_room(struct wakeup *wakeup, int descriptor)
{
    add_descriptor(wakeup, &wakeup->writable, descriptor);
}

void wakeup_merge(struct wakeup *wakeup, const struct wakeup *other)
{
    wakeup_by(wakeup, other->time);
    for (int descriptor = 0; descriptor < other->limit; descriptor++) {
        if (FD_ISSET(descriptor, &other->readable))
            wakeup_on_input(wakeup, descriptor);
        if (FD_ISSET(descriptor, &other->writable))
            wakeup_on_room(wakeup, descriptor);
    }
}

bool wakeup_sleep(const struct wakeup *wakeup, int extra, const sigset_t *mask)
{
    double left = fmax(0, fmin(wakeup->time - clock_seconds(), LONGEST_SLEEP_SECONDS));
    struct timespec timeout = {(time_t)left, (long)((left - floor(left)) * 1e9)};
    struct wakeup sets = *wakeup;
    wakeup_on_input(&sets, extra);
    int ready = pselect(sets.limit, &sets.readable, &sets.writable, NULL, &timeout, mask);
    bool only_extra = ready == 1 && extra >= 0 && FD_ISSET(extra, &sets.readable);
    bool is_early = ready == 0 && left == LONGEST_SLEEP_SECONDS;
    return ready >= 0 && !only_extra && !is_early;
}
