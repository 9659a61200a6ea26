/* The lab, held to the closed forms. They are written out again here, with libm. */
#include "support/support.h"

#include "draw/view.h"
#include "modes/lab/exact.h"
#include "modes/lab/rules.h"

static struct lab run(const char *rules)
{
    struct game *game = support_game("lab", rules, "");
    support_simulate(game, "observer", 0, GAME_MAX_COMMANDS);
    struct lab lab = *(const struct lab *)game->state;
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
    struct lab lab = run("distance = 1\nprey_speed = 1\nratio = 2");
    assert_near(lab.bodies[1].caught_at, 2.0 / 3, 1e-5);
    assert_near(lab.bodies[2].caught_at, 0.580, 5e-4);
    assert_near(lab.bodies[3].caught_at, 1 / sqrt(3), 1e-9);
    assert_near(lab.bodies[1].now.at.x, 1, 1e-12);
    assert_near(lab.bodies[1].now.at.y, 2.0 / 3, 1e-5);
    assert_between(lab.bodies[1].max_error, 0, 1e-5);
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
    struct lab lab = run("ratio = 1\nduration = 10\ndt = 0.01");
    assert_near(vec3_length(vec3_sub(lab.bodies[0].now.at, lab.bodies[1].now.at)), 0.5, 1e-6);
    assert_between(lab.bodies[1].max_error, 0, 1e-6);
    for (int i = 1; i < LAB_MAX_BODIES; i++)
        assert_true(lab.bodies[i].caught_at < 0);
}

TEST(a_coarse_step_overshoots_nothing)
{
    for (int i = 0; i < INTEGRATORS; i++) {
        char *rules = text_format("dt = 0.25\nintegrator = %s", lab_integrator_names[i]);
        struct lab lab = run(rules);
        for (int body = 1; body < LAB_MAX_BODIES; body++) {
            assert_between(lab.bodies[body].caught_at, 0.5, 0.8);
            assert_near(lab.bodies[body].now.at.x, 1, 1e-12);
            assert_near(lab.bodies[body].now.at.y, lab.bodies[body].caught_at, 1e-12);
        }
        free(rules);
    }
}

/* The dog is halfway across when the owner has gone arcsech(1/2) leashes. */
TEST(the_dog_follows_the_tractrix)
{
    struct lab lab = run("scene = tractrix\ndistance = 2\nprey_speed = 2\nduration = 1.3169578969248166");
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
        while (game->mode->view->timing(game).live);
        assert_near(((const struct lab *)game->state)->time, ends[stage], 1e-9);
    }
    support_simulate(game, "observer", 0, GAME_MAX_COMMANDS);
    assert_near(((const struct lab *)game->state)->bodies[1].caught_at, 100.0 / 9, 1e-9);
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
    struct game *game = support_built_in("lab/escape");
    support_play(game, "steer:1:0");
    while (!game_is_over(game)) {
        support_play(game, ".");
        assert_between(vec3_length(((const struct lab *)game->state)->bodies[0].now.at), 0, 8 + 1e-9);
    }
    assert_int_equal(game_outcome(game).score, (int)(100 * ((const struct lab *)game->state)->time));
    game_free(game);
}

TEST(a_change_of_numbers_starts_the_scene_again)
{
    struct game *game = support_built_in("lab/throw");
    support_play(game, ". . dial:0:-1 integrator:0:-1 .");
    const struct lab *lab = game->state;
    assert_near(lab->time, 0.0625, 0);
    assert_int_equal(lab->rules.integrator, INTEGRATOR_RK4);
    game_free(game);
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
        cmocka_unit_test(pure_pursuit_follows_its_curve),
        cmocka_unit_test(at_equal_speed_the_gap_tends_to_half_and_there_is_no_catch),
        cmocka_unit_test(a_coarse_step_overshoots_nothing),
        cmocka_unit_test(the_dog_follows_the_tractrix),
        cmocka_unit_test(achilles_goes_through_zenos_stages_and_catches_up),
        cmocka_unit_test(halving_dt_halves_eulers_error_and_cuts_rk4s_by_sixteen),
        cmocka_unit_test(a_steered_prey_stays_in_its_arena_and_is_timed),
        cmocka_unit_test(a_change_of_numbers_starts_the_scene_again),
        cmocka_unit_test(senseless_values_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
