/* Other people's formats. */
#include "support/program.h"

#include "level/formats.h"

static const struct {
    const char *format, *theirs, *mode, *rules, *ours;
} samples[] = {
    {"bonet", "dim: 3 5\nsx..g\n.x.\n...xx", "race", "", "S#..F\n.#.\n...##"},
    {"mdplib", "5\n2\nSoPX \nX  G ", "race", "", "S..#.\n#..F."},
    {"zmdp", "# a comment\ndiscount 1.0\n\nmaxCost 9\n---\n@s  \n@@ f", "race", "", "#S..\n##.F"},
    {"course", "2,4\nS..#\n#.FF", "race", "max_speed = 5", "S..#\n#.FF"},
    {"zhaw", "#####\n#§ ^  \n#a#<#", "race", "", "#####\n#S.^..\n#S#<#"},
    {"karo", "XSO1.2\nYZWLNVGTPF", "race", "order = any", "#S.1.2\n#########F"},
    {"berkeley", "%%%%%%\n%P.oG%\n%3 . %\n%%%%%%", "chase", "", "######\n#P.oG#\n#G . #\n######"},
    {"berkeley", "%%%%%\n%P .%\n%%%%%", "cheese", "neighbours = 4", "#####\n#M.*#\n#####"},
    {"berkeley", "%%%%%\n%P..%\n%%%%%", "chase", "", "#####\n#P..#\n#####"},
};

TEST(each_format_is_recognised_and_read)
{
    for (int i = 0; i < COUNT(samples); i++) {
        struct game *wanted = support_game(samples[i].mode, samples[i].rules, samples[i].ours);
        char *padded = text_format("\n\n%s\n\n", samples[i].theirs);
        for (int form = 0; form < 2; form++) {
            const char *text = form ? padded : samples[i].theirs;
            struct game *found = support_open(text);
            assert_string_equal(format_recognise(text)->name, samples[i].format);
            assert_null(level_difference(found->level, wanted->level));
            game_free(found);
        }
        free(padded);
        game_free(wanted);
    }
}

TEST(spaces_past_a_stated_width_are_not_road)
{
    struct game *game = support_open("3 \n1 \nS G   \n  \n");
    assert_int_equal(game->level->rows.count, 1);
    assert_string_equal(game->level->rows.items[0].tiles, "S.F");
    game_free(game);
}

TEST(lines_of_spaces_are_road_only_where_a_car_could_get_to_them)
{
    struct game *shut = support_open("  \n####\n#a >\n####\n \n"), *open = support_open("  \n#a >\n####");
    assert_int_equal(shut->level->rows.count, 3);
    assert_string_equal(open->level->rows.items[0].tiles, "..");
    game_free(shut);
    game_free(open);
}

TEST(errors_stay_with_the_format_that_matched)
{
    static const char *const cases[][2] = {
        {"dim: 2 3\ns.g\n", "test:1:1: the header gives 2 rows, but the map has 1"},
        {"dim: 1 3\ns.g\n...", "test:3:1: the map goes on here"},
        {"dim: 1 3\ns.g.", "test:2:4: the row is too long; the header gives 3 columns"},
        {"dim: 1 3\ns#>", "test:2:2: '#' is not a tile of the Bonet format"},
        {"dim: 1 99999999999\nsg", "from 1 to 512"},
        {"\n2\n0\n", "test:2:1: the header should give"},
        {"1,3\nS\tF", "test:2:2: a tab in the map"},
        {"a 1\n---\n@s é", "test:3:4: 'é' is not a tile of the ZMDP format"},
        {"%P%.%G", "test:1:4: the player cannot reach this dot"},
        {"#>abcdefghij", "a level is JSON"},
        {"hello", "Bonet, mdp-lib, ZMDP, AI-course, Berkeley Pac-Man, Karopapier or ZHAW"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_contains(support_refusal(cases[i][0]), cases[i][1]);
}

TEST(they_open_wherever_a_level_does)
{
    support_write("track", "2,4\r\nS..#\r\n#.FF");
    assert_contains(program_run("solve track -o run.json", "").out, "2 moves, proved");
    assert_int_equal(program_run("verify run.json --level track", "").status, 0);
    assert_int_equal(program_run("simulate track --record r.json", "").status, 0);
    assert_int_equal(program_run("verify r.json", "").status, 0);
    assert_contains(program_run("check - --format zhaw", "a >").out, "a valid race level in the zhaw format");
    assert_contains(program_run("check track --format bonet", "").err, "track:1:1: the Bonet format starts with");
    assert_contains(program_run("check track --format bonnet", "").err, "did you mean 'bonet'?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_format_is_recognised_and_read),
        scratch_test(spaces_past_a_stated_width_are_not_road),
        scratch_test(errors_stay_with_the_format_that_matched),
        scratch_test(they_open_wherever_a_level_does),
        scratch_test(lines_of_spaces_are_road_only_where_a_car_could_get_to_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
