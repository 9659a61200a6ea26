/* The lab, held to the closed forms. They are written out again here, with libm. */
#include "support/support.h"

#include "draw/view.h"
#include "modes/lab/convergence.h"
#include "modes/lab/escape.h"
#include "modes/lab/exact.h"
#include "modes/lab/motion.h"
#include "modes/lab/number.h"
#include "modes/lab/rules.h"
#include "modes/lab/run.h"
#include "profile/library.h"

static const struct run *run_of(const struct game *game)
{
    return &((const struct lab *)game->state)->run;
}

static struct run run(const char *rules)
{
    struct game *game = support_game("lab", rules, "");
    support_simulate(game, "observer", 0, GAME_MAX_COMMANDS);
    struct run lab = *run_of(game);
    assert_true(game_is_over(game));
    game_free(game);
    return lab;
}

TEST(the_portable_functions_agree_with_libm)
{
    for (int i = -400; i <= 400; i++) {
        double x = i * 0.123;
        assert_near(real_sin(x), sin(x), 1e-13);
        assert_near(real_cos(x), cos(x), 1e-13);
        assert_near(real_exp(x) / exp(x), 1, 1e-13);
    }
}

TEST(three_pursuers_catch_at_their_times)
{
    struct run lab = run("distance = 1\nprey_speed = 1\nratio = 2");
    assert_near(lab.bodies[1].catch_time, 2.0 / 3, 1e-5);
    assert_near(lab.bodies[2].catch_time, 0.580, 5e-4);
    assert_near(lab.bodies[3].catch_time, 1 / sqrt(3), 1e-9);
    assert_near(lab.bodies[1].now.at.x, 1, 1e-12);
    assert_near(lab.bodies[1].now.at.y, 2.0 / 3, 1e-5);
    assert_between(lab.bodies[1].max_error, 0, 1e-5);
}

TEST(the_csv_has_a_hunts_last_step_and_does_not_repeat_a_scenes)
{
    struct game *hunt = support_built_in("lab/escape"), *scene = support_built_in("lab/pursuit");
    struct text rows = {0};
    support_simulate(scene, "observer", 0, GAME_MAX_COMMANDS);
    scene->mode->report->csv_rows(scene, "", &rows);
    assert_int_equal(rows.length, 0);
    support_simulate(hunt, "observer", 0, GAME_MAX_COMMANDS);
    assert_true(game_is_over(hunt));
    hunt->mode->report->csv_rows(hunt, "", &rows);
    assert_contains(text_string(&rows), ",prey,");
    text_free(&rows);
    game_free(hunt);
    game_free(scene);
}

TEST(pure_pursuit_follows_its_curve)
{
    const double a = 3, k = 1.5;
    struct vec3 at = run("distance = 3\nprey_speed = 2\nratio = 1.5\nduration = 1").bodies[1].now.at;
    double u = 1 - at.x / a;
    assert_near(at.y, k * a / 2 * (pow(u, 1 + 1 / k) / (k + 1) - pow(u, 1 - 1 / k) / (k - 1)) + k * a / (k * k - 1),
                1e-9);
    at = run("distance = 3\nratio = 1\nduration = 2").bodies[1].now.at;
    u = 1 - at.x / a;
    assert_near(at.y, a / 4 * (u * u - 2 * log(u) - 1), 1e-9);
}

TEST(at_equal_speed_the_gap_tends_to_half_and_there_is_no_catch)
{
    struct run lab = run("ratio = 1\nduration = 10\ndt = 0.01");
    assert_near(vec3_length(vec3_sub(lab.bodies[0].now.at, lab.bodies[1].now.at)), 0.5, 1e-6);
    assert_between(lab.bodies[1].max_error, 0, 1e-6);
    for (int i = 1; i < LAB_MAX_BODIES; i++)
        assert_true(lab.bodies[i].catch_time < 0);
}

