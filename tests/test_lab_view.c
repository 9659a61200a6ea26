/* What the lab and the school put on the screen, and what their keys do. */
#include "support/support.h"

#include "draw/view.h"
#include "level/builtin.h"
#include "modes/lab/rules.h"
#include "modes/lab/view/notes.h"

/* A game with its view, as a screen would hold them. */
struct bench {
    struct game *game;
    void *view;
    struct scene scene;
    struct text text;
};

static const struct vec small = {80, 22}, large = {200, 58};

static struct bench open_bench(struct game *game)
{
    return (struct bench){game, game->mode->view->open(game),
                          .scene = {.game = game, .phase = 1, .is_played_by_people = true}};
}

static void close_bench(struct bench *bench)
{
    bench->game->mode->view->close(bench->view);
    game_free(bench->game);
    text_free(&bench->text);
}

static void send_input(struct bench *bench, struct input input)
{
    struct command command = {0};
    struct error error;
    if (bench->game->mode->view->act(bench->view, &bench->scene, input, &command))
        assert_true(game_play(bench->game, command, &error));
}

/* ACTION_NONE is a tick of the clock. */
static void press(struct bench *bench, enum action action, int times)
{
    for (int i = 0; i < times && !game_is_over(bench->game); i++)
        send_input(bench, (struct input){.action = action});
}

static const char *draw_as(struct bench *bench, struct vec size, bool ascii)
{
    struct canvas canvas = canvas_new(size.x, size.y, ascii, !ascii);
    bench->game->mode->view->draw(bench->view, &bench->scene, canvas);
    text_clear(&bench->text);
    canvas_to_text(canvas, &bench->text);
    canvas_free(&canvas);
    return text_string(&bench->text);
}

static void assert_shows(struct bench *bench, struct vec size, const char *const *parts)
{
    const char *screen = draw_as(bench, size, false);
    for (; *parts; parts++)
        assert_contains(screen, *parts);
}

#define assert_screen(bench, size, ...) assert_shows(bench, size, (const char *const[]){__VA_ARGS__, NULL})

TEST(pursuit_shows_aim_points_and_how_bouguers_curve_ends)
{
    struct bench bench = open_bench(support_built_in("lab/pursuit"));
    assert_screen(&bench, small, "x (m)", "y (m)", "Bouguer's curve", "catch at 0.6667 s", "◇ 1, 0.5", "□ 1, 0.58");
    press(&bench, ACTION_LEFT, 4);
    assert_screen(&bench, small, "a gap of 0.5 m remains", "1 ratio 1.25: ★ 2.222 s", "3 ratio 1.75: ★ 0.8485 s");
    press(&bench, ACTION_LEFT, 2);
    assert_screen(&bench, small, "least gap", "2 ratio 1: no catch");
    press(&bench, ACTION_DELETE, 1);
    assert_null(strstr(draw_as(&bench, small, false), "no catch"));
    close_bench(&bench);
}

TEST(the_error_plot_is_a_key_away_and_a_large_window_has_it_already)
{
    struct bench bench = open_bench(support_built_in("lab/throw"));
    assert_screen(&bench, small, "0.91 m", "x (m)");
    assert_screen(&bench, large, "x (m)", "error (m)", "slope 4.0");
    press(&bench, ACTION_MAP, 1);
    assert_screen(&bench, small, "error (m)", "dt (s)", "slope 1.00", "slope 4.0", "your dt");
    close_bench(&bench);
}

TEST(the_taylor_scene_writes_out_its_series_and_times_both_pendulums)
{
    struct bench bench = open_bench(support_built_in("lab/taylor"));
    assert_screen(&bench, small, "x (rad)", "time (s)", "2.282 s", "2.006 s");
    press(&bench, ACTION_RIGHT, 2);
    assert_screen(&bench, small, "x - x³/3! + x⁵/5!", "2 terms 1: period 2.006 s");
    assert_contains(draw_as(&bench, small, true), "x - x^3/3! + x^5/5!");
    close_bench(&bench);
}

TEST(two_arrows_and_a_dash_within_a_tick_make_one_command)
{
    struct bench bench = open_bench(support_built_in("lab/escape"));
    press(&bench, ACTION_DOWN, 1);
    press(&bench, ACTION_CONFIRM, 1);
    press(&bench, ACTION_LEFT, 1);
    press(&bench, ACTION_NONE, 1);
    assert_int_equal(bench.game->log.items[0].command.kind, LAB_DASH);
    assert_vec_equal(bench.game->log.items[0].command.argument, -1, -1);
    assert_screen(&bench, small, "0 of 10", "0 of 2", "6 m/s", "↙");
    close_bench(&bench);
}

