/* The generators. */
#include "support/program.h"

#include "level/formats.h"
#include "workshop/generator.h"
#include "workshop/level_check.h"

enum { SEEDS = 200 };

/* As a player would get it: written out, and read back. */
static struct game *generate(const char *mode, struct generator_options options)
{
    struct error error;
    struct level *level = generator_run(mode_find(mode, NULL, NOWHERE, &error), options, &error);
    char *text = level ? level_write(level, &ini_format, NULL, &error) : NULL;
    if (!text)
        fail_msg("%s, seed %d: %s", mode, (int)options.seed, error.text);
    struct game *game = support_open(text);
    level_free(level);
    free(text);
    return game;
}

/* Each is played to its end: by the solver's run, or in a chase by the runner. Every tenth has the
 * usual size, and the others a smaller one, so that the test is quick. */
static void try_seeds(const char *mode, struct generator_options options, struct vec least, struct vec most)
{
    struct rng rng = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        options.seed = (uint64_t)seed;
        options.size.x = seed % 10 ? rng_between(&rng, least.x, most.x) : 0;
        options.size.y = seed % 10 ? rng_between(&rng, least.y, most.y) : 0;
        struct game *game = generate(mode, options);
        struct level_check review = level_check_run(game, CHECK_QUICK, NULL);
        assert_int_equal(review.warnings.count, 0);
        assert_true(seed % 10 == 0 || vec_equal(game->mode->rules->size(game->world), options.size));
        if (!review.searched)
            support_simulate(game, "runner", 0, 20000);
        assert_true(game_outcome(game).finished);
        level_check_free(&review);
        game_free(game);
    }
}

TEST(circuits_pass_check_and_can_be_finished)
{
    try_seeds("race", (struct generator_options){.checkpoints = CHECKPOINTS_DEFAULT}, vec(12, 12), vec(48, 32));
}

TEST(rallies_pass_check_and_can_be_finished)
{
    try_seeds("race", (struct generator_options){.checkpoints = 3}, vec(4, 4), vec(24, 24));
}

TEST(mazes_pass_check_and_can_be_finished)
{
    try_seeds("chase", (struct generator_options){.checkpoints = CHECKPOINTS_DEFAULT}, vec(11, 9), vec(22, 16));
}

TEST(pantries_pass_check_and_can_be_finished)
{
    try_seeds("cheese", (struct generator_options){.checkpoints = CHECKPOINTS_DEFAULT}, vec(3, 3), vec(16, 12));
}

TEST(boards_pass_check_and_can_be_finished)
{
    try_seeds("slide", (struct generator_options){.checkpoints = CHECKPOINTS_DEFAULT}, vec(2, 2), vec(4, 3));
}

/* The map is pinned, as players of different releases and machines race the same one on the same day. */
TEST(the_daily_race_goes_by_the_utc_date)
{
    enum { DAY = 86400, CHRISTMAS_2026 = 20812 };
    struct error error;
    setenv("TZ", "FAR-14", 1);
    struct level *first = generator_daily((time_t)CHRISTMAS_2026 * DAY, &error),
                 *last = generator_daily((time_t)(CHRISTMAS_2026 + 1) * DAY - 1, &error),
                 *next = generator_daily((time_t)(CHRISTMAS_2026 + 1) * DAY, &error);
    struct game *released = support_open(support_read(FIXTURES "/levels/daily-20261225.ini"));
    assert_string_equal(first->title, "Daily race 2026-12-25");
    assert_null(level_difference(first, last));
    assert_false(level_has_same_map(first, next));
    assert_true(level_has_same_map(first, released->level));
    game_free(released);
    level_free(first);
    level_free(last);
    level_free(next);
}

TEST(the_command_writes_what_was_asked_for)
{
    static const char *const refusals[][2] = {
        {"generate lab", "no generator for lab"},
        {"generate race --size 5x5", "a circuit can be from 12x12 to 512x512"},
        {"generate race --size 40", "such as 60x36"},
        {"generate race --style ralley", "did you mean 'rally'?"},
        {"generate race --style rally --checkpoints 0", "from 1 to 256"},
        {"generate race --checkpoints 200 --size 8x8", "fewer --checkpoints"},
        {"generate chase --checkpoints 2", "do not go with chase"},
        {"generate slide --set goal=ring --size 2x2", "for a 3x3 board only"},
        {"generate race --set lapz=2", "did you mean 'laps'?"},
    };
    for (int i = 0; i < COUNT(refusals); i++) {
        struct run run = program_run(refusals[i][0], "");
        assert_int_equal(run.status, 2);
        assert_contains(run.err, refusals[i][1]);
    }
    assert_int_equal(program_run("generate race --checkpoints 2 --size 9x7 --seed 3 -o a.json", "").status, 0);
    assert_contains(program_run("check a.json --json", "").out, "\"width\": 9, \"height\": 7");
    assert_contains(program_run("generate race --size 20x14 --set laps=3", "").out, "laps = 3");
    assert_contains(program_run("generate slide --set goal=ring", "").out, "par = ");
    assert_contains(program_run("generate race --checkpoints 1 --rally --json", "").out, "{\"map\": [[");
    assert_contains(program_run("generate cheese --json", "").out, "{\"level\": {\"format\": 1, \"mode\": \"cheese\"");
    struct game *game =
        generate("race", (struct generator_options){.style = "circuit", .size = {30, 20}, .checkpoints = 2});
    int checkpoints = 0;
    for (int y = 0; y < game->level->rows.count; y++)
        for (const char *tile = game->level->rows.items[y].tiles; *tile; tile++)
            checkpoints += *tile == '*';
    assert_int_equal(checkpoints, 2);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(circuits_pass_check_and_can_be_finished), scratch_test(rallies_pass_check_and_can_be_finished),
        scratch_test(mazes_pass_check_and_can_be_finished),    scratch_test(pantries_pass_check_and_can_be_finished),
        scratch_test(boards_pass_check_and_can_be_finished),   scratch_test(the_daily_race_goes_by_the_utc_date),
        scratch_test(the_command_writes_what_was_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