TEST(a_coarse_step_overshoots_nothing)
{
    for (int i = 0; i < INTEGRATORS; i++) {
        char *rules = text_format("dt = 0.25\nintegrator = %s", integrator_names[i]);
        struct run lab = run(rules);
        for (int body = 1; body < LAB_MAX_BODIES; body++) {
            assert_between(lab.bodies[body].catch_time, 0.5, 0.8);
            assert_near(lab.bodies[body].now.at.x, 1, 1e-12);
            assert_near(lab.bodies[body].now.at.y, lab.bodies[body].catch_time, 1e-12);
        }
        free(rules);
    }
}

/* The dog is halfway across when the owner has gone arcsech(1/2) leashes. */
TEST(the_dog_follows_the_tractrix)
{
    struct run lab = run("scene = tractrix\ndistance = 2\nprey_speed = 2\nduration = 1.3169578969248166");
    assert_near(lab.bodies[1].now.at.x, 1, 1e-9);
    assert_near(lab.bodies[1].now.at.y, 0.45093 * 2, 1e-5);
    assert_between(lab.bodies[1].max_error, 0, 1e-10);
}

TEST(achilles_goes_through_zenos_stages_and_catches_up)
{
    struct game *game = support_built_in("lab/achilles");
    static const double ends[] = {10, 11, 11.1, 11.11};
    for (int stage = 0; stage < COUNT(ends); stage++) {
        do
            support_play(game, ".");
        while (game->mode->view->timing(game).is_real_time);
        assert_near(run_of(game)->time, ends[stage], 1e-9);
    }
    support_simulate(game, "observer", 0, GAME_MAX_COMMANDS);
    assert_near(run_of(game)->bodies[1].catch_time, 100.0 / 9, 1e-9);
    game_free(game);
}

static double throw_error(const char *integrator, double dt)
{
    char *rules =
        text_format("scene = throw\nmass = 2\ndrag = 1\nduration = 2\nintegrator = %s\ndt = %g", integrator, dt);
    struct lab_body ball = run(rules).bodies[0];
    double coast = (1 - exp(-1)) / 0.5, terminal = 9.81 / 0.5;
    double error = hypot(ball.now.at.x - 10 * coast, ball.now.at.y - ((10 + terminal) * coast - terminal * 2));
    assert_near(ball.error, error, 1e-12);
    free(rules);
    return error;
}

TEST(halving_dt_halves_eulers_error_and_cuts_rk4s_by_sixteen)
{
    assert_near(throw_error("euler", 0.02) / throw_error("euler", 0.01), 2, 0.02);
    assert_near(throw_error("semi-implicit", 0.02) / throw_error("semi-implicit", 0.01), 2, 0.02);
    assert_near(throw_error("rk4", 0.1) / throw_error("rk4", 0.05), 16, 0.5);
}

TEST(a_steered_prey_stays_in_its_arena_and_is_timed)
{
    struct game *game = support_game("lab", "path = keys\narena = 8\ndistance = 7\nratio = 0.5\ndt = 0.04", "");
    support_play(game, "steer:1:0");
    while (!game_is_over(game)) {
        support_play(game, ".");
        assert_between(vec3_length(run_of(game)->bodies[0].now.at), 0, 8 + 1e-9);
    }
    assert_int_equal(game_outcome(game).score, (int)(100 * run_of(game)->time));
    game_free(game);
}

TEST(a_change_of_numbers_starts_the_scene_again)
{
    struct game *game = support_built_in("lab/throw");
    support_play(game, ". . dial:0:-1 integrator:0:-1 .");
    const struct run *lab = run_of(game);
    assert_near(lab->time, 0.0625, 0);
    assert_int_equal(lab->rules.integrator, INTEGRATOR_RK4);
    game_free(game);
}

