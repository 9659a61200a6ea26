/* The school: Couzin's four states, the zones, and the hunt. */
#include "support/support.h"

#include "level/builtin.h"
#include "modes/school/shape.h"
#include "modes/school/view/focus.h"

enum { SEEDS = 10 };

static int compare_reals(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double values[SEEDS])
{
    qsort(values, SEEDS, sizeof *values, compare_reals);
    return (values[SEEDS / 2 - 1] + values[SEEDS / 2]) / 2;
}

TEST(the_width_of_one_zone_gives_four_states)
{
    static const struct {
        const char *rules, *shape;
        double p_low, p_high, m_low, m_high;
    } states[] = {{"orientation = 0", "swarm", 0, 0.30, 0, 0.35},
                  {"orientation = 1", "torus", 0, 0.25, 0.80, 1},
                  {"orientation = 3", "dynamic parallel", 0.80, 0.96, 0, 0.10},
                  {"orientation = 8", "highly parallel", 0.98, 1, 0, 0.10}};
    for (int i = 0; i < COUNT(states); i++) {
        struct game *game = support_game("school", states[i].rules, "");
        double p[SEEDS], m[SEEDS];
        int so_named = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            support_simulate(game, "pure", (uint64_t)seed, 5000);
            json_t *result = game->mode->report->result(game);
            assert_int_equal(json_unpack(result, "{s:f, s:f}", "polarization", &p[seed], "rotation", &m[seed]), 0);
            json_decref(result);
            so_named += strcmp(shape_name(game->state), states[i].shape) == 0;
        }
        assert_in_range(so_named, SEEDS - 2, SEEDS);
        assert_between(median(p), states[i].p_low, states[i].p_high);
        assert_between(median(m), states[i].m_low, states[i].m_high);
        game_free(game);
    }
}

TEST(the_quick_zones_equal_the_plain_ones)
{
    struct game *game = support_game("school", "fish = 411", "");
    const struct school *school = game->state;
    const struct zones zones = {1, 4, 12, -0.7};
    struct zone_sums *sensed = mem_zeroed((size_t)school->fish_count, sizeof *sensed);
    zones_sense(school->fish, school->fish_count, zones, sensed);
    for (int i = 0; i < school->fish_count; i++) {
        struct zone_sums plain = zones_sense_one(school->fish, school->fish_count, zones, &school->fish[i]);
        assert_between(vec3_length(vec3_sub(sensed[i].away, plain.away)), 0, 1e-3);
        assert_between(vec3_length(vec3_sub(sensed[i].headings, plain.headings)), 0, 1e-3);
        assert_between(vec3_length(vec3_sub(sensed[i].toward, plain.toward)), 0, 1e-3);
    }
    free(sensed);
    game_free(game);
}

static void wait_ticks(struct game *game, int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        support_play(game, ".");
}

TEST(the_name_of_a_school_follows_its_fish_and_not_its_settings)
{
    struct game *game = support_built_in("school/sardines");
    support_simulate(game, "pure", 2, 0);
    assert_string_equal(shape_name(game->state), "swarm");
    wait_ticks(game, 600);
    assert_string_equal(shape_name(game->state), "dynamic parallel");
    support_play(game, "preset:1:0");
    assert_string_equal(shape_name(game->state), "dynamic parallel");
    game_free(game);

    game = support_game("school", "attraction = 0\norientation = 0.5", "");
    wait_ticks(game, 200);
    assert_string_equal(shape_name(game->state), "split up");
    game_free(game);
}

TEST(the_mill_opens_as_a_mill_and_stays_one)
{
    struct game *game = support_built_in("school/mill");
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        support_simulate(game, "pure", seed, 0);
        assert_between(((const struct school *)game->state)->rotation, 0.9, 1);
        for (int tick = 0; tick < 1000; tick += 10) {
            assert_string_equal(shape_name(game->state), "torus");
            wait_ticks(game, 10);
        }
    }
    game_free(game);
}

TEST(a_fish_is_blind_behind_but_feels_one_too_close)
{
    const struct fish fish = {.heading = {1, 0, 0}};
    const struct zones zones = {1, 4, 12, -0.7};
    assert_int_equal(zones_find(zones, &fish, vec3(-0.9, 0, 0)), ZONE_REPULSION);
    assert_int_equal(zones_find(zones, &fish, vec3(-1, 0, 3)), ZONE_ORIENTATION);
    assert_int_equal(zones_find(zones, &fish, vec3(-3, 0, 1)), ZONE_BLIND);
    assert_int_equal(zones_find(zones, &fish, vec3(5, 5, 5)), ZONE_ATTRACTION);
    assert_int_equal(zones_find(zones, &fish, vec3(13, 0, 0)), ZONE_BEYOND);
}

