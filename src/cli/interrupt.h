/* Ctrl-C and its like, for commands with no screen that have something to finish or tidy first. */
#ifndef CLI_INTERRUPT_H
#define CLI_INTERRUPT_H

#include <stdbool.h>

/* From now on SIGINT, SIGTERM and SIGHUP only set a flag, and cut any sleep short. */
void interrupt_catch(void);

bool interrupt_is_pending(void);

/* Stops catching. If a signal came, the program now ends by it, so that the shell sees what happened. */
void interrupt_pass_on(void);

#endif