TEST(bouguers_catch_time_and_least_gap_are_those_of_the_simulation)
{
    static const double ratios[] = {0.25, 0.75, 1, 1.25, 3};
    for (int i = 0; i < COUNT(ratios); i++) {
        char *rules = text_format("distance = 3\nprey_speed = 2\ndt = 0.002\nduration = 12\nratio = %g", ratios[i]);
        struct game *game = support_game("lab", rules, "");
        const struct run *now = run_of(game);
        const struct lab_body *pure = &now->bodies[BODY_PURE_PURSUER];
        double least = INFINITY;
        while (!run_is_done(now)) {
            support_play(game, ".");
            now = run_of(game);
            pure = &now->bodies[BODY_PURE_PURSUER];
            least = fmin(least, vec3_distance(pure->now.at, now->bodies[BODY_LEADER].now.at));
        }
        assert_near(least, exact_least_gap(&now->rules), 1e-5);
        assert_int_equal(lab_has_caught(pure), isfinite(exact_catch_time(&now->rules)) != 0);
        if (lab_has_caught(pure))
            assert_near(pure->catch_time, exact_catch_time(&now->rules), 1e-4);
        game_free(game);
        free(rules);
    }
}

TEST(each_hunter_heads_for_its_aim_point)
{
    struct run lab = run("duration = 0.2");
    assert_near(motion_aim_point(&lab, BODY_PURE_PURSUER).y, 0.2, 1e-12);
    double gap = vec3_distance(lab.bodies[BODY_PREDICTIVE_PURSUER].now.at, lab.bodies[BODY_LEADER].now.at);
    assert_near(motion_aim_point(&lab, BODY_PREDICTIVE_PURSUER).y, 0.2 + gap / 2, 1e-12);
    assert_near(motion_aim_point(&lab, BODY_INTERCEPT).y, 1 / sqrt(3), 1e-9);
    for (int i = BODY_PURE_PURSUER; i < LAB_MAX_BODIES; i++) {
        struct vec3 way = vec3_unit(vec3_sub(motion_aim_point(&lab, i), lab.bodies[i].now.at));
        assert_near(vec3_dot(way, lab.bodies[i].now.velocity), 2, 1e-9);
    }
}

static struct convergence study(const char *level)
{
    struct game *game = support_built_in(level);
    struct convergence found = convergence_study(&run_of(game)->rules);
    game_free(game);
    return found;
}

TEST(the_slopes_of_error_against_dt_are_one_one_and_four)
{
    static const char *const scenes[] = {"lab/throw",  "lab/pursuit",  "lab/equal-speeds",
                                         "lab/circle", "lab/tractrix", "lab/taylor"};
    for (int i = 0; i < COUNT(scenes); i++) {
        struct convergence found = study(scenes[i]);
        assert_near(found.slopes[INTEGRATOR_EULER], 1, 0.1);
        assert_near(found.slopes[INTEGRATOR_SEMI_IMPLICIT], 1, 0.1);
        assert_near(found.slopes[INTEGRATOR_RK4], 4, 0.1);
        assert_int_equal(found.has_closed_form, strcmp(scenes[i], "lab/circle") != 0);
    }
    for (int i = 0; i < INTEGRATORS; i++)
        assert_true(isnan(study("lab/achilles").slopes[i]));
}

TEST(a_point_of_the_error_plot_is_the_error_of_a_run_at_that_dt)
{
    struct convergence found = study("lab/throw");
    for (int i = 0; i < INTEGRATORS; i++) {
        char *rules =
            text_format("scene = throw\ndrag = 0.4\nvx = 14\nvy = 12\nduration = 2.125\ndt = %.17g\nintegrator = %s",
                        found.dts[2], integrator_names[i]);
        assert_near(run(rules).bodies[0].max_error / found.errors[i][2], 1, 0.01);
        free(rules);
    }
}

