/* The school: Couzin's four states, the zones, and the hunt. */
#include "support/support.h"

#include "level/builtin.h"
#include "modes/school/rules.h"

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
        const char *rules;
        double p_low, p_high, m_low, m_high;
    } states[] = {{"orientation = 0", 0, 0.30, 0, 0.35},
                  {"orientation = 1", 0, 0.25, 0.80, 1},
                  {"orientation = 3", 0.80, 0.96, 0, 0.10},
                  {"orientation = 8", 0.98, 1, 0, 0.10}};
    for (int i = 0; i < COUNT(states); i++) {
        struct game *game = support_game("school", states[i].rules, "");
        double p[SEEDS], m[SEEDS];
        for (int seed = 0; seed < SEEDS; seed++) {
            support_simulate(game, "pure", (uint64_t)seed, 5000);
            json_t *result = game->mode->report->result(game);
            assert_int_equal(json_unpack(result, "{s:f, s:f}", "polarization", &p[seed], "rotation", &m[seed]), 0);
            json_decref(result);
        }
        assert_between(median(p), states[i].p_low, states[i].p_high);
        assert_between(median(m), states[i].m_low, states[i].m_high);
        game_free(game);
    }
}

static struct zone_sums sense_plainly(const struct fish *all, int count, const struct fish *fish, struct zones zones)
{
    struct zone_sums sensed = {0};
    for (const struct fish *other = all; other < all + count; other++) {
        struct vec3 gap = vec3_sub(other->at, fish->at), direction = vec3_unit(gap);
        bool seen = vec3_dot(direction, fish->heading) >= zones.sight;
        if (vec3_length(gap) <= zones.repulsion)
            sensed.away = vec3_add_scaled(sensed.away, -1, direction);
        else if (seen && vec3_length(gap) <= zones.orientation)
            sensed.headings = vec3_add_scaled(sensed.headings, 1, other->heading);
        else if (seen && vec3_length(gap) <= zones.attraction)
            sensed.toward = vec3_add_scaled(sensed.toward, 1, direction);
    }
    return sensed;
}

TEST(the_quick_zones_equal_the_plain_ones)
{
    struct game *game = support_game("school", "fish = 411", "");
    const struct school *school = game->state;
    const struct zones zones = {1, 4, 12, -0.7};
    struct zone_sums *sensed = mem_zeroed((size_t)school->count, sizeof *sensed);
    zones_sense(school->fish, school->count, zones, sensed);
    for (int i = 0; i < school->count; i++) {
        struct zone_sums plain = sense_plainly(school->fish, school->count, &school->fish[i], zones);
        assert_between(vec3_length(vec3_sub(sensed[i].away, plain.away)), 0, 1e-3);
        assert_between(vec3_length(vec3_sub(sensed[i].headings, plain.headings)), 0, 1e-3);
        assert_between(vec3_length(vec3_sub(sensed[i].toward, plain.toward)), 0, 1e-3);
    }
    free(sensed);
    game_free(game);
}

TEST(fish_keep_their_speed_and_turn_no_faster_than_allowed)
{
    struct game *game = support_game("school", "", "");
    for (int tick = 0; tick < 20; tick++) {
        support_play(game, ".");
        const struct school *now = game->state, *before = game->before;
        for (int i = 0; i < now->count; i++) {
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
    for (int i = 0; i < school->count; i++)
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
        const struct school *now = game->state, *before = game->before;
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
        if (game->mode->rules == &school_rules && ((const struct school *)game->state)->rules.quota) {
            while (!game_is_over(game))
                support_play(game, ".");
            assert_false(game_outcome(game).finished);
            support_simulate(game, "predictive", 1, GAME_MAX_COMMANDS);
            assert_true(game_outcome(game).finished);
            hunts++;
        }
        game_free(game);
    }
    assert_true(hunts >= 4);
}

TEST(senseless_values_are_refused_by_name)
{
    static const char *const cases[][2] = {
        {"dt = 0", "test:4:6: dt is '0'"}, {"speed = -1", "speed is '-1'"},  {"noise = nan", "noise is 'nan'"},
        {"fish = 5001", "from 1 to 5000"}, {"quota = 3", "needs a dolphin"}, {"[map]\n..", "has no map"},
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
        cmocka_unit_test(fish_keep_their_speed_and_turn_no_faster_than_allowed),
        cmocka_unit_test(the_school_parts_for_a_dolphin_and_closes_behind_it),
        cmocka_unit_test(a_sprint_runs_out),
        cmocka_unit_test(every_hunt_can_be_won_but_not_by_drifting),
        cmocka_unit_test(senseless_values_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
