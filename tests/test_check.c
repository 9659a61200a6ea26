/* The warnings of check. */
#include "support/support.h"

#include "level/builtin.h"
#include "workshop/level_check.h"

/* A ring with its top straight and its sides given. */
#define RING(top, second, sides, bottom)                                                                               \
    "####################\n#" top "#\n#" second "#\n#..##############..#\n#" sides "#\n#..##############..#\n#" bottom \
    "#\n#" bottom "#\n####################\n"
#define PLAIN ".................."
#define SIDES "..##############.."
#define GATED "33##############11"
#define BOTTOM "........2........."

/* All of them, as "LINE:COLUMN text" in a map that starts on line 1. */
static const char *warnings_of(const char *map)
{
    static struct text all;
    struct game *game = support_game("race", "", map);
    struct level_check check = level_check_run(game, CHECK_QUICK, NULL);
    text_clear(&all);
    for (int i = 0; i < check.warnings.count; i++)
        text_printf(&all, "%d:%d %s\n", check.warnings.items[i].place.line - 5, check.warnings.items[i].place.column,
                    check.warnings.items[i].text);
    level_check_free(&check);
    game_free(game);
    return text_string(&all);
}

TEST(a_tile_that_had_to_be_guessed_is_warned_of)
{
    struct game *game = support_open("3\n2\nSuG\n...\n");
    struct level_check check = level_check_run(game, CHECK_QUICK, NULL);
    assert_int_equal(check.warnings.count, 1);
    assert_contains(check.warnings.items[0].text, "'u' is not a tile");
    assert_int_equal(check.warnings.items[0].place.line, 3);
    level_check_free(&check);
    game_free(game);
}

TEST(sound_tracks_have_none)
{
    static const char *const maps[] = {
        RING("......>S..........", "......>S..........", SIDES, PLAIN),
        RING(".....S>...........", ".....S>...........", GATED, BOTTOM),
        RING("......FS..........", "......FS..........", GATED, BOTTOM),
        RING("......>S..11......", "......>S...1......", SIDES, PLAIN),
        "S....F\n.....F\n",
        "S..F..\n...F..\n",
        "S....\n.....\n....F\n",
        "S.*\n",
        "S.1......\n..1...F..\n..1..FFF.\n..1...F..\n..1......\n",
        "S......\n...F...\n.......\n",
    };
    for (int i = 0; i < COUNT(maps); i++)
        assert_string_equal(warnings_of(maps[i]), "");
}

TEST(each_mistake_is_named_with_its_place)
{
    static const char *const cases[][2] = {
        {"S.#..F\n...#.F\n", "1:3 a car can pass through the gap"},
        {"S..#.F\n..#..F\n", "1:4 a car can pass through the gap"},
        {RING("......>S...1......", "......>S..........", SIDES, PLAIN), "2:13 a car can slip past gate 1"},
        {RING("......>S...1......", "......>S....1.....", SIDES, PLAIN), "a car can slip past gate 1"},
        {RING("......>S..........", ".......S..........", SIDES, PLAIN), "2:8 a car can slip past the finish"},
        {"S...1...F\n....#...F\n........F\n", "1:5 a car can slip past gate 1"},
        {RING("......FS..........", "......FS..........", SIDES, PLAIN),
         "3:8 this finish can be reached without going round"},
        {RING("......FS..........", "......FS..........", SIDES, BOTTOM), "without going round; add a gate here"},
        {RING(".....S>...........", ".....S>...........", SIDES, PLAIN), "without going round; put the starts"},
        {RING(".....S>...........", ".....S>...........", "11##############..", PLAIN), "without going round"},
        {"S.#.#.F\n...#..F\n", "(the first of 2 such gaps)"},
        {"S#F\n", "it cannot be finished"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        const char *warnings = warnings_of(cases[i][0]);
        assert_contains(warnings, cases[i][1]);
        assert_string_equal(strchr(warnings, '\n'), "\n");
    }
}

TEST(warnings_cost_no_more_for_many_laps_than_for_two)
{
    static const char *const rules[] = {"laps = 2", "laps = 999"};
    int64_t expanded[COUNT(rules)];
    for (int i = 0; i < COUNT(rules); i++) {
        struct game *game =
            support_game("race", rules[i], RING(".....S>...........", ".....S>...........", GATED, BOTTOM));
        struct level_check check = level_check_run(game, CHECK_FOR_WARNINGS, NULL);
        assert_int_equal(check.warnings.count, 0);
        expanded[i] = check.report.expanded;
        level_check_free(&check);
        game_free(game);
    }
    assert_true(expanded[0] > 0);
    assert_int_equal(expanded[1], expanded[0]);
}

TEST(a_wrong_par_is_found_in_every_mode_that_has_one)
{
    static const char *const names[] = {"race/kidney-bean", "race/stone-garden", "cheese/pincer", "slide/textbook"};
    for (int i = 0; i < 2 * COUNT(names); i++) {
        struct game *game = support_built_in(names[i / 2]);
        game->level->par += i % 2 ? 1 : -1;
        struct level_check check = level_check_run(game, CHECK_QUICK, NULL);
        assert_int_equal(check.warnings.count, 1);
        assert_contains(check.warnings.items[0].text, "par is stated as");
        assert_int_equal(check.warnings.items[0].place.line, game->level->par_place.line);
        level_check_free(&check);
        game_free(game);
    }
}

TEST(built_in_levels_have_none)
{
    for (const struct builtin *level = builtin_levels; level->name; level++) {
        struct game *game = support_built_in(level->name);
        struct level_check check = level_check_run(game, CHECK_QUICK, NULL);
        if (check.warnings.count)
            fail_msg("%s: %s", level->name, check.warnings.items[0].text);
        level_check_free(&check);
        game_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tile_that_had_to_be_guessed_is_warned_of),
        cmocka_unit_test(sound_tracks_have_none),
        cmocka_unit_test(each_mistake_is_named_with_its_place),
        cmocka_unit_test(warnings_cost_no_more_for_many_laps_than_for_two),
        cmocka_unit_test(a_wrong_par_is_found_in_every_mode_that_has_one),
        cmocka_unit_test(built_in_levels_have_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
