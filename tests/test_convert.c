/* Writing levels: round trips, rewriting a file in place, and pictures. */
#include "support/program.h"

#include "base/paint.h"
#include "level/builtin.h"
#include "level/formats.h"
#include "workshop/export.h"

static void put_random_prose(struct level *level, const char *key, struct rng *rng)
{
    static const char *const pieces[] = {"a",  "é", " ",     "#",   ";",   "\"", "'",
                                         "\\", "=", "[map]", "%41", "<&>", "//", "語"};
    struct text text = {0};
    for (int i = rng_below(rng, 7); i > 0; i--)
        text_add(&text, pieces[rng_below(rng, COUNT(pieces))]);
    level_set_heading(level, key, text_string(&text));
    text_free(&text);
}

static struct level *random_race(struct rng *rng, bool rally)
{
    const char *tiles = rally ? "..o~=*" : "..# o~=*SF123<>^v";
    struct level *level = level_new("test");
    int width = rng_between(rng, 2, 9);
    struct grid grid = paint_new(vec(width, rng_between(rng, 1, 6)), '.');
    for (int i = 0; i < grid_cell_count(&grid); i++)
        grid.tiles[i] = tiles[rng_below(rng, (int)strlen(tiles))];
    int start = rng_below(rng, grid_cell_count(&grid));
    grid.tiles[start] = 'S';
    grid.tiles[(start + 1) % grid_cell_count(&grid)] = '*';
    level_set_grid(level, &grid);
    free(grid.tiles);
    level_set_rule(level, "acceleration", rally || rng_below(rng, 2) ? "2" : "1.0");
    level_set_rule(level, "collisions", rally ? "off" : "Yes");
    if (!rally) {
        for (const char *const *key = (const char *const[]){"title", "author", "hint", "cup", NULL}; *key; key++)
            put_random_prose(level, *key, rng);
        level->par = rng_below(rng, 3);
        level->is_lesson = rng_below(rng, 2);
    }
    level_finish_reading(level);
    return level;
}

/* False if the format refuses it, which INI may only for text that needs quotes and has both kinds. */
static bool round_trips(const struct level *level, const struct level_format *format, const char *old_text)
{
    struct error error;
    char *text = level_to_file_text(level, format, old_text, &error);
    if (!text) {
        assert_ptr_equal(format, &ini_format);
        assert_contains(error.text, "would not read back");
        return false;
    }
    struct level *again = level_parse("test", text, &error);
    assert_ptr_equal(format_recognise(text), format);
    /* level_to_file_text has asked level_difference already, so the fields are compared without it. */
    assert_string_equal(again->title, level->title);
    assert_string_equal(again->author, level->author);
    assert_string_equal(again->hint, level->hint);
    assert_string_equal(again->cup, level->cup);
    assert_int_equal(again->par, level->par);
    assert_int_equal(again->is_lesson, level->is_lesson);
    assert_int_equal(again->rows.count, level->rows.count);
    for (int y = 0; y < level->rows.count; y++)
        assert_string_equal(again->rows.items[y].tiles, level->rows.items[y].tiles);
    assert_null(level_difference(level, again));
    level_free(again);
    free(text);
    return true;
}

TEST(random_levels_go_round_and_come_back_the_same)
{
    enum { LEVELS = 500 };
    struct rng rng = {1};
    struct error error;
    int refused = 0;
    for (int i = 0; i < LEVELS; i++) {
        struct level *level = random_race(&rng, false), *other = random_race(&rng, i % 2);
        for (int json = 0; json < 2; json++) {
            const struct level_format *format = json ? &json_format : &ini_format;
            char *old_text = level_to_file_text(other, format, NULL, &error);
            refused += !round_trips(level, format, NULL) + !round_trips(level, format, old_text);
            free(old_text);
        }
        level_free(level);
        level_free(other);
    }
    assert_in_range(refused, 0, LEVELS / 100);
}

TEST(random_rallies_go_round_through_rally_json)
{
    struct rng rng = {2};
    struct error error;
    for (int i = 0; i < 200; i++) {
        struct game *game = game_new(random_race(&rng, true), &error);
        char *text = export_rally(game, &error);
        struct game *again = support_open(text);
        struct level *other = random_race(&rng, i % 2);
        assert_null(level_difference(game->level, again->level));
        assert_true(round_trips(other, &json_format, text));
        level_free(other);
        game_free(again);
        game_free(game);
        free(text);
    }
}

TEST(every_built_in_level_goes_round_and_is_rewritten_as_it_was)
{
    for (const struct builtin *built_in = builtin_levels; built_in->name; built_in++) {
        struct error error;
        struct game *game = support_built_in(built_in->name);
        char *text = level_to_file_text(game->level, &ini_format, built_in->text, &error);
        assert_string_equal(text, built_in->text);
        assert_true(round_trips(game->level, &ini_format, NULL) && round_trips(game->level, &json_format, NULL));
        free(text);
        game_free(game);
    }
}

