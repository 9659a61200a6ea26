/* Files from the first release, opened by a pretended later one. In that future every mode has rules version 2 and a
 * new rule whose default changes the game, and one of its old rules has a new default. */
#include "support/support.h"

#include "engine/replay.h"
#include "profile/library.h"
#include "profile/records.h"
#include "profile/settings.h"

enum { MODES = 6, MAX_RULES = 40 };

extern const struct mode race_mode, chase_mode, cheese_mode, slide_mode, school_mode, lab_mode;

/* Each mode of today, and a rule of its own with a default that the future gives it. */
static const struct {
    const struct mode *mode;
    const char *rule, *new_default;
} today[MODES] = {
    {&race_mode, "max_rounds", "3"},    {&chase_mode, "dot_score", "1"}, {&cheese_mode, "neighbours", "4"},
    {&slide_mode, "goal", "gap-first"}, {&school_mode, "noise", "1"},    {&lab_mode, "gravity", "1"},
};

static struct {
    struct mode mode;
    struct rules_ops rules;
    struct rule table[MAX_RULES];
} future[MODES];

/* This takes the place of the library's list. */
const struct mode *const all_modes[] = {
    &future[0].mode, &future[1].mode, &future[2].mode, &future[3].mode, &future[4].mode, &future[5].mode, NULL};

/* What the rules were last opened with. */
static int version_given;
static bool new_rule_is_on;

static void *open_future(const struct level *level, int version, struct error *error)
{
    struct level *known = level_new(level->source);
    struct level plain = *level;
    for (int i = 0; i < level->rules.count; i++)
        if (strcmp(level->rules.items[i].key, "new_rule") != 0)
            level_set_rule_with_places(known, &level->rules.items[i]);
    plain.rules = known->rules;
    version_given = version;
    new_rule_is_on = strcmp(level_rule(level, "new_rule"), "off") != 0;
    int index = 0;
    while (strcmp(today[index].mode->name, level->mode) != 0)
        index++;
    void *world = today[index].mode->rules->open(&plain, 1, error);
    level_free(known);
    return world;
}

static int travel_to_the_future(void **unused)
{
    (void)unused;
    for (int i = 0; i < MODES; i++) {
        struct rule *rule = future[i].table;
        for (const struct rule *old = today[i].mode->rules->table; old->key; old++, rule++) {
            *rule = *old;
            if (strcmp(old->key, today[i].rule) == 0) {
                rule->legacy_value = old->default_value;
                rule->default_value = today[i].new_default;
            }
        }
        *rule = (struct rule){"new_rule", RULE_SWITCH, .default_value = "on", .legacy_value = "off"};
        future[i].rules = *today[i].mode->rules;
        future[i].rules.version = 2;
        future[i].rules.table = future[i].table;
        future[i].rules.open = open_future;
        future[i].mode = *today[i].mode;
        future[i].mode.rules = &future[i].rules;
    }
    return setenv("XDG_DATA_HOME", FIXTURES "/format-1", 1);
}

static struct game *released_replay(int mode)
{
    struct error error;
    char *path = text_format(FIXTURES "/replays/%s-1.json", today[mode].mode->name);
    struct game *game = library_replay(path, &error);
    if (!game)
        fail_msg("%s", error.text);
    free(path);
    return game;
}

TEST(an_old_replay_plays_by_its_own_version_and_without_the_new_rule)
{
    for (int mode = 0; mode < MODES; mode++) {
        struct game *game = released_replay(mode);
        assert_int_equal(version_given, 1);
        assert_false(new_rule_is_on);

        struct game *copy = game_copy(game);
        char *saved_again = replay_to_text(copy);
        assert_int_equal(version_given, 1);
        assert_contains(saved_again, "\"rules_version\": 1");
        assert_contains(saved_again, "\"new_rule\": \"off\"");
        free(saved_again);
        game_free(copy);
        game_free(game);
    }
}

TEST(a_new_game_plays_by_the_newest_version_and_defaults)
{
    struct game *game = support_game("race", "", "S..F\n");
    char *saved = replay_to_text(game);
    assert_int_equal(version_given, 2);
    assert_true(new_rule_is_on);
    assert_contains(saved, "\"rules_version\": 2");
    assert_contains(saved, "\"new_rule\": \"on\"");
    free(saved);
    game_free(game);
}

TEST(old_records_still_belong_to_their_levels)
{
    record_list records = records_read();
    assert_int_equal(records.count, MODES);
    for (int mode = 0; mode < MODES; mode++) {
        struct game *game = released_replay(mode);
        char fingerprint[FINGERPRINT_SIZE];
        records_fingerprint(game->mode, game->level, fingerprint);
        assert_string_equal(fingerprint, records.items[mode].fingerprint);
        level_set_rule(game->level, "new_rule", "on"); /* which is another game */
        records_fingerprint(game->mode, game->level, fingerprint);
        assert_string_not_equal(fingerprint, records.items[mode].fingerprint);
        game_free(game);
    }
    array_free(&records);
}

static struct settings released_settings_without(const char *action)
{
    struct text text = {0};
    struct settings settings;
    struct error error;
    text_add(&text, support_read(FIXTURES "/format-1/paperchase/settings.ini"));
    char *start = text_format("\n%s = ", action), *line = strstr(text.bytes, start);
    if (line)
        line[1] = ';';
    assert_int_equal(settings_parse(&settings, "settings.ini", &text, &error), SETTINGS_READ);
    free(start);
    text_free(&text);
    return settings;
}

/* The sample's player has given the key m, the only default of `map`, to `right`. Each action in turn is made new by
 * taking its line out, and must still be reachable on a screen that lists `right` first. */
TEST(a_new_action_gets_a_key_that_works)
{
    for (int action = ACTION_CONFIRM; action < ACTION_BINDABLE_COUNT; action++) {
        struct settings settings = released_settings_without(bindings_names[action]);
        const struct action_entry screen[] = {
            {.action = ACTION_RIGHT}, {.action = (enum action)action}, {.action = ACTION_NONE}};
        bool is_right_elsewhere = action == ACTION_STEP_ON; /* it has the same keys, on screens without `right` */
        int key = settings.bindings.keys[action][0];
        assert_int_equal(bindings_lookup(&settings.bindings, screen + is_right_elsewhere, key), action);
        assert_int_equal(bindings_lookup(&settings.bindings, screen, 'm'), ACTION_RIGHT);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_old_replay_plays_by_its_own_version_and_without_the_new_rule),
        cmocka_unit_test(a_new_game_plays_by_the_newest_version_and_defaults),
        cmocka_unit_test(old_records_still_belong_to_their_levels),
        cmocka_unit_test(a_new_action_gets_a_key_that_works),
    };
    return cmocka_run_group_tests(tests, travel_to_the_future, NULL);
}