/* The period is 4 sqrt(L/g) times the integral of 1 / sqrt(1 - k^2 sin^2) over a right angle. */
static double period_by_quadrature(double degrees)
{
    enum { SLICES = 2000 };
    double k = sin(degrees * REAL_PI / 360), sum = 0, width = REAL_PI / 2 / SLICES;
    for (int i = 0; i < SLICES; i++)
        sum += width / sqrt(1 - pow(k * sin((i + 0.5) * width), 2));
    return 4 * sqrt(2 / 9.81) * sum;
}

static struct run swing(int degrees, int terms)
{
    char *rules = text_format("scene = taylor\nlength = 2\nduration = 3\nangle = %d\nterms = %d", degrees, terms);
    struct run lab = run(rules);
    free(rules);
    return lab;
}

TEST(only_the_true_pendulum_slows_with_a_wider_swing)
{
    static const int angles[] = {1, 30, 90, 175};
    for (int i = 0; i < COUNT(angles); i++) {
        struct run lab = swing(angles[i], 1);
        assert_near(exact_pendulum_period(&lab.rules), period_by_quadrature(angles[i]), 1e-9);
        assert_near(lab.bodies[BODY_TRUE_PENDULUM].period, period_by_quadrature(angles[i]), 1e-6);
        assert_near(lab.bodies[BODY_SERIES_PENDULUM].period, 2 * REAL_PI * sqrt(2 / 9.81), 1e-6);
        assert_between(lab.bodies[BODY_TRUE_PENDULUM].max_error, 0, 1e-9);
        assert_between(lab.bodies[BODY_SERIES_PENDULUM].max_error, 0, 1e-9);
        assert_near(vec3_length(motion_in_plane(&lab, BODY_TRUE_PENDULUM).at), 2, 1e-12);
    }
}

TEST(each_term_brings_the_series_and_its_pendulum_nearer)
{
    assert_near(real_sin_series(2, 1), 2, 0);
    assert_near(real_sin_series(2, 3), 2 - 8.0 / 6 + 32.0 / 120, 1e-15);
    double last_miss = INFINITY;
    for (int terms = 1; terms <= 5; terms++) {
        double miss = fabs(swing(80, terms).bodies[BODY_SERIES_PENDULUM].period - period_by_quadrature(80));
        assert_between(miss, 0, last_miss / 5);
        last_miss = miss;
    }
    /* Past 140 degrees, x - x^3/3! has the wrong sign, and its pendulum falls upward. */
    struct run lab = swing(150, 2);
    assert_near(lab.bodies[BODY_SERIES_PENDULUM].period, 0, 0);
    assert_true(isfinite(lab.bodies[BODY_SERIES_PENDULUM].now.at.x));
}

TEST(the_last_three_runs_are_kept_and_none_twice)
{
    static const struct {
        const char *commands;
        int count;
        double ratios[LAB_EARLIER_RUNS];
    } stages[] = {{"dial:3:1 .", 1, {2}},
                  {"dial:3:-1", 1, {2.25}},
                  {"dial:3:-1 dial:3:-1 dial:3:-1", 3, {1.5, 1.75, 2}},
                  {"dial:3:1", 3, {1.25, 1.75, 2}},
                  {"clear", 0, {0}}};
    struct game *game = support_built_in("lab/pursuit");
    for (int stage = 0; stage < COUNT(stages); stage++) {
        support_play(game, stages[stage].commands);
        const struct lab *lab = game->state;
        assert_int_equal(lab->earlier_count, stages[stage].count);
        for (int i = 0; i < lab->earlier_count; i++)
            assert_near(lab->earlier[i].ratio, stages[stage].ratios[i], 0);
    }
    game_free(game);
}

typedef struct command (*player)(const struct run *run);

static struct command keep_hands_off(const struct run *now)
{
    (void)now;
    return (struct command){.kind = LAB_STEP};
}

static struct command circle_by_the_wall(const struct run *now)
{
    struct vec3 at = now->bodies[BODY_LEADER].now.at;
    return (struct command){LAB_STEER, {(int)(-10 * at.y + at.x), (int)(10 * at.x + at.y)}};
}