TEST(a_key_or_a_click_chooses_a_fish_and_the_overlay_key_puts_it_away)
{
    struct bench bench = open_bench(support_built_in("school/mill"));
    assert_screen(&bench, small, "now torus");
    press(&bench, ACTION_NEXT, 1);
    assert_screen(&bench, small, "Fish 1 ", "R repulsion", "within 2", "within 16", "in 90°", "wants to turn");
    press(&bench, ACTION_NEXT, 1);
    assert_screen(&bench, small, "Fish 2 ");
    bench.scene.shows_overlay = true;
    assert_null(strstr(draw_as(&bench, small, false), "Fish "));
    send_input(&bench, (struct input){ACTION_CLICK, .at = {28, 3}});
    assert_screen(&bench, small, "Fish ");
    assert_null(strstr(text_string(&bench.text), "Fish 2 "));
    close_bench(&bench);
}

TEST(keys_that_come_within_one_tick_all_count_in_the_school)
{
    struct bench bench = open_bench(support_built_in("school/sardines"));
    press(&bench, ACTION_CONFIRM, 1);
    press(&bench, ACTION_RIGHT, 3);
    press(&bench, ACTION_NONE, 5);
    assert_screen(&bench, small, "‹1.5›");
    close_bench(&bench);
}

static void assert_drawn_whole(struct bench *bench)
{
    static const char *const faults[] = {"?", "e-0", "e-1", "e+", "nan", "inf "};
    for (int i = 0; i < 4; i++) {
        const char *screen = draw_as(bench, i < 2 ? small : large, i % 2);
        assert_null(strstr(screen, "…"));
        for (int fault = 0; fault < COUNT(faults); fault++)
            if (strstr(screen, faults[fault]))
                fail_msg("\"%s\" is on the screen:\n%s", faults[fault], screen);
    }
    draw_as(bench, vec(12, 4), false);
}

/* Draws a lab level as it runs, with its error plot, and with an earlier run. It frees the game. */
static void check_scene(struct game *game)
{
    struct bench bench = open_bench(game);
    struct error error;
    for (int round = 0; round < 2; round++) {
        press(&bench, ACTION_NONE, 60);
        assert_drawn_whole(&bench);
        press(&bench, ACTION_MAP, 1);
        game_play(game, (struct command){LAB_INTEGRATOR, {0, 1}}, &error);
    }
    close_bench(&bench);
}

TEST(every_scene_is_drawn_in_plain_numbers_even_at_the_limits)
{
    static const char *const extremes[] = {
        "distance = 1e-6\nprey_speed = 1e6\nratio = 1000",
        "distance = 1e6\nratio = 0.01\nduration = 1e6\ndt = 1000",
        "path = zigzag\nduration = 1e-6",
        "path = keys",
        "scene = achilles\nratio = 0.5",
        "scene = achilles\nratio = 1000",
        "scene = tractrix\ndistance = 1e-6\ndt = 1",
        "scene = throw\nvx = 0\nvy = 0\ngravity = 0",
        "scene = throw\ndrag = 1999\nduration = 800",
        "scene = taylor\nangle = 175\nterms = 2\ndt = 0.5\nintegrator = euler",
        "scene = taylor\nangle = 1\nterms = 9\nlength = 0.001\ngravity = 1000\nduration = 800",
    };
    for (int i = 0; i < COUNT(extremes); i++)
        check_scene(support_game("lab", extremes[i], ""));
    for (const struct builtin *level = builtin_levels; level->name; level++)
        if (strncmp(level->name, "lab/", 4) == 0)
            check_scene(support_built_in(level->name));
}

TEST(a_close_up_is_drawn_of_any_school)
{
    static const char *const extremes[][2] = {
        {"fish = 1", "sees nobody"},
        {"repulsion = 0\norientation = 0\nattraction = 0", "within 0"},
        {"vision = 0\nrepulsion = 0", "in 360 deg"},
        {"dolphins = 1\nalarm = 1000\ntank = 1", "W wall"},
    };
    for (int i = 0; i < COUNT(extremes); i++) {
        struct bench bench = open_bench(support_game("school", extremes[i][0], ""));
        press(&bench, ACTION_NEXT, 1);
        press(&bench, ACTION_NONE, 100);
        assert_contains(draw_as(&bench, small, true), extremes[i][1]);
        assert_null(strchr(draw_as(&bench, large, true), '?'));
        draw_as(&bench, vec(12, 4), false);
        close_bench(&bench);
    }
}