/* With no noise and no limit on turning, a fish's next heading is the one that it wants. */
TEST(the_pulls_that_are_shown_add_up_to_the_turn_that_is_made)
{
    struct game *game =
        support_game("school", "fish = 40\nnoise = 0\nturn_rate = 3600\ndolphins = 1\nbite = 0\ntank = 14", "");
    int acted[PULL_KINDS] = {0};
    for (int tick = 0; tick < 100; tick++) {
        support_play(game, ".");
        const struct school *now = game->state, *before = game->previous_state;
        for (int i = 0; i < now->fish_count; i++) {
            struct pulls pulls = focus_on(before, &before->fish[i]).pulls;
            struct vec3 sum = {0};
            for (int pull = 0; pull < PULL_KINDS; pull++) {
                acted[pull] += vec3_length(pulls.by_kind[pull]) > 0;
                sum = vec3_add_scaled(pull == PULL_WALL ? vec3_unit(sum) : sum, 1, pulls.by_kind[pull]);
            }
            assert_between(vec3_distance(pulls.wanted, now->fish[i].heading), 0, 1e-3);
            if (vec3_distance(sum, pulls.by_kind[PULL_WALL]) > 0) /* A fish that sees nobody just keeps going. */
                assert_between(vec3_distance(vec3_unit(sum), pulls.wanted), 0, 1e-9);
        }
    }
    for (int pull = 0; pull < PULL_KINDS; pull++)
        assert_true(acted[pull] > 0);
    game_free(game);
}

TEST(fish_keep_their_speed_and_turn_no_faster_than_allowed)
{
    struct game *game = support_game("school", "", "");
    for (int tick = 0; tick < 20; tick++) {
        support_play(game, ".");
        const struct school *now = game->state, *before = game->previous_state;
        for (int i = 0; i < now->fish_count; i++) {
            assert_near(vec3_length(vec3_sub(now->fish[i].at, before->fish[i].at)), 0.3, 1e-12);
            assert_between(vec3_dot(now->fish[i].heading, before->fish[i].heading), cos(4 * REAL_PI / 180) - 1e-12,
                           1 + 1e-12);
        }
    }
    game_free(game);
}

static int fish_near(const struct school *school, struct vec3 at, double radius)
{
    int count = 0;
    for (int i = 0; i < school->fish_count; i++)
        count += vec3_length(vec3_sub(school->fish[i].at, at)) < radius;
    return count;
}

/* The dolphin swims straight through. Returns the most fish that were ever close to it. */
static int swim_through(const char *alarm)
{
    char *rules = text_format("fish = 300\norientation = 0\ndolphins = 1\nbite = 0\n%s", alarm);
    struct game *game = support_game("school", rules, "");
    int most = 0;
    for (int tick = 0; tick < 400; tick++) {
        support_play(game, ".");
        const struct school *school = game->state;
        most = int_max(most, fish_near(school, school->dolphins->at, 4));
    }
    assert_true(fish_near(game->state, school_centre(game->state), 18) > 290);
    game_free(game);
    free(rules);
    return most;
}

TEST(the_school_parts_for_a_dolphin_and_closes_behind_it)
{
    assert_true(2 * swim_through("") < swim_through("alarm = 0"));
}

TEST(a_sprint_runs_out)
{
    struct game *game = support_game("school", "dolphins = 1\nstamina = 0.25\nquota = 100", "");
    static const double strides[] = {0.7, 0.7, 0.7, 0.35};
    for (int i = 0; i < COUNT(strides); i++) {
        support_play(game, i ? "." : "sprint");
        const struct school *now = game->state, *before = game->previous_state;
        assert_near(vec3_length(vec3_sub(now->dolphins->at, before->dolphins->at)), strides[i], 1e-12);
    }
    struct error error;
    assert_false(game_play(game, (struct command){SCHOOL_TUNE, {0, 1}}, &error));
    game_free(game);
}

TEST(every_hunt_can_be_won_but_not_by_drifting)
{
    int hunts = 0;
    for (const struct builtin *level = builtin_levels; level->name; level++) {
        struct game *game = support_built_in(level->name);
        if (game->mode->rules == &school_rules_ops && ((const struct school *)game->state)->rules.quota) {
            while (!game_is_over(game))
                support_play(game, ".");
            assert_false(game_outcome(game).has_reached_goal);
            support_simulate(game, "predictive", 1, GAME_MAX_COMMANDS);
            assert_true(game_outcome(game).has_reached_goal);
            hunts++;
        }
        game_free(game);
    }
    assert_true(hunts >= 4);
}

TEST(senseless_values_are_refused_by_name)
{
    static const char *const cases[][2] = {
        {"dt = 0", "test:4:6: dt is '0'"}, {"speed = -1", "speed is '-1'"},         {"noise = nan", "noise is 'nan'"},
        {"fish = 5001", "from 1 to 5000"}, {"formation = wedge", "random or mill"}, {"quota = 3", "needs a dolphin"},
        {"[map]\n..", "has no map"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char *text = text_format("[level]\nmode = school\n[rules]\n%s\n", cases[i][0]);
        assert_contains(support_refusal(text), cases[i][1]);
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_width_of_one_zone_gives_four_states),
        cmocka_unit_test(the_quick_zones_equal_the_plain_ones),
        cmocka_unit_test(the_name_of_a_school_follows_its_fish_and_not_its_settings),
        cmocka_unit_test(the_mill_opens_as_a_mill_and_stays_one),
        cmocka_unit_test(a_fish_is_blind_behind_but_feels_one_too_close),
        cmocka_unit_test(the_pulls_that_are_shown_add_up_to_the_turn_that_is_made),
        cmocka_unit_test(fish_keep_their_speed_and_turn_no_faster_than_allowed),
        cmocka_unit_test(the_school_parts_for_a_dolphin_and_closes_behind_it),
        cmocka_unit_test(a_sprint_runs_out),
        cmocka_unit_test(every_hunt_can_be_won_but_not_by_drifting),
        cmocka_unit_test(senseless_values_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
