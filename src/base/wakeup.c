#include "base/wakeup.h"

#include <sys/select.h>

#include "base/clock.h"
#include "base/vec.h"

enum { LONGEST_SLEEP_SECONDS = 86400 };

bool wakeup_sleep(const struct wakeup *wakeup, int extra, const sigset_t *mask)
{
    double left = fmax(0, fmin(wakeup->time - clock_seconds(), LONGEST_SLEEP_SECONDS));
    struct timespec timeout = {(time_t)left, (long)((left - floor(left)) * 1e9)};
    int highest = extra;
    fd_set readable;
    FD_ZERO(&readable);
    if (extra >= 0)
        FD_SET(extra, &readable);
    for (int i = 0; i < wakeup->count; i++) {
        FD_SET(wakeup->descriptors[i], &readable);
        highest = int_max(highest, wakeup->descriptors[i]);
    }
    int ready = pselect(highest + 1, &readable, NULL, NULL, &timeout, mask);
    bool only_extra = ready == 1 && extra >= 0 && FD_ISSET(extra, &readable);
    return ready >= 0 && !only_extra;
}
