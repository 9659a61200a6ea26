/* Reading levels: the formats, files as people save them, and errors with a place. */
#include "support/support.h"

#include "base/encoding.h"
#include "base/utf8.h"
#include "base/word.h"
#include "level/formats.h"

static char *canonical_json(const char *text)
{
    struct error error;
    struct level *level = level_parse("test", text, &error);
    if (!level)
        fail_msg("%s", error.text);
    struct game *game = game_new(level, &error);
    assert_non_null(game);
    json_t *json = level_to_json(game->level, rules_to_json(game->mode->rules->table, game->level));
    char *form = json_dumps(json, JSON_SORT_KEYS);
    json_decref(json);
    game_free(game);
    return form;
}

static void assert_same_level(const char *a, const char *b)
{
    char *first = canonical_json(a), *second = canonical_json(b);
    assert_string_equal(first, second);
    free(first);
    free(second);
}

TEST(every_spelling_gives_the_same_level)
{
    static const char *const spellings[] = {
        "[LEVEL] ; heading\nMode: RACE\ntitle = \"Café #1; 50%\" ; quoted\n[Rules]\nLaps = 2.0 # two\ncollisions=No\n"
        "[Map]\n\n\nS.1  \n .F\n\n",
        "; a comment\n[rules]\n\tlaps\t=\t2,0\ncollisions = 'false'\n[level]\ntitle=Café #1; 50%   \n[map]\nS.1\n .F",
        "// a comment\n{\"Level\": {\"title\": \"Café #1; 50%\",}, /* more */ \"rules\": {\"LAPS\": 2.0, "
        "\"collisions\": false}, \"map\": [\"\", \"S.1 \", \" .F\",],}",
    };
    for (int i = 0; i < COUNT(spellings); i++)
        assert_same_level(spellings[i],
                          "[level]\ntitle = Café #1; 50%\n[rules]\nlaps = 2\ncollisions = off\n[map]\nS.1\n .F\n");
}

TEST(awkward_titles_come_through_whole)
{
    static const char *const titles[] = {"ends with \\", "a \"b\" c", "it's", "[x] = y", "%41", "\"a\" and \"b\" too"};
    for (int i = 0; i < COUNT(titles); i++) {
        struct error error;
        char *text = text_format("[level]\ntitle = %s\nauthor = next\n[map]\nSF\n", titles[i]);
        struct level *level = level_parse("test", text, &error);
        assert_string_equal(level->title, titles[i]);
        assert_string_equal(level->author, "next");
        level_free(level);
        free(text);
    }
}

TEST(quotes_comments_and_backslashes_mean_the_same_with_any_iniparser)
{
    static const char *const cases[][2] = {
        {"\" a\\\\b \" ; c", " a\\\\b "},
        {"'a\\' # c", "a\\"},
        {"\"a\" ; ends with \\", "a"},
        {"\"\" ; c", ""},
        {"'it's \"#1\"'", "it's \"#1\""},
        {"\"Fast\" and \"Furious\"", "\"Fast\" and \"Furious\""},
        {"'A', 'B'", "'A', 'B'"},
        {"\"\"Fast\" and \"Furious\"\"", "\"Fast\" and \"Furious\""},
        {"\"a \"b\" c\"", "a \"b\" c"},
        {"'it's Ann's'", "it's Ann's"},
        {"\"open", "\"open"},
        {"'", "'"},
        {"; all of it", "; all of it"},
        {"", ""},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct error error;
        char *text = text_format("[level]\nhint = %s\npar = 7 ; %2000s\\\nauthor = next\n", cases[i][0], "");
        struct level *level = level_parse("test", text, &error);
        assert_string_equal(level->hint, cases[i][1]);
        assert_int_equal(level->par, 7);
        assert_string_equal(level->author, "next");
        level_free(level);
        free(text);
    }
}

TEST(levels_load_when_tmpdir_is_unusable)
{
    setenv("TMPDIR", "/dev/null/missing", 1);
    assert_contains(support_refusal("[rules]\nlaps = many\n[map]\nSF"), "laps is 'many'");
    unsetenv("TMPDIR");
}

