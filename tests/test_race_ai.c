/* The AI drivers: their strength, their variety, and that they get home. */
#include "support/support.h"

#include "engine/match.h"
#include "level/builtin.h"
#include "modes/race/rules/rules.h"

enum { SEEDS = 10, LIMIT = 20000 };

static bool is_race(const struct builtin *level)
{
    return strncmp(level->name, "race/", 5) == 0;
}

TEST(alone_on_the_circuits_each_is_in_its_band)
{
    static const struct {
        const char *name;
        double low, high;
    } bands[] = {{"perfect", 0, 0}, {"pro", 3, 12}, {"club", 12, 28}, {"rookie", 30, 60}};
    for (int i = 0; i < COUNT(bands); i++) {
        double over = 0;
        int races = 0;
        for (const struct builtin *level = builtin_levels; level->name; level++) {
            struct game *game = is_race(level) ? support_built_in(level->name) : NULL;
            const struct track *track = game ? game->world : NULL;
            for (int seed = 0; track && track->gate_count && !strstr(level->name, "lesson") && seed < SEEDS;
                 seed++, races++) {
                support_simulate(game, bands[i].name, (uint64_t)seed, LIMIT);
                assert_true(game_outcome(game).has_reached_goal);
                over += 100.0 * (game_outcome(game).length - game->level->par) / game->level->par;
            }
            game_free(game);
        }
        print_message("%s: %.1f%% over par in %d races\n", bands[i].name, over / races, races);
        assert_true(over / races >= bands[i].low && over / races <= bands[i].high);
    }
}

TEST(no_driver_crawls_along_the_wall_of_a_straight)
{
    static const char *const timid[] = {"rookie", "club", "crayon", "chalk", "highlighter"};
    struct game *game = support_game("race", "",
                                     "##############################\n"
                                     "#S..........................F#\n"
                                     "#...........................F#\n"
                                     "##############################\n");
    for (int i = 0; i < COUNT(timid); i++)
        for (int seed = 0; seed < SEEDS; seed++) {
            support_simulate(game, timid[i], (uint64_t)seed, LIMIT);
            assert_between(game_outcome(game).length, 7, 15); /* at speed 1 it would take 27 */
        }
    game_free(game);
}

TEST(a_full_field_finishes_every_level_even_with_collisions)
{
    for (const struct builtin *entry = builtin_levels; entry->name; entry++) {
        if (!is_race(entry))
            continue;
        struct error error;
        struct game *game = support_built_in(entry->name);
        struct level *level = level_copy(game->level);
        game_free(game);
        level_set_rule(level, "collisions", "on");
        game = game_new(level, &error);
        support_simulate(game, "rookie,club,pro,perfect,perfect,pro,club,rookie", 1, LIMIT);
        for (int seat = 0; seat < MAX_SEATS; seat++)
            assert_true(standings_final_place(game->state, seat) > 0);
        game_free(game);
    }
}

TEST(each_varies_with_the_seed)
{
    for (const struct ai_info *ai = all_modes[0]->agent->players; ai->name; ai++) {
        struct game *game = support_built_in("race/kidney-bean");
        uint64_t lines[3];
        for (int seed = 0; seed < COUNT(lines); seed++) {
            support_simulate(game, ai->name, (uint64_t)seed, LIMIT);
            lines[seed] = rng_hash_bytes(game->log.items, (size_t)game->log.count * sizeof *game->log.items);
        }
        assert_true(lines[0] != lines[1] || lines[1] != lines[2]);
        game_free(game);
    }
}

TEST(each_recovers_from_a_crash)
{
    for (const struct ai_info *ai = all_modes[0]->agent->players; ai->name; ai++) {
        struct game *game = support_built_in("race/ice-lake");
        struct setup setup = {0};
        struct error error;
        setup_add(&setup, ai->name);
        game_begin(game, &setup);
        while (!((const struct race *)game->state)->racers[0].crash_count)
            support_play(game, "1,0");
        struct match match;
        match_open_blocking(&match, game, NULL);
        while (!game_is_over(game))
            assert_int_equal(match_step_blocking(&match, &error), MATCH_MOVED);
        assert_true(game_outcome(game).has_reached_goal);
        match_close(&match);
        game_free(game);
    }
}

TEST(each_takes_a_run_up_where_one_is_needed)
{
    for (const struct ai_info *ai = all_modes[0]->agent->players; ai->name; ai++) {
        struct game *game = support_game("race", "", "............Soooo.......*..\n");
        support_simulate(game, ai->name, 0, LIMIT);
        assert_true(game_outcome(game).has_reached_goal);
        game_free(game);
    }
}

/* A road of one or two lanes, with a dead end one cell wide at its end or to its side, and a target at the bottom. */
static struct game *dead_end(struct rng *rng)
{
    struct text map = {0};
    int depth = rng_between(rng, 3, 12), lanes = rng_below(rng, 3);
    char target = rng_below(rng, 2) ? '1' : '*';
    if (!lanes)
        text_printf(&map, "F.S%.*s%c\n", depth, "............", target);
    for (int y = 0; y < lanes; y++)
        text_add(&map, "SSSS.....F\n");
    for (int y = 1; lanes && y <= depth; y++)
        text_printf(&map, "####%c#####\n", y == depth ? target : '.');
    struct game *game = support_game("race", rng_below(rng, 3) ? "" : "acceleration = 2\n", map.bytes);
    text_free(&map);
    return game;
}

TEST(cars_give_way_in_a_dead_end_until_all_have_finished)
{
    static const char *const fields[] = {"pro,pro", "rookie,club,pro,perfect", "perfect,perfect,perfect,perfect",
                                         "rookie,pro:blocker,club,pro:late-braker,perfect,rookie,pro,club"};
    struct rng rng = {5};
    for (int seed = 0; seed < 200; seed++) {
        struct game *game = dead_end(&rng);
        support_simulate(game, fields[seed % COUNT(fields)], (uint64_t)seed, LIMIT);
        for (int seat = 0; seat < game->setup.seat_count; seat++) {
            assert_true(game_seat_result(game, seat).place > 0);
            assert_between(game_seat_result(game, seat).length, 1, 50 * game->setup.seat_count);
        }
        game_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cars_give_way_in_a_dead_end_until_all_have_finished),
        cmocka_unit_test(alone_on_the_circuits_each_is_in_its_band),
        cmocka_unit_test(no_driver_crawls_along_the_wall_of_a_straight),
        cmocka_unit_test(a_full_field_finishes_every_level_even_with_collisions),
        cmocka_unit_test(each_varies_with_the_seed),
        cmocka_unit_test(each_recovers_from_a_crash),
        cmocka_unit_test(each_takes_a_run_up_where_one_is_needed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
