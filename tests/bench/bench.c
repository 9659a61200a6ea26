/* make bench: times the solvers and the AI. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "bots.h"
#include "contests.h"
#include "engine/match.h"
#include "engine/replay.h"
#include "level/builtin.h"
#include "level/formats.h"
#include "modes/slide/packed.h"
#include "modes/slide/rules.h"
#include "plain.h"
#include "profile/library.h"
#include "require.h"
#include "screen.h"
#include "solvers.h"
#include "workshop/generator.h"

static struct game *open_text(const char *text)
{
    struct error error;
    return game_new(level_parse("bench", text, &error), &error);
}

/* Opening is reading the level and analysing the track. The slowest move is that of any of the four drivers. */
static void bench_drivers(void)
{
    printf("\n%-36s %10s %16s\n", "level", "opens, ms", "slowest move, ms");
    for (const struct builtin *level = builtin_levels; level->name && strncmp(level->name, "race/", 5) == 0; level++) {
        struct error error;
        struct setup setup = {0};
        double start = clock_seconds(), slowest = 0;
        struct game *game = library_game(level->name, NULL, &error);
        struct match match;
        mode_fill_seats(game->mode, &setup, 0, game->mode->agent->simulate_ai, &error);
        match_open_blocking(&match, game, &setup);
        match_step_blocking(&match, &error);
        double opens = clock_seconds() - start;
        while (!game_is_over(game)) {
            start = clock_seconds();
            match_step_blocking(&match, &error);
            slowest = fmax(slowest, clock_seconds() - start);
        }
        printf("%-36s %10.1f %16.1f\n", level->name, 1000 * opens, 1000 * slowest);
        match_close(&match);
        game_free(game);
    }
}

/* Plain IDA* would take many minutes over all the boards, so it gets the first few. */
static void bench_slide(void)
{
    enum { BOARDS = 100, SAMPLE = 5 };
    struct game *game = open_text("[level]\nmode = slide\n[rules]\ngoal = gap-first\nshuffle = on\n[map]\n"
                                  "0 1 2 3\n4 5 6 7\n8 9 10 11\n12 13 14 15");
    const struct solver_ops *ops = game->mode->solver;
    double ours = 0, plain = 0;
    int64_t expanded = 0, plain_expanded = 0;
    for (int seed = 0; seed < BOARDS; seed++) {
        struct error error;
        game_begin(game, &(struct setup){.seed = (uint64_t)seed, .seat_count = 1});
        double start = clock_seconds();
        void *solver = ops->begin(game, &SOLVE_DEFAULTS, &error);
        while (!ops->advance(solver, 10000))
            continue;
        ours += clock_seconds() - start;
        expanded += ops->report(solver)->expanded;
        uint64_t board = slide_pack(game->world, ((const struct slide *)game->state)->tiles);
        start = clock_seconds();
        require(seed >= SAMPLE || plain_slide(board, &plain_expanded) == ops->report(solver)->moves,
                "plain IDA* disagrees");
        plain += clock_seconds() - start;
        ops->end(solver);
    }
    printf("\n%d random 4x4 boards, tables included: %.1f s, %.0f million boards expanded\n", BOARDS, ours,
           (double)expanded / 1e6);
    printf("plain IDA* on the first %d: %.1f s, at %.1f million boards a second\n", SAMPLE, plain,
           (double)plain_expanded / plain / 1e6);
    game_free(game);
}

static void bench_school(void)
{
    enum { TICKS = 100 };
    struct game *game = open_text("[level]\nmode = school\n[rules]\nfish = 2000");
    double ours = 0, plain = 0, sum = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        struct error error;
        double start = clock_seconds();
        game_play(game, (struct command){0}, &error);
        ours += clock_seconds() - start;
        start = clock_seconds();
        sum += plain_school(game->state);
        plain += clock_seconds() - start;
    }
    require(sum > 0, "the fish see nothing");
    printf("\n2000 fish: %.2f ms a tick; the plain all-pairs loop alone, %.2f ms; %.1fx\n", 1000 * ours / TICKS,
           1000 * plain / TICKS, plain / ours);
    game_free(game);
}

static void time_loading(const char *what, const char *text)
{
    struct error error;
    struct json_file file = {0};
    struct game *game = NULL;
    double start = clock_seconds(), slowest = 0;
    if (strstr(text, "\"commands\""))
        require(json_file_parse(&file, what, text, &error) && replay_read(&file, &game, &error) == VERDICT_GOOD,
                error.text);
    else
        game = open_text(text);
    printf("%-32s %9zu %9.2f", what, strlen(text), 1000 * (clock_seconds() - start));
    struct rng rng = {0};
    for (int i = 0; game->log.count && i < 100; i++) {
        start = clock_seconds();
        game_seek(game, rng_below(&rng, game->log.count));
        slowest = fmax(slowest, clock_seconds() - start);
    }
    printf(game->log.count ? " %17.2f\n" : "\n", 1000 * slowest);
    json_file_free(&file);
    game_free(game);
}

static void time_replay(const char *name, int ticks)
{
    struct error error;
    struct game *game = library_game(name, NULL, &error);
    while (game->turn < ticks)
        require(game_play(game, (struct command){0}, &error), error.text);
    char *what = text_format("%s, %d ticks", name, ticks), *text = replay_to_text(game);
    time_loading(what, text);
    free(what);
    free(text);
    game_free(game);
}

/* Each size is about ten times the one before. */
static void bench_loading(void)
{
    static const struct vec sizes[] = {{60, 40}, {190, 126}, {512, 470}};
    struct error error;
    printf("\n%-32s %9s %9s %17s\n", "file", "bytes", "loads, ms", "slowest seek, ms");
    for (int i = 0; i < COUNT(sizes); i++) {
        struct level *level = generator_run(mode_default(), (struct generator_options){.size = sizes[i]}, &error);
        char *what = text_format("%dx%d circuit", sizes[i].x, sizes[i].y),
             *text = level_to_file_text(level, &ini_format, NULL, &error);
        time_loading(what, text);
        free(what);
        free(text);
        level_free(level);
    }
    for (int ticks = 3000; ticks <= 300000; ticks *= 10)
        time_replay("school/sardines", ticks);
}

int main(int argc, char **argv)
{
    const char *part = argc > 1 ? argv[1] : NULL;
    if (!part || strcmp(part, "solvers") == 0)
        bench_solvers();
    if (!part || strcmp(part, "proofs") == 0)
        bench_proofs();
    if (!part || strcmp(part, "puzzles") == 0)
        bench_puzzles();
    if (!part || strcmp(part, "drivers") == 0)
        bench_drivers();
    if (!part || strcmp(part, "contests") == 0)
        bench_contests();
    if (!part || strcmp(part, "screen") == 0)
        bench_screen();
    if (!part || strcmp(part, "slide") == 0)
        bench_slide();
    if (!part || strcmp(part, "school") == 0)
        bench_school();
    if (!part || strcmp(part, "loading") == 0)
        bench_loading();
    if (!part || strcmp(part, "bots") == 0)
        bench_bots();
    return 0;
}