TEST(every_kind_of_line_end_ends_one_line)
{
    static const char *const ends[] = {"\n", "\r", "\r\n", "\r\r\n", "\r\r\r\n", "\n\r"};
    for (int i = 0; i < COUNT(ends); i++) {
        struct error error;
        char *bytes = text_format("a%sb%s%sc", ends[i], ends[i], ends[i]);
        char *text = encoding_decode("test", bytes, strlen(bytes), MIB, &error);
        assert_string_equal(text, "a\nb\n\nc");
        free(text);
        free(bytes);
    }
}

TEST(a_double_spaced_map_is_noted)
{
    struct error error;
    struct level *level = level_parse("test", "[map]\n\nS.\n\n..\n\n.F\n\n", &error);
    assert_int_equal(level->guesses.count, 1);
    assert_contains(level->guesses.items[0].text, "every other line");
    level_free(level);
}

TEST(a_long_path_gives_way_to_the_cause)
{
    struct text path = {0};
    char *cause = text_format("%600s.", "the cause");
    for (int i = 0; i < 1000; i++) {
        struct error error;
        text_add(&path, i % 2 ? "é" : "🏁/");
        error_write(&error, text_string(&path), (struct place){3, 4}, "%s", cause);
        assert_string_equal(error_cause(&error), cause);
        assert_contains(error.text, ":3:4: ");
        assert_null(strchr(error.text, '?'));
    }
    text_free(&path);
    free(cause);
}

TEST(a_nul_in_json_is_named_in_plain_words)
{
    assert_contains(support_refusal("{\"map\": [\"S\\u0000F\"]}"), "a NUL character, which text cannot contain");
    assert_contains(support_refusal("{\"m\\u0000ap\": []}"), "a NUL character, which text cannot contain");
}

TEST(stray_bytes_and_surrogates_are_decoded)
{
    static const struct {
        const char *bytes;
        size_t count;
        const char *text;
    } files[] = {
        {"\xc3\xa9\xe9\x80\xc3\xa9\xc3", 7, "éé€éÃ"},
        {"\x81\x8d\x8f\x90\x9d\x9f\xa0\x1a", 8, "?????Ÿ "},
        {"\0[\xd8\x3c\xdf\xc1", 6, "[🏁"},
        {"[\0\xc1\xdf]\0\x3c\xd8", 8, "[\uFFFD]\uFFFD"},
    };
    for (int i = 0; i < COUNT(files); i++) {
        struct error error;
        char *text = encoding_decode("test", files[i].bytes, files[i].count, MIB, &error);
        utf8_sanitize(text); /* Some iconvs give control characters for the five bytes that Windows-1252 lacks. */
        assert_string_equal(text, files[i].text);
        free(text);
    }
}

TEST(rally_json_is_a_race_with_its_own_rules)
{
    assert_same_level("{\"map\": [[1, 0, 2], [3, 4.0, 0]]}",
                      "[rules]\nacceleration = 2\ncollisions = off\n[map]\noS~\n=*.\n");
    assert_same_level("{\"map\": [[0, 5, 4]]}", "[rules]\nacceleration = 2\ncollisions = off\n[map]\n.S*\n");
}

TEST(a_key_in_two_letter_cases_is_ambiguous_and_a_no_break_space_is_a_space)
{
    struct error error;
    assert_contains(support_refusal("{\"map\": [\"SF\"], \"MAP\": [\"FS\"]}"), "given twice");
    char *text = encoding_decode("test", "a\xc2\xa0=", 4, MIB, &error);
    assert_string_equal(text, "a =");
    free(text);
}