static struct command run_straight_at_the_crumb(const struct run *now)
{
    struct vec3 way = vec3_sub(now->escape.crumb, now->bodies[BODY_LEADER].now.at);
    return (struct command){LAB_STEER, vec_compass(vec_bearing(vec((int)(99 * way.x), (int)(99 * way.y))))};
}

/* With no player given, the AI plays. */
static int escapes_in_twenty(player choose)
{
    struct game *game = support_built_in("lab/escape");
    struct error error;
    int wins = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        support_simulate(game, "observer", seed, choose ? 0 : GAME_MAX_COMMANDS);
        while (choose && !game_is_over(game)) {
            assert_true(game_play(game, choose(run_of(game)), &error));
            for (int i = 0; i < LAB_MAX_BODIES; i++)
                assert_between(vec3_length(run_of(game)->bodies[i].now.at), 0, 8 + 1e-9);
        }
        wins += game_outcome(game).has_reached_goal;
        assert_int_equal(game_outcome(game).has_reached_goal, game_outcome(game).score >= 1000);
    }
    game_free(game);
    return wins;
}

TEST(the_prey_wins_only_by_outwitting_the_hunters)
{
    assert_int_equal(escapes_in_twenty(keep_hands_off), 0);
    assert_int_equal(escapes_in_twenty(circle_by_the_wall), 0);
    assert_in_range(escapes_in_twenty(run_straight_at_the_crumb), 0, 2);
    assert_in_range(escapes_in_twenty(NULL), 15, 20);
}

static double prey_speed_of(const struct game *game)
{
    return vec3_length(run_of(game)->bodies[BODY_LEADER].now.velocity);
}

TEST(a_dash_is_spent_the_wall_stops_the_prey_and_a_crumb_helps_both_sides)
{
    struct game *game = support_game(
        "lab", "path = keys\narena = 4\nfood = 2\ndash = 0.25\ndt = 0.1\nratio = 0.01\nspeed_up = 0.5\nduration = 99",
        "");
    support_play(game, "dash:1:0");
    assert_near(prey_speed_of(game), 2, 1e-12);
    support_play(game, ". . dash");
    assert_near(prey_speed_of(game), 1, 1e-12);
    for (int i = 0; i < 40; i++)
        support_play(game, ".");
    assert_near(prey_speed_of(game), 0, 1e-12);
    assert_int_equal(run_of(game)->escape.crumbs_eaten, 0);
    struct error error;
    while (!run_of(game)->escape.crumbs_eaten)
        assert_true(game_play(game, run_straight_at_the_crumb(run_of(game)), &error));
    assert_int_equal(run_of(game)->escape.dashes_in_hand, 1);
    assert_near(motion_hunter_speed(run_of(game)), 0.51, 1e-12);
    game_free(game);
}

/* Opening a replay compares every body's place with the one that was stored. In this one the prey slid along the wall
 * to a win, as it still does on a level without food. */
TEST(a_released_replay_of_the_prey_still_plays)
{
    struct error error;
    struct game *game = library_replay(FIXTURES "/replays/lab-escape-1.json", &error);
    assert_non_null(game);
    game_seek(game, game->log.count);
    assert_true(game_outcome(game).has_reached_goal);
    assert_int_equal(game_outcome(game).score, 6000);
    game_free(game);
}

TEST(the_table_of_results_fits_its_dialog)
{
    struct game *game = support_built_in("lab/pursuit");
    struct text text = {0};
    support_simulate(game, "observer", 0, GAME_MAX_COMMANDS);
    game->mode->report->summary(game, &text);
    assert_contains(text_string(&text), "0.6667");
    for (const char *line = text_string(&text); *line; line += strcspn(line, "\n") + 1)
        assert_in_range(strcspn(line, "\n"), 1, 50);
    text_free(&text);
    game_free(game);
}

