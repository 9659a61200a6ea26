/* Defers Ctrl-C and other termination signals, for commands with no screen that must finish or clean up first. */
#ifndef CLI_INTERRUPT_H
#define CLI_INTERRUPT_H

#include <stdbool.h>

/* From now on SIGINT, SIGTERM and SIGHUP only set a flag, and cut any sleep short. */
void interrupt_catch(void);

bool interrupt_is_pending(void);

/* Restores the default handlers. If a signal was caught, raises it again, so that the shell sees what ended the
 * program. */
void interrupt_reraise(void);

#endif
