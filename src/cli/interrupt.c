#include "cli/interrupt.h"

#include <signal.h>
#include <stdio.h>

#include "base/mem.h"

static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
static volatile sig_atomic_t pending_signal; /* 0 until a signal is caught */

static void record_signal(int number)
{
    pending_signal = number;
}

/* Under nohup, SIGHUP stays ignored. */
static void set_handlers(void (*handler)(int))
{
    for (int i = 0; i < COUNT(signals); i++) {
        struct sigaction old;
        sigaction(signals[i], &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, &old);
        if (signals[i] == SIGHUP && old.sa_handler == SIG_IGN)
            sigaction(SIGHUP, &old, NULL);
    }
}

void interrupt_catch(void)
{
    set_handlers(record_signal);
}

bool interrupt_is_pending(void)
{
    return pending_signal != 0;
}

void interrupt_reraise(void)
{
    set_handlers(SIG_DFL);
    fflush(stdout);
    if (pending_signal)
        raise(pending_signal);
}