TEST(the_notes_stay_true_when_the_rules_change)
{
    struct lab_rules zeno = {.scene = SCENE_ACHILLES, .ratio = 2}, throw = {.scene = SCENE_THROW, .drag = 0.1};
    assert_contains(notes_on_scene(&zeno), "have a sum");
    assert_contains(notes_on_scene(&throw), "by 16");
    zeno.ratio = 1;
    throw.drag = 0;
    assert_contains(notes_on_scene(&zeno), "have no sum");
    assert_contains(notes_on_scene(&throw), "RK4 follows exactly");
    char *note = notes_on_errors(&throw, &(struct convergence){.slopes = {1, 1, NAN}});
    assert_contains(note, "RK4 is exact here");
    free(note);
}

TEST(a_method_that_blows_up_is_not_called_exact)
{
    struct bench bench = open_bench(support_game("lab", "scene = throw\ndrag = 1000\ndt = 0.0005\nduration = 20", ""));
    press(&bench, ACTION_MAP, 1);
    assert_screen(&bench, small, "diverges");
    assert_null(strstr(draw_as(&bench, small, false), "exact here"));
    close_bench(&bench);
}

TEST(an_earlier_pendulum_that_went_over_the_top_is_listed_with_no_swing)
{
    struct bench bench = open_bench(support_game("lab", "scene = taylor\nangle = 160\nterms = 2", ""));
    press(&bench, ACTION_RIGHT, 1);
    assert_screen(&bench, small, "terms 2: no swing");
    close_bench(&bench);
}

TEST(raising_a_number_that_the_level_set_past_its_limit_does_not_lower_it)
{
    struct bench lab = open_bench(support_game("lab", "scene = taylor\nangle = 175", ""));
    press(&lab, ACTION_DOWN, 1);
    press(&lab, ACTION_RIGHT, 1);
    assert_screen(&lab, small, "‹175›");
    press(&lab, ACTION_LEFT, 1);
    assert_screen(&lab, small, "‹165›");
    close_bench(&lab);

    struct bench school = open_bench(support_game("school", "orientation = 100", ""));
    press(&school, ACTION_RIGHT, 1);
    press(&school, ACTION_NONE, 2);
    assert_screen(&school, small, "‹100›");
    close_bench(&school);
}

TEST(a_spectator_is_offered_the_error_plot_only_where_there_is_one)
{
    struct game *scene = support_built_in("lab/throw"), *hunt = support_built_in("lab/escape");
    assert_int_equal(scene->mode->view->actions(scene, /* is_spectator */ true)->action, ACTION_MAP);
    assert_int_equal(hunt->mode->view->actions(hunt, /* is_spectator */ true)->action, ACTION_NONE);
    game_free(scene);
    game_free(hunt);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pursuit_shows_aim_points_and_how_bouguers_curve_ends),
        cmocka_unit_test(the_error_plot_is_a_key_away_and_a_large_window_has_it_already),
        cmocka_unit_test(the_taylor_scene_writes_out_its_series_and_times_both_pendulums),
        cmocka_unit_test(two_arrows_and_a_dash_within_a_tick_make_one_command),
        cmocka_unit_test(a_key_or_a_click_chooses_a_fish_and_the_overlay_key_puts_it_away),
        cmocka_unit_test(keys_that_come_within_one_tick_all_count_in_the_school),
        cmocka_unit_test(every_scene_is_drawn_in_plain_numbers_even_at_the_limits),
        cmocka_unit_test(a_close_up_is_drawn_of_any_school),
        cmocka_unit_test(the_notes_stay_true_when_the_rules_change),
        cmocka_unit_test(a_method_that_blows_up_is_not_called_exact),
        cmocka_unit_test(an_earlier_pendulum_that_went_over_the_top_is_listed_with_no_swing),
        cmocka_unit_test(raising_a_number_that_the_level_set_past_its_limit_does_not_lower_it),
        cmocka_unit_test(a_spectator_is_offered_the_error_plot_only_where_there_is_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
