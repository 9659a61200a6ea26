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

/* There are four pipes: standard input, output and error, and the lifeline. Each is indexed by its descriptor number in
 * the guard. */
enum { LIFELINE = STDERR_FILENO + 1, PIPE_COUNT };
enum { READ_END, WRITE_END };
enum { SIGNAL_STATUS_BASE = 128, CANNOT_RUN_STATUS = 127 }; /* exit statuses, as a shell gives them */

static void exec_command(const char *command)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGXFSZ, SIG_DFL); /* The game ignores this signal, and exec would pass that on. */
    setpgid(0, 0);
    close(LIFELINE);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(CANNOT_RUN_STATUS);
}

/* A process can leave its process group and so escape the kill. On Linux the guard becomes the parent of such orphans,
 * and can list them in /proc. */
static void adopt_orphans(void)
{
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

static void kill_orphans(void)
{
#ifdef __linux__
    for (bool may_have_more = true; may_have_more;) {
        char pid_list[4096] = "", *cursor = pid_list;
        int file = open("/proc/thread-self/children", O_RDONLY);
        may_have_more = read(file, pid_list, sizeof pid_list - 1) > 0;
        close(file);
        for (pid_t orphan; (orphan = (pid_t)strtol(cursor, &cursor, 10)) > 0 && *cursor == ' ';) {
            bool was_killed = kill(orphan, SIGKILL) == 0;
            waitpid(orphan, NULL, was_killed ? 0 : WNOHANG);
            may_have_more = was_killed; /* the guard adopts the children of a killed orphan */
        }
    }
#endif
}

/* This SIGCHLD handler does nothing, but its being called ends the guard's sleep. */
static void interrupt_sleep(int signal)
{
    (void)signal;
}

/* WNOWAIT leaves the command as a zombie, so that its group's number is not used again before the group is killed. */
static bool has_exited(pid_t child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

/* The main function of the guard process. It never returns. */
static void run_guard(const char *command)
{
    sigset_t all_signals, sleep_mask;
    sigfillset(&all_signals);
    sleep_mask = all_signals;
    sigdelset(&sleep_mask, SIGCHLD);
    sigprocmask(SIG_SETMASK, &all_signals, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = interrupt_sleep}, NULL);
    setsid(); /* so that the command can neither read the terminal nor be stopped from it */
    adopt_orphans();
    pid_t child = fork();
    if (child == 0)
        exec_command(command);
    if (child < 0)
        _exit(CANNOT_RUN_STATUS);
    setpgid(child, child);
    close(STDIN_FILENO); /* The outputs stay open, so the game sees end of file only once the status is known. */

    struct wakeup on_lifeline = WAKEUP_NEVER;
    wakeup_on_input(&on_lifeline, LIFELINE);
    for (bool is_lifeline_closed = false; !is_lifeline_closed && !has_exited(child);)
        is_lifeline_closed = wakeup_sleep(&on_lifeline, -1 /* no other descriptor */, &sleep_mask);
    int status = 0;
    kill(-child, SIGKILL); /* the whole group */
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    kill_orphans();
    _exit(WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_STATUS_BASE + WTERMSIG(status));
}

/* Which end of a pipe the guard and the command use. */
static int child_end(int pipe)
{
    return pipe == STDIN_FILENO || pipe == LIFELINE ? READ_END : WRITE_END;
}

static int game_end(int pipe)
{
    return child_end(pipe) == READ_END ? WRITE_END : READ_END;
}

/* Leaves the guard with its four pipes and nothing else of the game's, such as another lifeline or a socket. */
static void keep_only_pipes(int ends[PIPE_COUNT][2])
{
    int copies[PIPE_COUNT]; /* numbered from PIPE_COUNT up, so that no dup2 overwrites a pipe that is still needed */
    for (int i = 0; i < PIPE_COUNT; i++)
        copies[i] = fcntl(ends[i][child_end(i)], F_DUPFD, PIPE_COUNT);
    for (int i = 0; i < PIPE_COUNT; i++)
        dup2(copies[i], i);
    for (int descriptor = PIPE_COUNT; descriptor < FD_SETSIZE; descriptor++)
        close(descriptor);
}

bool process_start(struct process *process, const char *command, int pipes[3], struct error *error)
{
    int ends[PIPE_COUNT][2], made_count = 0;
    while (made_count < PIPE_COUNT && pipe(ends[made_count]) == 0)
        made_count++;
    pid_t pid = made_count == PIPE_COUNT ? fork() : -1;
    if (pid == 0) {
        keep_only_pipes(ends);
        run_guard(command);
    }
    if (pid < 0)
        error_write(error, NULL, NOWHERE, "%s", strerror(errno));
    for (int i = 0; i < made_count; i++) {
        close(ends[i][child_end(i)]);
        if (pid < 0)
            close(ends[i][game_end(i)]);
    }
    if (pid < 0)
        return false;
    for (int i = STDIN_FILENO; i <= STDERR_FILENO; i++)
        pipes[i] = ends[i][game_end(i)];
    *process = (struct process){.guard = pid, .lifeline = ends[LIFELINE][WRITE_END]};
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