TEST(numbers_are_written_as_people_write_them)
{
    static const struct {
        double value;
        int digits;
        const char *text, *ascii;
    } cases[] = {
        {0.9108, 2, "0.91", "0.91"},          {0.0999, 2, "0.1", "0.1"},  {-0.0, 3, "0", "0"},
        {1234.5, 2, "1200", "1200"},          {100, 6, "100", "100"},     {-0.00025, 3, "-0.00025", "-0.00025"},
        {2.04e-11, 2, "2×10⁻¹¹", "2x10^-11"}, {1e-6, 8, "10⁻⁶", "10^-6"}, {-3.5e8, 3, "-3.5×10⁸", "-3.5x10^8"}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct number plain = number_format(cases[i].value, cases[i].digits, false);
        struct number ascii = number_format(cases[i].value, cases[i].digits, true);
        assert_string_equal(plain.text, cases[i].text);
        assert_string_equal(ascii.text, cases[i].ascii);
    }
}

TEST(senseless_values_are_refused_by_name)
{
    static const char *const cases[][2] = {
        {"dt = 0", "test:4:6: dt is '0'"},
        {"mass = -1", "mass is '-1'"},
        {"ratio = NaN", "ratio is 'NaN'"},
        {"vx = inf", "vx is 'inf'"},
        {"scene = throw\ndt = 1e-7", "dt is too small"},
        {"scene = throw\ndrag = 1e5", "dt is too large"},
        {"food = 3", "test:4:8: food needs"},
        {"scene = taylor\ngravity = 0", "test:5:11: a pendulum needs"},
        {"scene = taylor\ndt = 1", "so quick a pendulum"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char *text = text_format("[level]\nmode = lab\n[rules]\n%s\n", cases[i][0]);
        assert_contains(support_refusal(text), cases[i][1]);
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_portable_functions_agree_with_libm),
        cmocka_unit_test(three_pursuers_catch_at_their_times),
        cmocka_unit_test(the_csv_has_a_hunts_last_step_and_does_not_repeat_a_scenes),
        cmocka_unit_test(pure_pursuit_follows_its_curve),
        cmocka_unit_test(at_equal_speed_the_gap_tends_to_half_and_there_is_no_catch),
        cmocka_unit_test(a_coarse_step_overshoots_nothing),
        cmocka_unit_test(the_dog_follows_the_tractrix),
        cmocka_unit_test(achilles_goes_through_zenos_stages_and_catches_up),
        cmocka_unit_test(halving_dt_halves_eulers_error_and_cuts_rk4s_by_sixteen),
        cmocka_unit_test(a_steered_prey_stays_in_its_arena_and_is_timed),
        cmocka_unit_test(a_change_of_numbers_starts_the_scene_again),
        cmocka_unit_test(bouguers_catch_time_and_least_gap_are_those_of_the_simulation),
        cmocka_unit_test(each_hunter_heads_for_its_aim_point),
        cmocka_unit_test(the_slopes_of_error_against_dt_are_one_one_and_four),
        cmocka_unit_test(a_point_of_the_error_plot_is_the_error_of_a_run_at_that_dt),
        cmocka_unit_test(only_the_true_pendulum_slows_with_a_wider_swing),
        cmocka_unit_test(each_term_brings_the_series_and_its_pendulum_nearer),
        cmocka_unit_test(the_last_three_runs_are_kept_and_none_twice),
        cmocka_unit_test(the_prey_wins_only_by_outwitting_the_hunters),
        cmocka_unit_test(a_dash_is_spent_the_wall_stops_the_prey_and_a_crumb_helps_both_sides),
        cmocka_unit_test(a_released_replay_of_the_prey_still_plays),
        cmocka_unit_test(the_table_of_results_fits_its_dialog),
        cmocka_unit_test(numbers_are_written_as_people_write_them),
        cmocka_unit_test(senseless_values_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
