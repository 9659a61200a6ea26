/* Runs a shell command on pipes, in such a way that neither it nor anything that it starts can outlive the game.
 *
 * Between the game and the command stands a *guard* process, which holds one end of a pipe called the lifeline. However
 * the game ends, even by SIGKILL, the system closes the other end. The guard then kills the command's whole process
 * group, as it also does when the command itself exits. */
#ifndef SEATS_PROCESS_H
#define SEATS_PROCESS_H

#include <sys/types.h>

#include "base/error.h"

/* All zeros is no process. */
struct process {
    pid_t guard;
    int lifeline;
};

/* `pipes` gets our ends of its standard input, output and error, for the caller to close. */
bool process_start(struct process *process, const char *command, int pipes[3], struct error *error);

/* Kills whatever is left. Returns the command's exit status as a shell gives it: for a signal, 128 plus its number. */
int process_end(struct process *process);

#endif
