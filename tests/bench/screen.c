#include "screen.h"

#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "draw/view.h"
#include "profile/library.h"

enum { WIDTH = 200, HEIGHT = 60 };

static void bench_race_frames(const char *replay)
{
    struct game *game = library_replay(replay, &(struct error){0});
    void *view = game->mode->view->open(game);
    double total = 0, slowest = 0;
    for (int turn = 0; turn < game->log.count; turn++) {
        game_seek(game, turn);
        double start = clock_seconds();
        struct canvas canvas = canvas_new(WIDTH, HEIGHT, false, true);
        game->mode->view->draw(
            view, &(struct scene){.game = game, .phase = 1, .followed_seat = NOBODY, .is_awaiting_keyboard = true},
            canvas);
        canvas_free(&canvas);
        total += clock_seconds() - start;
        slowest = fmax(slowest, clock_seconds() - start);
    }
    printf("%-24s %.2f ms to draw a frame; the slowest, %.2f ms\n", replay, 1e3 * total / game->log.count,
           1e3 * slowest);
    game->mode->view->close(view);
    game_free(game);
}

static double children_seconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-6 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

/* The CPU time that the program takes when it is left on a pseudo-terminal for so long. */
static double cpu_seconds(const char *command, const char *level, double seconds)
{
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    double before = children_seconds(), end = clock_seconds() + seconds;
    grantpt(master);
    unlockpt(master);
    int slave = open(ptsname(master), O_RDWR | O_NOCTTY);
    ioctl(slave, TIOCSWINSZ, &(struct winsize){.ws_row = HEIGHT, .ws_col = WIDTH});
    pid_t pid = fork();
    if (pid < 0) {
        perror("fork");
        exit(EXIT_FAILURE);
    }
    if (!pid) {
        dup2(slave, STDIN_FILENO);
        dup2(slave, STDOUT_FILENO);
        execle(PROGRAM, PROGRAM, command, level, "--seed", "1", NULL,
               (char *[]){"TERM=xterm-256color", "LC_ALL=C.UTF-8", NULL});
        _exit(1);
    }
    for (char bytes[1 << 16]; clock_seconds() < end;)
        if (poll(&(struct pollfd){.fd = master, .events = POLLIN}, 1, 10) > 0 && read(master, bytes, sizeof bytes) < 0)
            break;
    kill(pid, SIGKILL);
    waitpid(pid, NULL, 0);
    close(slave);
    close(master);
    return children_seconds() - before;
}

/* A short run is taken from a long one, which leaves out the start. */
static void bench_share_of_core(const char *label, const char *command, const char *level)
{
    enum { SHORT_SECONDS = 1, LONG_SECONDS = 9 };
    double extra = cpu_seconds(command, level, LONG_SECONDS) - cpu_seconds(command, level, SHORT_SECONDS);
    printf("%-24s %.1f%% of a core\n", label, fmax(0, 100 * extra / (LONG_SECONDS - SHORT_SECONDS)));
}

void bench_screen(void)
{
    printf("At %dx%d:\n", WIDTH, HEIGHT);
    bench_race_frames("replays/slipstream");
    bench_race_frames("replays/grand-prix");
    bench_share_of_core("a chase", "watch", "chase/courtyard");
    bench_share_of_core("waiting for a move", "play", "race/kidney-bean");
}
