#include "seats/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/wakeup.h"

/* The pipes, by the descriptor that each has in the guard. */
enum { LIFELINE = STDERR_FILENO + 1, PIPES };
enum { READ_END, WRITE_END, SIGNAL_STATUS = 128, CANNOT_RUN_STATUS = 127 };

static void run_command(const char *command)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGXFSZ, SIG_DFL);
    setpgid(0, 0);
    close(LIFELINE);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(CANNOT_RUN_STATUS);
}

#ifdef __linux__
/* A process can leave its group. Linux lets the guard adopt such orphans, and lists them. */
static void adopt_orphans(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

static void kill_orphans(void)
{
    for (bool found = true; found;) {
        char list[4096] = "", *at = list;
        int file = open("/proc/thread-self/children", O_RDONLY);
        found = read(file, list, sizeof list - 1) > 0;
        close(file);
        for (pid_t orphan; (orphan = (pid_t)strtol(at, &at, 10)) > 0 && *at == ' ';) {
            found = kill(orphan, SIGKILL) == 0;
            waitpid(orphan, NULL, found ? 0 : WNOHANG);
        }
    }
}
#else
static void adopt_orphans(void)
{
}

static void kill_orphans(void)
{
}
#endif

static void wake_up(int signal)
{
    (void)signal;
}

/* The command is left as a zombie, which keeps its group's number from being used again before the group is killed. */
static bool has_exited(pid_t child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

static void guard(const char *command)
{
    sigset_t all, while_asleep;
    sigfillset(&all);
    while_asleep = all;
    sigdelset(&while_asleep, SIGCHLD);
    sigprocmask(SIG_SETMASK, &all, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake_up}, NULL);
    setsid(); /* so that a bot can neither read the terminal nor be stopped from it */
    adopt_orphans();
    pid_t child = fork();
    if (child == 0)
        run_command(command);
    if (child < 0)
        _exit(CANNOT_RUN_STATUS);
    setpgid(child, child);
    close(STDIN_FILENO); /* The outputs stay open, so that the game sees them end only once the status is known. */

    struct wakeup game_has_gone = WAKEUP_NEVER;
    wakeup_on_input(&game_has_gone, LIFELINE);
    while (!has_exited(child) && !wakeup_sleep(&game_has_gone, -1, &while_asleep))
        continue;
    int status = 0;
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    kill_orphans();
    _exit(WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_STATUS + WTERMSIG(status));
}

static int their_end(int pipe)
{
    return pipe == STDIN_FILENO || pipe == LIFELINE ? READ_END : WRITE_END;
}

/* Leaves the guard with its four pipes and nothing else of the game's, such as another bot's lifeline or a socket. */
static void keep_only_pipes(int ends[PIPES][2])
{
    int moved[PIPES];
    for (int i = 0; i < PIPES; i++)
        moved[i] = fcntl(ends[i][their_end(i)], F_DUPFD, PIPES);
    for (int i = 0; i < PIPES; i++)
        dup2(moved[i], i);
    for (int descriptor = PIPES; descriptor < FD_SETSIZE; descriptor++)
        close(descriptor);
}

bool process_start(struct process *process, const char *command, int pipes[3], struct error *error)
{
    int ends[PIPES][2], made = 0;
    while (made < PIPES && pipe(ends[made]) == 0)
        made++;
    pid_t pid = made == PIPES ? fork() : -1;
    if (pid == 0) {
        keep_only_pipes(ends);
        guard(command);
    }
    if (pid < 0)
        error_write(error, NULL, NOWHERE, "%s", strerror(errno));
    for (int i = 0; i < made; i++) {
        close(ends[i][their_end(i)]);
        if (pid < 0)
            close(ends[i][!their_end(i)]);
    }
    if (pid < 0)
        return false;
    for (int i = 0; i < LIFELINE; i++)
        pipes[i] = ends[i][!their_end(i)];
    *process = (struct process){pid, ends[LIFELINE][WRITE_END]};
    return true;
}

int process_end(struct process *process)
{
    int status = 0;
    if (!process->guard)
        return 0;
    close(process->lifeline);
    while (waitpid(process->guard, &status, 0) < 0 && errno == EINTR)
        continue;
    *process = (struct process){0};
    return WEXITSTATUS(status);
}
