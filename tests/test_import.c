/* Other people's formats. */
#include "support/program.h"

#include "base/paint.h"
#include "level/formats.h"
#include "modes/race/ghost_car.h"
#include "workshop/level_check.h"

static const struct {
    const char *format, *theirs, *mode, *rules, *ours;
} samples[] = {
    {"bonet", "dim: 3 5\nsx.ig\n.x.\n...xx", "race", "", "S#..F\n.#.\n...##"},
    {"mdplib", "5\n2\nSoPX \nX  G ", "race", "", "S.##.\n#..F."},
    {"mdplib", "5\n1\nS.uxG", "race", "", "S.##F"},
    {"zmdp", "---\n@s*é.f", "race", "", "#S...F"},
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
        {"1,3\nSéF", "test:2:2: 'é' is not a tile of the AI-course format"},
        {"##############\n#abcdefghiéj>#\n",
         "test:2:11: this looks like a ZHAW track, but it has 11 cars and the limit is 9"},
        {"####\n#  >\n", "ZHAW track, but it has no car"},
        {"####\n#a #\n", "ZHAW track, but it has no finish line"},
        {"XXXXXX\nXSOOOX\n", "Karopapier map, but it has no finish"},
        {"XXXXXX\nXSOQFX\n", "test:2:4: 'Q' is not a tile of the Karopapier format"},
        {"%%%%%%\n%P.-.%\n", "test:2:4: '-' is not a tile of the Berkeley format"},
        {"{\"mapcode\": \"SO\\r\\nOQF\"}", "test:1:21: 'Q' is not a tile of the Karopapier format"},
        {"{\"mapcode\": 7}", "test:1:13: \"mapcode\" should be a string"},
        {"UP\nLEFT\n", "this is a move list, not a level"},
        {"##############\n#S..........F#\n##############\n", "no known format"},
        {"%P%.%G", "test:1:4: the player cannot reach this dot"},
        {"#>abcdefghij", "a level is JSON"},
        {"hello", "Bonet, mdp-lib, ZMDP, AI-course, Berkeley Pac-Man, Karopapier or ZHAW"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_contains(support_refusal(cases[i][0]), cases[i][1]);
}

TEST(each_kind_of_guessed_tile_is_noted_once)
{
    struct game *game = support_open("6\n2\nS uPuG\nXéu.oX");
    struct level *copy = level_copy(game->level);
    assert_int_equal(copy->guesses.count, 2);
    assert_string_equal(copy->guesses.items[0].text, "'u' is not a tile of the mdp-lib format, so it was read as wall");
    assert_int_equal(copy->guesses.items[1].place.line, 4);
    assert_int_equal(copy->guesses.items[1].place.column, 2);
    level_free(copy);
    game_free(game);
}

TEST(a_berkeley_layout_with_no_dot_is_a_chase)
{
    struct error error;
    struct level *level = level_parse("test", "%%%%\n%P %\n%%%%", &error);
    assert_string_equal(level->mode, "chase");
    level_free(level);
}

TEST(karopapier_json_gives_its_map_name_and_author)
{
    struct game *found =
        support_open("{\"id\": 1, \"name\": \"Hook\", \"author\": \"Ann\", \"mapcode\": \"SO1\\r\\nXXF\"}");
    struct game *wanted = support_open("[level]\ntitle = Hook\nauthor = Ann\n[rules]\norder = any\n[map]\nS.1\n##F");
    assert_string_equal(found->level->source_format, "karo");
    assert_null(level_difference(found->level, wanted->level));
    game_free(found);
    game_free(wanted);
}

TEST(only_a_karopapier_circuit_with_no_gate_gets_a_one_way_finish)
{
    static const char *const cases[][2] = {
        {"OFSOO\nOXXXO\nOOOOO", ".>S.."},
        {"OSOOFO\nOXXXXO\nOOOOOO", ".S..<."},
        {"FXO\nSXO\nOOO", "F#."},                          /* a dead end */
        {"OFFFFFSO\nOXXXXXXO\nOOOOOOOO", ".>>>>>S."},      /* a thick line */
        {"OSOOOFO\nOXXXXXO\nOOOOOOO", ".S...F."},          /* the start is too far away */
        {"OFSOO\nOXXX1\nOOOOO", ".FS.."},                  /* a gate sets the way */
        {"OSOFO", ".S.F."},                                /* a sprint */
        {"OOFOO\nSOFOO\nOOOOO", "..F.."},                  /* a sprint in the open */
        {"SOFOOOO\nOOOOOOO\nOOOOOXO\nOOOOOOO", "S.F...."}, /* a sprint with a pillar in sight */
        {"FOOO\nXXXO\nSOOO", "F..."},                      /* a hairpin */
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct game *game = support_open(cases[i][0]);
        assert_string_equal(game->level->rows.items[0].tiles, cases[i][1]);
        assert_int_equal(game->level->guesses.count, 0);
        game_free(game);
    }
}

/* Opens a ring of road round an island, with the finish and the starts across its top side. Checks that the best run
 * goes along the bottom side too. Returns whether gates had to be added. */
static bool assert_ring_is_driven_round(int road, int finish_x, int start_x)
{
    struct vec size = {2 * road + 7, 2 * road + 3};
    struct grid ring = paint_new(size, 'X');
    paint_frame(&ring, vec(0, 0), vec(size.x - 1, size.y - 1), road, 'O');
    paint_box(&ring, vec(finish_x, 0), vec(finish_x, road - 1), 'F');
    paint_box(&ring, vec(start_x, 0), vec(start_x, road - 1), 'S');
    struct text text = {0};
    for (int y = 0; y < size.y; y++)
        text_printf(&text, "%.*s\n", size.x, &ring.tiles[grid_index(&ring, vec(0, y))]);
    struct game *game = support_open(text_string(&text));
    struct level_check check = level_check_run(game, CHECK_THOROUGH, NULL);
    bool reaches_bottom = false, has_added_gates = game->level->guesses.count > 0;
    for (int i = 0; i < check.best_path.count; i++)
        reaches_bottom |= check.best_path.items[i].y >= size.y - road;
    if (!reaches_bottom)
        fail_msg("the best run does not go round\n%s", text_string(&text));
    level_check_free(&check);
    game_free(game);
    text_free(&text);
    free(ring.tiles);
    return has_added_gates;
}

TEST(a_karopapier_circuit_is_driven_round_wherever_its_finish_is)
{
    for (int road = 1; road <= 3; road++)
        for (int finish_x = 0, width = 2 * road + 7; finish_x < width; finish_x++)
            for (int start_x = int_max(0, finish_x - 3); start_x <= int_min(width - 1, finish_x + 3); start_x++) {
                bool is_on_corner = finish_x < road || finish_x >= width - road;
                if (start_x != finish_x)
                    assert_int_equal(assert_ring_is_driven_round(road, finish_x, start_x), is_on_corner);
            }
}

TEST(a_karopapier_finish_with_a_gap_gets_gates_and_a_warning)
{
    static const char *const tracks[] = {
        "OOFOOO\nOOOOSO\nOXXXXO\nOOOOOO",                   /* a line that does not span the road */
        "OOFSOOOO\nOOOFSOOO\nOOOOFSOO\nOXXXXXXO\nOOOOOOOO", /* a slanting line */
    };
    for (int i = 0; i < COUNT(tracks); i++) {
        struct game *game = support_open(tracks[i]);
        assert_int_equal(game->level->rows.items[0].tiles[2], '>');
        assert_contains(array_last(&game->level->rows).tiles, "1");
        assert_contains(program_run("check -", tracks[i]).err,
                        ":1:3: warning: a car could turn back round this finish");
        game_free(game);
    }
}

TEST(move_lists_are_read_wherever_a_solution_is)
{
    support_write("track", "######\n#a####\n### >#\n#b  ##\n######\n");
    support_write("moves", "NONE\r\n right \r\n\r\nUP_RIGHT\r\n");
    assert_contains(program_run("verify moves --level track", "").out, "valid; finished in 3 moves");
    assert_contains(program_run("verify moves", "").err, "name its level with --level");
    assert_int_equal(program_run("convert moves --level track -o run.svg", "").status, 0);
    assert_contains(program_run("verify - --level track", "RIGHT\n\nDOWN").err, ":3:1: move 2: the car crashes");
    assert_contains(program_run("convert - --level track -o run.svg", "RIHGT\nUP").err, ":1:1: unknown move 'RIHGT'");
    char *far_apart = text_format("NONE\nUP%50sDOWN\n", "");
    assert_contains(program_run("verify - --level track", far_apart).err, ":2:1: unknown move");
    free(far_apart);
    struct error error;
    struct game *game = support_open("######\n#a####\n### >#\n#b  ##\n######\n");
    struct game *ghost = ghost_car_open(game, "moves", &error);
    assert_non_null(ghost);
    assert_int_equal(ghost->setup.seats[0].start, 1);
    game_free(ghost);
    game_free(game);
}

TEST(a_solution_is_told_when_it_crosses_the_finish_the_wrong_way)
{
    support_write("track", " >a \n ## \n    ");
    assert_contains(program_run("verify - --level track", "LEFT").err,
                    "crosses the finish line the wrong way at column 2");
}

TEST(numbers_may_stand_in_quotes)
{
    support_write("rally", "{\"map\": [[\"5\", \"4\"]]}");
    assert_contains(program_run("verify - --level rally", "{\"start\": \"0\", \"solution\": [[\"1\", \"0\"]]}").out,
                    "finished in 1");
    assert_contains(program_run("verify - --level rally", "{\"start\": \"1\", \"solution\": []}").err,
                    "the level has 1 start");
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
        scratch_test(each_kind_of_guessed_tile_is_noted_once),
        scratch_test(a_berkeley_layout_with_no_dot_is_a_chase),
        scratch_test(karopapier_json_gives_its_map_name_and_author),
        scratch_test(only_a_karopapier_circuit_with_no_gate_gets_a_one_way_finish),
        scratch_test(a_karopapier_circuit_is_driven_round_wherever_its_finish_is),
        scratch_test(a_karopapier_finish_with_a_gap_gets_gates_and_a_warning),
        scratch_test(move_lists_are_read_wherever_a_solution_is),
        scratch_test(a_solution_is_told_when_it_crosses_the_finish_the_wrong_way),
        scratch_test(numbers_may_stand_in_quotes),
        scratch_test(they_open_wherever_a_level_does),
        scratch_test(lines_of_spaces_are_road_only_where_a_car_could_get_to_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
