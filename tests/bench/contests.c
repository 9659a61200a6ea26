#include "contests.h"

#include <stdio.h>
#include <string.h>

#include "base/rng.h"
#include "engine/match.h"
#include "level/builtin.h"
#include "modes/race/contest.h"
#include "modes/race/rivals.h"
#include "modes/race/rules/rules.h"
#include "profile/library.h"

enum { SEEDS = 12, CLAIM_SEEDS = 200 };
enum variant { CLASSIC, SLIPSTREAM, MENU_GRID, SHUFFLED_GRID };

static struct game *race(const char *name, const char *ais, enum variant variant, int seed)
{
    struct error error;
    struct level *level = library_level(name, NULL, &error);
    struct setup setup = {.seed = (uint64_t)seed};
    mode_fill_seats(mode_default(), &setup, 0, ais, &error);
    for (int seat = 0; seat < setup.seat_count && setup.seat_count > 1;
         seat++) /* each seed turns the grid round by one */
        setup.seats[seat].start = setup.seats[seat].points = (seat + seed) % setup.seat_count;
    struct rng rng = {(uint64_t)seed};
    for (int seat = 1; variant == SHUFFLED_GRID && seat < setup.seat_count; seat++) {
        int other = rng_below(&rng, seat + 1), start = setup.seats[seat].start;
        setup.seats[seat].start = setup.seats[other].start;
        setup.seats[other].start = start;
    }
    if (variant == SLIPSTREAM)
        level_set_rule(level, "slipstream", "on");
    if (variant == MENU_GRID)
        contest_prepare(level, &setup);
    struct game *game = game_new(level, &error);
    match_play_out(game, &setup, GAME_MAX_COMMANDS, &error);
    return game;
}

static bool has_rule(const char *name, const char *key, const char *value)
{
    struct level *level = library_level(name, NULL, &(struct error){0});
    bool has = strcmp(level_rule(level, key), value) == 0;
    level_free(level);
    return has;
}

static int half_way_leader(struct game *game)
{
    int order[MAX_SEATS] = {0, 1, 2, 3, 4, 5, 6, 7}, half = game_outcome(game).length / 2;
    for (game_seek(game, 0); ((const struct race *)game->state)->round < half;)
        game_seek(game, game->turn + 1);
    standings_sort(game->world, game->state, order);
    game_seek(game, game->log.count);
    return order[0];
}

/* Sums over races. All but the first three are about the first seat. */
struct tally {
    double races, half_way_wins, close_finishes, dead_heats;
    double wins, over_par, boosts, crashes;
};

static void add_race(struct tally *tally, struct game *game)
{
    const struct race *state = game->state;
    int winners = 0, close = 0;
    for (int seat = 0; seat < state->car_count; seat++) {
        winners += standings_final_place(state, seat) == 1;
        close += standings_final_place(state, seat) && state->racers[seat].move_count <= game_outcome(game).length + 1;
    }
    tally->races++;
    tally->close_finishes += close > 1;
    tally->dead_heats += winners > 1;
    tally->wins += standings_final_place(state, 0) == 1 ? 1.0 / winners : 0;
    tally->over_par += (double)state->racers[0].move_count / game->level->par - 1;
    tally->boosts += state->racers[0].boosts_used;
    tally->crashes += state->racers[0].crash_count;
    int leader = half_way_leader(game);
    tally->half_way_wins += standings_final_place(game->state, leader) == 1;
    game_free(game);
}

static struct tally on_two_lap_circuits(const char *ais, enum variant variant)
{
    struct tally tally = {0};
    for (const struct builtin *level = builtin_levels; level->name; level++)
        for (int seed = has_rule(level->name, "laps", "2") ? 0 : SEEDS; seed < SEEDS; seed++)
            add_race(&tally, race(level->name, ais, variant, seed));
    return tally;
}

static void bench_closeness(void)
{
    static const char *const names[] = {"classic", "slipstream", "the menu's grid"};
    printf("%-16s %21s %22s %15s %22s\n", "four pros", "half-way leader wins", "second within a move", "pro beats club",
           "First Lap dead heats");
    for (int variant = CLASSIC; variant <= MENU_GRID; variant++) {
        struct tally four = on_two_lap_circuits("pro,pro,pro,pro", (enum variant)variant),
                     duel = on_two_lap_circuits("pro,club", (enum variant)variant), first_lap = {0};
        for (int seed = 0; seed < 100; seed++)
            add_race(&first_lap, race("race/first-lap", "pro,pro,pro,pro", (enum variant)variant, seed));
        printf("%-16s %20.0f%% %21.0f%% %14.0f%% %21.0f%%\n", names[variant], 100 * four.half_way_wins / four.races,
               100 * four.close_finishes / four.races, 100 * duel.wins / duel.races, first_lap.dead_heats);
    }
}

static void bench_rivals(void)
{
    printf("\n%-16s %10s %24s %8s %8s\n", "rival", "over par", "beats the one before it", "boosts", "crashes");
    for (int i = 0; i < RIVAL_COUNT; i++) {
        char *pair = text_format("%s,%s", rivals[i].name, rivals[int_max(0, i - 1)].name);
        struct tally alone = on_two_lap_circuits(rivals[i].name, CLASSIC), duel = on_two_lap_circuits(pair, MENU_GRID);
        printf("%-16s %9.1f%% %23.0f%% %8.1f %8.2f\n", rivals[i].name, 100 * alone.over_par / alone.races,
               100 * duel.wins / duel.races, duel.boosts / duel.races, duel.crashes / duel.races);
        free(pair);
    }
}

static void bench_claims(void)
{
    printf("\n%-24s %s\n", "claim rally", "wins of four pros by start");
    for (const struct builtin *level = builtin_levels; level->name; level++) {
        int wins[MAX_SEATS] = {0};
        if (!has_rule(level->name, "claim", "on"))
            continue;
        for (int seed = 0; seed < CLAIM_SEEDS; seed++) {
            struct game *game = race(level->name, "pro,pro,pro,pro", SHUFFLED_GRID, seed);
            wins[game->setup.seats[game_main_seat(game)].start]++;
            game_free(game);
        }
        printf("%-24s", level->name);
        for (int start = 0; start < 4; start++)
            printf(" %3d%%", 100 * wins[start] / CLAIM_SEEDS);
        printf("\n");
    }
}

void bench_contests(void)
{
    bench_closeness();
    bench_rivals();
    bench_claims();
}
