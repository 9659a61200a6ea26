#include "bots.h"

#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"

static double seconds_for(char *const *arguments)
{
    double start = clock_seconds();
    pid_t pid = fork();
    if (!pid) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execv(PROGRAM, arguments);
        _exit(1);
    }
    waitpid(pid, NULL, 0);
    return clock_seconds() - start;
}

/* The bot stands still, so it makes a move in every round. */
static void bench_moves(void)
{
    enum { MOVES = 20000 };
    char bot[] = "--bot=idle=python3 -c 'import sys\n"
                 "for line in sys.stdin:\n"
                 "    if \"\\\"move\\\"\" not in line[:20]: print(\"{\\\"command\\\": \\\"0,0\\\"}\", flush=True)'";
    char *arguments[] = {PROGRAM, "simulate", "race/kidney-bean", "--ai=idle", "--set=max_rounds=20000", bot, NULL};
    printf("a bot that answers at once: %.0f race moves a second\n", MOVES / seconds_for(arguments));
}

/* Anything else that runs on the machine slows two jobs more than one, so this takes the best of a few tries. */
static double tournament_seconds(char *jobs)
{
    enum { TRIES = 3 };
    char *arguments[] = {PROGRAM, "tournament", "race/kidney-bean", "race/hairpin", "--games=40", jobs, NULL};
    double best = INFINITY;
    for (int i = 0; i < TRIES; i++)
        best = fmin(best, seconds_for(arguments));
    return best;
}

void bench_bots(void)
{
    bench_moves();
    double one = tournament_seconds("--jobs=1"), two = tournament_seconds("--jobs=2");
    printf("a tournament of 320 races: %.1f s on one job, %.1f s on two, %.2f times as fast\n", one, two, one / two);
}
