#include "cli/interrupt.h"

#include <signal.h>
#include <stdio.h>

#include "base/mem.h"

static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
static volatile sig_atomic_t pending;

static void note_signal(int number)
{
    pending = number;
}

/* Under nohup, SIGHUP stays ignored. */
static void handle_all(void (*handler)(int))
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
    handle_all(note_signal);
}

bool interrupt_is_pending(void)
{
    return pending != 0;
}

void interrupt_pass_on(void)
{
    handle_all(SIG_DFL);
    fflush(stdout);
    if (pending)
        raise(pending);
}