TEST(encodings_are_recognised)
{
#define BYTES(literal)               \
    {                                \
        literal, sizeof(literal) - 1 \
    }
    static const struct {
        const char *bytes;
        size_t count;
    } files[] = {
        BYTES("\xef\xbb\xbf[\xc3\xa9\r\n]"), BYTES("[\xe9\r]"),         BYTES("\xff\xfe[\0\xe9\0\r\0\n\0]\0"),
        BYTES("\xfe\xff\0[\0\xe9\0\n\0]"),   BYTES("[\0\xe9\0\n\0]\0"),
    };
    struct error error;
    for (int i = 0; i < COUNT(files); i++) {
        char *text = encoding_decode("test", files[i].bytes, files[i].count, MIB, &error);
        assert_string_equal(text, "[é\n]");
        free(text);
    }
    assert_null(encoding_decode("test", "ab\ncd\0e", 7, MIB, &error));
    assert_contains(error.text, "test:2:3: this is binary data");
    assert_null(encoding_decode("test", "\xff\xfe[\0]", 5, MIB, &error));
    assert_contains(error.text, "test: this UTF-16 text ends in half a character");
    /* These four bytes are five in UTF-8, and the limit counts those. */
    assert_null(encoding_decode("test", "\xe9xyz", 4, 4, &error));
    assert_contains(error.text, "too large");
}

TEST(a_rule_with_an_empty_value_differs_from_a_missing_rule)
{
    struct level *a = level_new("a"), *b = level_new("b");
    level_set_rule(a, "ghosts", "");
    level_set_rule(b, "lives", "3");
    assert_false(level_has_same_rules(a, b));
    level_set_rule(a, "lives", "3");
    level_set_rule(b, "ghosts", "");
    assert_true(level_has_same_rules(a, b));
    level_free(a);
    level_free(b);
}

TEST(laid_out_json_reads_back_whatever_its_keys)
{
    const char *const objects[] = {"{}", "{\"a \\\"quoted\\\" key\": 1}"};
    for (int i = 0; i < COUNT(objects); i++) {
        json_t *object = json_loads(objects[i], 0, NULL);
        char *text = json_file_layout(object);
        json_t *read_back = json_loads(text, 0, NULL);
        assert_true(json_equal(object, read_back));
        json_decref(object);
        json_decref(read_back);
        free(text);
    }
}

TEST(a_percent_sign_without_hex_digits_stands_for_itself)
{
    char *text = text_percent_decode("100%zz%41%4");
    assert_string_equal(text, "100%zzA%4");
    free(text);
}

