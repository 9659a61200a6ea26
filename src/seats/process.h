/* Runs a shell command on pipes, in such a way that neither the command nor any process that it starts can outlive the
 * game.
 *
 * The game forks a *guard* process, and the guard forks the command. The guard watches the read end of a pipe called
 * the *lifeline*, whose write end the game holds. However the game ends, even by SIGKILL, the system closes the write
 * end. The guard then kills the command's whole process group, as it also does when the command itself exits. */
#ifndef SEATS_PROCESS_H
#define SEATS_PROCESS_H

#include <sys/types.h>

#include "base/error.h"

/* All zeros means that no process is running. */
struct process {
    pid_t guard;
    int lifeline; /* the descriptor of the write end */
};

/* `pipes` receives our ends of the command's standard input, output and error, in order. The caller closes them. */
bool process_start(struct process *process, const char *command, int pipes[3], struct error *error);

/* Kills the command and its descendants. Returns its exit status as a shell would: 128 plus the number for a signal. */
int process_end(struct process *process);

#endif
