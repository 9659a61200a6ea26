/* Tournaments, and their ratings against players of known strength. */
#include "support/program.h"

#include <math.h>
#include <signal.h>
#include <sys/resource.h>

#include "base/file.h"
#include "base/rating.h"

/* With noise from the Gumbel distribution, each pair of players meets the Elo model exactly. */
static void play_game(struct rating_tally *tally, const double *elos, struct rng *rng)
{
    double form[RATING_MAX_PLAYERS];
    int places[RATING_MAX_PLAYERS] = {0};
    for (int a = 0; a < tally->count; a++)
        form[a] = elos[a] * M_LN10 / 400 - log(-log(1e-300 + rng_real(rng)));
    for (int a = 0; a < tally->count; a++)
        for (int b = 0; b < tally->count; b++)
            places[a] += form[b] >= form[a];
    rating_add_game(tally, places, 1);
}

TEST(ratings_find_known_strengths_and_their_intervals_hold_them_19_times_in_20)
{
    enum { TOURNAMENTS = 300, GAMES = 100 };
    static const double elos[] = {1400, 1600, 1250, 1750, 1480, 1520};
    for (int count = 2; count <= COUNT(elos); count += 2) {
        struct rng rng = {(uint64_t)count};
        double held = 0, sum = 0;
        for (int i = 0; i < TOURNAMENTS; i++) {
            struct rating_tally tally = {.count = count};
            struct rating ratings[RATING_MAX_PLAYERS];
            for (int game = 0; game < GAMES; game++)
                play_game(&tally, elos, &rng);
            rating_compute(&tally, ratings);
            for (int a = 0; a < count; a++)
                held += ratings[a].low <= elos[a] && elos[a] <= ratings[a].high;
            sum += ratings[1].elo;
        }
        assert_near(sum / TOURNAMENTS, elos[1], 8);
        assert_between(held / TOURNAMENTS / count, 0.92, 0.995);
    }
}

TEST(players_who_never_lose_or_never_win_still_get_ratings_in_order)
{
    struct rating_tally tally = {.count = RATING_MAX_PLAYERS};
    struct rating ratings[RATING_MAX_PLAYERS];
    rating_add_game(&tally, (const int[]){1, 2, 3, 4, 5, 6, 7, 8}, 100000);
    rating_compute(&tally, ratings);
    for (int a = 1; a < RATING_MAX_PLAYERS; a++)
        assert_between(ratings[a].elo, -10000, ratings[a - 1].elo - 400);
}

#define LADDER "tournament race/first-lap race/teardrop --ai club,perfect,rookie --games 3 --json"

TEST(the_drivers_come_out_in_their_order_whatever_the_number_of_jobs)
{
    char *alone = mem_strdup(program_run(LADDER " --jobs 1 --record-dir games/here", "").out);
    assert_string_equal(program_run(LADDER " --jobs 3", "").out, alone);
    assert_string_equal(support_json(alone, 0, "ai"), "\"perfect\"");
    assert_string_equal(support_json(alone, 1, "ai"), "\"club\"");
    assert_string_equal(support_json(alone, 2, "games"), "18");
    assert_string_equal(support_json(support_read("games/here/level2-seed1-game2.json"), 0, "seats.0.ai"),
                        "\"perfect\"");
    assert_int_equal(program_run("verify games/here/level2-seed2-game3.json", "").status, 0);
    free(alone);
}

TEST(an_entrant_named_twice_counts_as_the_mean_of_the_two)
{
    const char *out = program_run("tournament race/first-lap --ai perfect,rookie,rookie --games 2 --json", "").out;
    assert_string_equal(support_json(out, 0, "beat.rookie"), "6.0");
    assert_string_equal(support_json(out, 2, "ai"), "\"rookie\"");
}

TEST(where_there_is_one_seat_entrants_are_placed_by_their_results)
{
    struct run run = program_run("tournament slide/three --ai quitter,astar --bot quitter=true --games 4 --json", "");
    assert_int_equal(run.status, 0);
    assert_string_equal(support_json(run.out, 0, "ai"), "\"astar\"");
    assert_string_equal(support_json(run.out, 0, "wins"), "4");
    assert_string_equal(support_json(run.out, 1, "mean_place"), "2.0");
    assert_contains(run.err, "level1-seed3-game1: bot quitter");
}

TEST(ctrl_c_prints_the_table_so_far)
{
    pid_t pid =
        program_spawn("tournament race/first-lap --ai pro,rookie --games 50000 --jobs 1 --record-dir games", "run");
    program_await_text("games/level1-seed1-game1.json", "result");
    program_signal(pid, SIGINT);
    assert_int_equal(program_wait(pid), 0);
    assert_contains(support_read("run.out"), "1  pro");
    assert_contains(support_read("run.err"), "of 100000 games");
}

/* The system kills a process that uses up its time. The job does so, while its parent only waits. */
static void allow_one_second_of_work(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_CPU, &(struct rlimit){1, 1});
}

TEST(a_job_that_is_killed_fails_the_tournament)
{
    program_prepare = allow_one_second_of_work;
    struct run run = program_run("tournament race/first-lap --ai pro,rookie --games 50000 --jobs 1", "");
    program_prepare = NULL;
    assert_contains(run.err, "a job ended early");
    assert_int_equal(run.status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(ratings_find_known_strengths_and_their_intervals_hold_them_19_times_in_20),
        scratch_test(players_who_never_lose_or_never_win_still_get_ratings_in_order),
        scratch_test(the_drivers_come_out_in_their_order_whatever_the_number_of_jobs),
        scratch_test(an_entrant_named_twice_counts_as_the_mean_of_the_two),
        scratch_test(where_there_is_one_seat_entrants_are_placed_by_their_results),
        scratch_test(ctrl_c_prints_the_table_so_far),
        scratch_test(a_job_that_is_killed_fails_the_tournament),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
