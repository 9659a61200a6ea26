#include "solvers.h"

#include <math.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "engine/game.h"
#include "level/formats.h"
#include "maps.h"
#include "modes/race/map.h"
#include "plain.h"
#include "profile/library.h"
#include "require.h"

enum { SIDE = 42, SEEDS = 3, PLAIN_CHECKPOINTS = 8 };

/* A short solve is repeated until it has taken this many seconds in all, and the quickest counts. */
static const double repeat_seconds = 1;

static const char level_file[] = "bench-level.ini";

static const struct vec large_rallies[] = {{42, 59}, {64, 100}, {100, 30}}; /* the side and the checkpoints */

struct timing {
    double seconds, cpu_seconds, mebibytes;
    int moves, lower_bound;
};

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static struct timing solve_once(const char *time_limit)
{
    int ends[2], status;
    require(pipe(ends) == 0, "cannot make a pipe");
    fflush(stdout);
    double start = clock_seconds();
    pid_t pid = fork();
    if (pid == 0) {
        dup2(ends[1], STDOUT_FILENO);
        execl(PROGRAM, "paperchase", "solve", "--json", "--time-limit", time_limit, level_file, (char *)NULL);
        _exit(127);
    }
    close(ends[1]);
    json_t *line = json_loadfd(ends[0], 0, NULL);
    struct rusage usage;
    require(wait4(pid, &status, 0, &usage) == pid && status == 0, "solve failed");
    struct timing timing = {clock_seconds() - start, seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
                            (double)usage.ru_maxrss / 1024, (int)json_integer_value(json_object_get(line, "moves")),
                            (int)json_integer_value(json_object_get(line, "lower_bound"))};
    json_decref(line);
    close(ends[0]);
    return timing;
}

/* Prints a row of the table, without its end of line. */
static struct timing time_level(const char *name, const char *text, const char *time_limit)
{
    struct error error;
    require(file_write(level_file, text, &error), "cannot write the level");
    double start = clock_seconds();
    struct timing best = solve_once(time_limit);
    while (clock_seconds() - start < repeat_seconds) {
        struct timing timing = solve_once(time_limit);
        if (timing.seconds < best.seconds)
            best = timing;
    }
    unlink(level_file);
    printf("%-36s %6d %6d %9.4f %8.3f %6.0f", name, best.moves, best.lower_bound, best.seconds, best.cpu_seconds,
           best.mebibytes);
    return best;
}

static void compare_with_plain(const char *text, struct timing timing)
{
    struct error error;
    struct game *game = game_new(level_parse("bench", text, &error), &error);
    double start = clock_seconds(), least = INFINITY;
    do {
        double begun = clock_seconds();
        require(plain_rally(&((const struct track *)game->world)->grid) == timing.moves, "the plain search disagrees");
        least = fmin(least, clock_seconds() - begun);
    } while (clock_seconds() - start < repeat_seconds);
    printf(" %9.3f %6.0fx", least, least / timing.seconds);
    game_free(game);
}

static void bench_rally(int side, int checkpoints, int seed, const char *time_limit)
{
    char *text = maps_rally(side, checkpoints, (uint64_t)seed);
    char *name = text_format("%dx%d, %d checkpoints, limit %s s", side, side, checkpoints, time_limit);
    struct timing timing = time_level(name, text, time_limit);
    if (checkpoints <= PLAIN_CHECKPOINTS)
        compare_with_plain(text, timing);
    putchar('\n');
    free(name);
    free(text);
}

static void bench_map(const char *name, char *text)
{
    time_level(name, text, "10");
    putchar('\n');
    free(text);
}

static void print_heading(void)
{
    printf("\n%-36s %6s %6s %9s %8s %6s %9s %7s\n", "level", "moves", "bound", "seconds", "CPU", "MiB", "plain BFS",
           "ratio");
}

void bench_solvers(void)
{
    print_heading();
    for (int checkpoints = 4; checkpoints <= 20; checkpoints += 4)
        for (int seed = 0; seed < SEEDS; seed++)
            bench_rally(SIDE, checkpoints, seed, "60");
    for (int i = 0; i < COUNT(large_rallies); i++)
        bench_rally(large_rallies[i].x, large_rallies[i].y, 0, "10");
    bench_map("512x512 circuit, 2 laps", maps_circuit());
    bench_map("512x512, one cheese", maps_cheese());
}

void bench_proofs(void)
{
    print_heading();
    for (int checkpoints = 24; checkpoints <= 36; checkpoints += 4)
        for (int seed = 0; seed < SEEDS; seed++)
            bench_rally(SIDE, checkpoints, seed, "60");
    for (int i = 0; i < COUNT(large_rallies); i++)
        bench_rally(large_rallies[i].x, large_rallies[i].y, 0, "60");
}

void bench_puzzles(void)
{
    enum { MAZE_SIDE = 41 };
    static const int dots[] = {20, 100, 600}, slide_sides[] = {5, 8};
    char name[64];
    print_heading();
    for (int i = 0; i < COUNT(dots); i++) {
        snprintf(name, sizeof name, "%dx%d maze, %d dots", MAZE_SIDE, MAZE_SIDE, dots[i]);
        for (int seed = 0; seed < SEEDS; seed++)
            bench_map(name, maps_dots(MAZE_SIDE, dots[i], (uint64_t)seed));
    }
    for (int i = 0; i < COUNT(slide_sides); i++) {
        snprintf(name, sizeof name, "%dx%d sliding puzzle", slide_sides[i], slide_sides[i]);
        for (int seed = 0; seed < SEEDS; seed++)
            bench_map(name, maps_slide(slide_sides[i], (uint64_t)seed));
    }
}