TEST(rewriting_keeps_comments_and_layout)
{
    static const char *const cases[][2] = {
        {"; top\n[Level] ; here\nTitle: 'Old'  ; quoted\npar = 9\n\n[rules]\n# why\nLAPS = 1,0 ; "
         "one\nsurfaces=no\n[map] ; rows\nS1F\n...\n",
         "; top\n[Level] ; here\nTitle: \"New\"  ; quoted\n\n[rules]\n# why\nLAPS = 2 ; one\nsurfaces=no\norder = "
         "any\n[map] ; rows\nS1F\n..o\n"},
        {"// top\n{\"Level\": {\"title\": \"Old\" /* é */, \"par\": 9}, \"rules\": {\"LAPS\": 1.0,},\n \"map\": "
         "[\"S1F\", // one\n \"...\"]}",
         "// top\n{\"Level\": {\"title\": \"New\" /* é */, \"par\": null}, \"rules\": {\n    \"order\": "
         "\"any\",\"LAPS\": 2,},\n \"map\": [\"S1F\", // one\n \"..o\"]}"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct error error;
        struct level *level = level_parse("test", cases[i][0], &error);
        level_set_heading(level, "title", "New");
        level_set_heading(level, "par", "0");
        level_set_rule(level, "laps", "2");
        level_set_rule(level, "order", "any");
        level->rows.items[1].tiles[2] = 'o';
        char *text = level_to_file_text(level, format_recognise(cases[i][0]), cases[i][0], &error);
        assert_string_equal(text, cases[i][1]);
        free(text);
        level_free(level);
    }
}

TEST(what_the_target_cannot_hold_is_refused_with_the_reason)
{
    static const char *const cases[][3] = {
        {"convert - -o x.json --rally", "[map]\nS#*", "-:2:2: rally JSON cannot hold this tile"},
        {"convert - -o x.json --rally", "[map]\nS.*\n.", "rows of different lengths"},
        {"convert - -o x.json --rally", "[map]\nSS*", "-:2:2: rally JSON cannot hold a second start"},
        {"convert - -o x.json --rally", "[map]\nS.*", "add --set acceleration=2 --set collisions=off"},
        {"convert cheese/classic -o x.json --rally", "", "cannot hold a cheese level"},
        {"convert - -o x.ini", "{\"level\": {\"title\": \" ';\\\";\"}, \"map\": [\"SF\"]}",
         "title would not read back"},
        {"convert school/mill -o x.svg --animate", "", "school/mill: there are no moves here"},
        {"convert race/first-lap -o x.cast", "", "simulate LEVEL --record FILE"},
        {"convert replays/showcase -o x.json --animate", "", "name a .svg file"},
        {"convert replays/showcase -o x.cast --rally", "", "name a .json file"},
        {"convert - -o x.png", "", ".ini, .json, .svg or .cast"},
        {"convert -", "", "-o FILE"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct run run = program_run(cases[i][0], cases[i][1]);
        assert_int_equal(run.status, 2);
        assert_contains(run.err, cases[i][2]);
    }
    assert_false(file_exists("x.json") || file_exists("x.ini") || file_exists("x.svg") || file_exists("x.cast"));
}

static int count_in(const char *text, const char *part)
{
    int count = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part))
        count++;
    return count;
}

TEST(pictures_show_each_run_and_keep_titles_as_text)
{
    support_write("t.ini", "[level]\ntitle = </title><script>&\xef\xbf\xbf\nauthor = ]]><b>\n[map]\nS..F\n");
    assert_int_equal(program_run("convert t.ini -o t.svg", "").status, 0);
    assert_int_equal(count_in(support_read("t.svg"), "&lt;/title&gt;&lt;script&gt;&amp;?<"), 2);
    assert_int_equal(count_in(support_read("t.svg"), "<script") + count_in(support_read("t.svg"), "<b>"), 0);
    assert_int_equal(count_in(support_read("t.svg"), "<polyline"), 0);
    assert_int_equal(program_run("convert - --level t.ini -o t.svg", "{\"solution\": [[1, 0], [1, 0]]}").status, 0);
    assert_contains(support_read("t.svg"), "points=\"0,0 1,0 3,0\"");
    assert_int_equal(program_run("convert - --level t.ini -o t.svg", "{\"solution\": [[1, 0]]}").status, 1);
    program_run("simulate race/first-lap --ai perfect,perfect --set collisions=off --record r.json", "");
    assert_int_equal(program_run("convert r.json -o r.svg", "").status, 0);
    assert_int_equal(count_in(support_read("r.svg"), "<polyline"), 2);
    assert_contains(program_run("convert r.json -o -", "").out, "collisions = off");
    for (const char *const *line =
             (const char *const[]){"convert chase/arena -o t.svg", "convert cheese/feint -o t.svg",
                                   "convert slide/five -o t.svg", NULL};
         *line; line++) {
        assert_int_equal(program_run(*line, "").status, 0);
        assert_contains(support_read("t.svg"), "</svg>");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(random_levels_go_round_and_come_back_the_same),
        scratch_test(random_rallies_go_round_through_rally_json),
        scratch_test(every_built_in_level_goes_round_and_is_rewritten_as_it_was),
        scratch_test(rewriting_keeps_comments_and_layout),
        scratch_test(what_the_target_cannot_hold_is_refused_with_the_reason),
        scratch_test(pictures_show_each_run_and_keep_titles_as_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
