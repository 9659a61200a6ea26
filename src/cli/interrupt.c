#include "cli/interrupt.h"

#include <signal.h>
#include <stdio.h>

#include "base/mem.h"

static const int deferred_signals[] = {SIGINT, SIGTERM, SIGHUP};
static volatile sig_atomic_t pending_signal; /* 0 until a signal is caught */

static void record_signal(int number)
{
    pending_signal = number;
}

/* Under nohup, SIGHUP stays ignored. */
static void set_handlers(void (*handler)(int))
{
    for (int i = 0; i < COUNT(deferred_signals); i++) {
        struct sigaction old_action;
        sigaction(deferred_signals[i], &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, &old_action);
        if (deferred_signals[i] == SIGHUP && old_action.sa_handler == SIG_IGN)
            sigaction(SIGHUP, &old_action, NULL);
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