TEST(errors_name_their_place_and_cause)
{
    static const char *const cases[][2] = {
        {"", "test:1:1: the file is empty"},
        {"hello", "no known format"},
        {"[level]\ntitel = x\n[map]\nSF", "test:2:1: unknown key 'titel'; did you mean 'title'?"},
        {"[rules]\nlap = 2\n[map]\nSF", "test:2:1: unknown rule 'lap'; did you mean 'laps'?"},
        {"[rules]\nlaps = 12abc\n[map]\nSF", "test:2:8: laps is '12abc'; it should be a whole number from 1"},
        {"[rules]\nlaps = 1\nLAPS = 2\n[map]\nSF", "test:3:1: 'laps' is already set on line 2"},
        {"[rules]\nlaps = 2\n[map]\nSF", "test:2:8: more than one lap needs a finish and a gate"},
        {"[level]\nmode = rase\n[map]\nSF", "test:2:8: unknown mode 'rase'; did you mean 'race'?"},
        {"[level]\nformat = 2\n[map]\nSF", "test:2:10: format is '2'"},
        {"[levl]\n[map]\nSF", "test:1:1: unknown section 'levl'"},
        {"[map]\nSF\n[rules]\n", "test:3:1: a section after [map]"},
        {"[map]\n\n..\nS\tF", "test:4:2: a tab in the map"},
        {"[map]\nSéF", "test:2:2: 'é' is not a race tile"},
        {"[map]\n.F", "no start"},
        {"[map]\nS.", "nothing to reach"},
        {"[level]\n", "there is no map"},
        {"{\"map\": [\"SF\",\n \"S?\"]}", "test:2:4: '?' is not a race tile"},
        {"{\"map\": [[5, 4],\n [0, 5]]}", "test:2:6: a second start"},
        {"{\"map\": [[5, 4],\n [0, 6]]}", "test:2:6: not a tile"},
        {"{\"map\": [[5, 4],\n [0]]}", "test:2:2: this row has 1 cells"},
        {"{\"map\": [], \"map\": []}", "duplicate"},
        {"{\"map\": [\"SF\"],\n \"rules\": {\"laps\": 0}}", "test:2:20: laps is '0'"},
        {"{\"map\": [\"SF\"], \"rules\": {\"surfaces\": true,\n\"claim\": true}}", "test:2:10: a claim rally"},
        {"{\"map\": [\"SF\"], \"rules\": {\"surfaces\": true},\n\"teach\": true}", "test:2:10: unknown key"},
        {"{ /* /* \"map\": []}", "test:1:3: this comment never ends"},
        {"{\"map\": [[[[[[[[[[[[[[[[[[[[[[", "nested too deeply"},
        {"[level]\n\033[2J = 1\n", "'?[2j' is not a key"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_contains(support_refusal(cases[i][0]), cases[i][1]);
}

static char *map_with_repeats(const char *piece, int times)
{
    struct text text = {0};
    text_add(&text, "[map]\nSF");
    while (times-- > 0)
        text_add(&text, piece);
    return text_take(&text);
}

TEST(limits_are_exact)
{
    static const struct {
        const char *piece;
        int most;
        const char *refusal;
    } limits[] = {{".", 510, "row is too long"}, {"\n.", 511, "too many rows"}, {"*", 256, "too many checkpoints"}};
    for (int i = 0; i < COUNT(limits); i++) {
        char *full = map_with_repeats(limits[i].piece, limits[i].most),
             *over = map_with_repeats(limits[i].piece, limits[i].most + 1);
        free(canonical_json(full));
        assert_contains(support_refusal(over), limits[i].refusal);
        free(full);
        free(over);
    }
}

TEST(numbers_are_never_guessed)
{
    double real;
    int whole;
    assert_true(word_to_real("0,125", &real) && real == 0.125);
    assert_true(word_to_int("010", 0, 99, &whole) && whole == 10);
    static const char *const bad[] = {"1,000", "nan", "inf", "1e999", "0x10", "1.2.3", ""};
    for (int i = 0; i < COUNT(bad); i++)
        assert_false(word_to_real(bad[i], &real));
    assert_false(word_to_int("1.5", 0, 9, &whole));
}

TEST(a_long_whole_number_in_json_keeps_every_digit)
{
    struct game *game = support_open("{\"level\": {\"title\": 9007199254740993}, \"map\": [\"S.F\"]}");
    assert_string_equal(game->level->title, "9007199254740993");
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_gives_the_same_level),
        cmocka_unit_test(awkward_titles_come_through_whole),
        cmocka_unit_test(every_kind_of_line_end_ends_one_line),
        cmocka_unit_test(a_double_spaced_map_is_noted),
        cmocka_unit_test(a_long_path_gives_way_to_the_cause),
        cmocka_unit_test(a_nul_in_json_is_named_in_plain_words),
        cmocka_unit_test(quotes_comments_and_backslashes_mean_the_same_with_any_iniparser),
        cmocka_unit_test(levels_load_when_tmpdir_is_unusable),
        cmocka_unit_test(stray_bytes_and_surrogates_are_decoded),
        cmocka_unit_test(rally_json_is_a_race_with_its_own_rules),
        cmocka_unit_test(encodings_are_recognised),
        cmocka_unit_test(a_rule_with_an_empty_value_differs_from_a_missing_rule),
        cmocka_unit_test(laid_out_json_reads_back_whatever_its_keys),
        cmocka_unit_test(a_percent_sign_without_hex_digits_stands_for_itself),
        cmocka_unit_test(errors_name_their_place_and_cause),
        cmocka_unit_test(limits_are_exact),
        cmocka_unit_test(numbers_are_never_guessed),
        cmocka_unit_test(a_key_in_two_letter_cases_is_ambiguous_and_a_no_break_space_is_a_space),
        cmocka_unit_test(a_long_whole_number_in_json_keeps_every_digit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
