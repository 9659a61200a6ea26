/* Mouse and cheese: the rules, and the solver against brute force. */
#include "support/support.h"

#include <stdio.h>

#include "draw/view.h"
#include "modes/cheese/rules.h"
#include "modes/common/compass.h"
#include "workshop/level_check.h"

static struct game *game;

static const struct cheese_state *play(const char *rules, const char *map, const char *commands)
{
    game_free(game);
    game = support_game("cheese", rules, map);
    support_play(game, commands);
    return game->state;
}

static bool allowed(int heading)
{
    struct error error;
    struct game *copy = game_copy(game);
    bool played = game_play(copy, compass_command(heading), &error);
    game_free(copy);
    return played;
}

TEST(diagonals_slip_between_walls_unless_there_are_four_neighbours)
{
    assert_int_equal(play("", "M#\n#*\n", "se")->status, CHEESE_WON);
    play("neighbours = 4", "M.\n.*\n", "");
    assert_true(allowed(2) && !allowed(3) && !allowed(0));
}

TEST(no_cell_is_entered_twice_and_no_move_loses)
{
    play("", ".M.*\n", "e");
    assert_false(allowed(6));
    assert_int_equal(play("", ".M.*\n", "w")->status, CHEESE_TRAPPED);
    struct vec cheese;
    const struct cheese_state *state = play("", "..M.*\n", "w");
    assert_true(cheese_is_cut_off(game->world, state, &cheese));
}

TEST(cats_break_ties_clockwise_from_north)
{
    assert_vec_equal(play("", "*....\n.M..C\n.....\n", "w")->cats[0], 3, 2);
    assert_vec_equal(play("neighbours = 4", "*M...\n.....\n....C\n", "s")->cats[0], 4, 1);
    assert_vec_equal(play("", "*.M#C\n", "w")->cats[0], 4, 0);
}

TEST(a_predictive_cat_goes_for_the_cell_ahead)
{
    static const char map[] = "M...*\n.....\n..C..\n";
    assert_vec_equal(play("neighbours = 4\ncats = predictive", map, "s")->cats[0], 1, 2);
    assert_vec_equal(play("neighbours = 4\ncats = pure", map, "s")->cats[0], 2, 1);
    assert_vec_equal(play("cats = predictive", "M.C.*\n", "e")->cats[0], 2, 0);              /* it is on its target */
    assert_int_equal(play("cats = predictive", "M.#*\n.C..\n", "e")->status, CHEESE_CAUGHT); /* a wall is ahead */
}

TEST(sharing_a_cell_loses_but_cats_do_not_answer_the_winning_move)
{
    assert_int_equal(play("", "MC*\n", "e")->status, CHEESE_CAUGHT);
    assert_int_equal(play("", "M.C*\n", "e")->status, CHEESE_CAUGHT);
    assert_int_equal(play("", "M*C\n", "e")->status, CHEESE_WON);
}

/* Tries every path, by the rules themselves. Returns the fewest moves below `best`, or `best`. */
static int brute_force(const struct cheese_state *state, int best)
{
    if (state->status != CHEESE_RUNNING || state->moves + state->cheeses_left >= best)
        return state->status == CHEESE_WON ? int_min(best, state->moves) : best;
    for (int heading = 0; heading < COMPASS_POINTS; heading++) {
        if (!cheese_can_go(game->world, state, heading))
            continue;
        struct error error;
        struct cheese_state *next = mem_duplicate(state, game->state_size);
        assert_true(cheese_rules_ops.step(game->world, next, compass_command(heading), &error));
        best = brute_force(next, best);
        free(next);
    }
    return best;
}

static void play_random_level(struct rng *rng)
{
    bool four = rng_below(rng, 2);
    int width = four ? 6 : 5, height = four ? 5 : 3;
    char map[40] = "", pieces[8];
    for (int i = 0; i < (width + 1) * height; i++)
        if (i % (width + 1) == width)
            map[i] = '\n';
        else
            map[i] = rng_below(rng, 6) ? '.' : '#';
    int cheeses = rng_between(rng, 1, 4), cats = rng_below(rng, 3);
    snprintf(pieces, sizeof pieces, "M%.*s%.*s", cheeses, "****", cats, "CC");
    for (const char *next = pieces; *next;) {
        char *tile = &map[rng_below(rng, (width + 1) * height)];
        if (*tile == '.')
            *tile = *next++;
    }
    char *rules =
        text_format("neighbours = %d\ncats = %s", four ? 4 : 8, rng_below(rng, 2) ? "pure, predictive" : "predictive");
    play(rules, map, "");
    free(rules);
}

TEST(the_solvers_equal_brute_force)
{
    enum { NO_WAY = 99 };
    int solvable = 0;
    for (uint64_t seed = 0; seed < 500; seed++) {
        play_random_level(&(struct rng){seed});
        int par = brute_force(game->state, NO_WAY);
        solvable += par != NO_WAY;
        for (int algorithm = 0; algorithm < SOLVE_ALGORITHM_COUNT; algorithm++) {
            struct solve_options options = SOLVE_DEFAULTS;
            options.algorithm = (enum solve_algorithm)algorithm;
            struct solve_report report = support_solve(game, options, INT64_MAX);
            assert_int_equal(report.is_unsolvable, par == NO_WAY);
            assert_int_equal(game_outcome(game).has_reached_goal, par != NO_WAY);
            assert_true(report.lower_bound <= par);
            if (par != NO_WAY && algorithm != SOLVE_GREEDY)
                assert_true(report.moves == par && solve_is_optimal(&report));
        }
    }
    assert_in_range(solvable, 100, 450);
}

TEST(the_classic_has_par_five_by_the_larger_gap)
{
    game_free(game);
    game = support_built_in("cheese/classic");
    struct solve_options options = SOLVE_DEFAULTS;
    options.algorithm = SOLVE_ASTAR;
    assert_int_equal(support_solve(game, options, 0).lower_bound, 5);
    assert_int_equal(support_solve(game, options, INT64_MAX).moves, 5);
}

TEST(the_ai_plays_on_when_it_cannot_win)
{
    play("", "*..M..*\n", "");
    support_simulate(game, "astar", 0, 100);
    assert_int_equal(((const struct cheese_state *)game->state)->status, CHEESE_TRAPPED);
}

/* Returns how often a key must be pressed before the mouse steps. */
static int presses_to_step(enum action action)
{
    const struct view_ops *ops = game->mode->view;
    struct scene scene = {.game = game, .is_played_by_people = true, .is_awaiting_keyboard = true};
    struct command command;
    void *view = ops->open(game);
    int presses = 1;
    while (presses < 3 && !ops->act(view, &scene, (struct input){.action = action}, &command))
        presses++;
    ops->close(view);
    return presses;
}

TEST(with_four_directions_one_key_steps_unless_a_cat_would_pounce)
{
    play("neighbours = 4", "*.M..\n", "");
    assert_int_equal(presses_to_step(ACTION_LEFT), 1);
    play("neighbours = 4", "*.M.C\n", "");
    assert_int_equal(presses_to_step(ACTION_LEFT), 1);
    assert_int_equal(presses_to_step(ACTION_RIGHT), 2);
    play("", "*.M..\n", "");
    assert_int_equal(presses_to_step(ACTION_LEFT), 2);
}

TEST(the_preview_agrees_with_the_cats)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        play_random_level(&(struct rng){seed});
        const struct cheese_map *map = game->world;
        for (int heading = 0; heading < COMPASS_POINTS; heading++) {
            struct mover mouse = {vec_add(map->mouse_start, vec_compass(heading)), heading};
            struct vec cats[CHEESE_MAX_CATS];
            memcpy(cats, map->cat_starts, sizeof cats);
            if (cheese_can_go(map, game->state, heading))
                assert_int_equal(cheese_predict_fate(map, mouse, seed % 2, map->cat_starts),
                                 cheese_move_cats(map, map->paths, mouse, seed % 2, cats));
        }
    }
}

/* The cat is behind a long wall, so each of its steps takes a flood of most of the map. */
static void play_large_level(void)
{
    enum { SIDE = 200 };
    struct text map = {0};
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x <= SIDE; x++) {
            const char *tile = y == 1 && x < SIDE - 1 ? "#" : ".";
            if (x == 0 && y != 1)
                tile = y == 0 ? "C" : ".";
            if (y == SIDE / 2 && (x == 0 || x == 30))
                tile = x ? "*" : "M";
            text_add(&map, x == SIDE ? "\n" : tile);
        }
    play("", text_string(&map), "");
    text_free(&map);
}

TEST(costly_nodes_end_a_slice_early_and_the_run_is_played_without_searching_again)
{
    play_large_level();
    const struct solver_ops *ops = game->mode->solver;
    struct error error;
    void *solver = ops->begin(game, &SOLVE_DEFAULTS, &error);
    assert_false(ops->advance(solver, 1000));
    assert_in_range(ops->report(solver)->expanded, 1, 5);
    while (!ops->advance(solver, 1))
        assert_true(ops->report(solver)->lower_bound <= 30);
    ops->play_best_run(solver, game);
    ops->end(solver);
    assert_true(game_outcome(game).has_reached_goal && game->turn == 30);
    const struct paths *paths = ((const struct cheese_map *)game->world)->paths;
    int64_t flooded = paths_cells_flooded(paths);
    game_seek(game, 0);
    game_seek(game, 30);
    assert_int_equal(paths_cells_flooded(paths), flooded);
}

TEST(a_check_warns_of_a_cat_that_cannot_reach_the_mouse)
{
    play("", "C.#M*..C\n", "");
    struct level_check check = level_check_run(game, CHECK_QUICK, NULL);
    assert_int_equal(check.warnings.count, 1);
    assert_vec_equal(check.warnings.items[0].cell, 0, 0);
    assert_contains(check.warnings.items[0].text, "can never reach the mouse");
    level_check_free(&check);
}

TEST(greedy_search_eats_hundreds_of_cheeses_or_proves_that_it_cannot)
{
    enum { SIDE = 50 };
    char map[SIDE * (SIDE + 1) + 1] = "M";
    struct rng rng = {1};
    for (int i = 1; i < SIDE * (SIDE + 1); i++) {
        map[i] = rng_below(&rng, 12) ? '.' : '*';
        if (i % (SIDE + 1) == SIDE)
            map[i] = '\n';
    }
    struct solve_options options = SOLVE_DEFAULTS;
    options.algorithm = SOLVE_GREEDY;
    play("", map, "");
    struct solve_report report = support_solve(game, options, 20000);
    assert_true(game_outcome(game).has_reached_goal && report.goal_count > 150 && report.lower_bound <= report.moves);
    play("", "********.M.********\n", "");
    assert_true(support_solve(game, options, INT64_MAX).is_unsolvable);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(diagonals_slip_between_walls_unless_there_are_four_neighbours),
        cmocka_unit_test(no_cell_is_entered_twice_and_no_move_loses),
        cmocka_unit_test(cats_break_ties_clockwise_from_north),
        cmocka_unit_test(a_predictive_cat_goes_for_the_cell_ahead),
        cmocka_unit_test(sharing_a_cell_loses_but_cats_do_not_answer_the_winning_move),
        cmocka_unit_test(the_solvers_equal_brute_force),
        cmocka_unit_test(the_classic_has_par_five_by_the_larger_gap),
        cmocka_unit_test(the_ai_plays_on_when_it_cannot_win),
        cmocka_unit_test(with_four_directions_one_key_steps_unless_a_cat_would_pounce),
        cmocka_unit_test(the_preview_agrees_with_the_cats),
        cmocka_unit_test(costly_nodes_end_a_slice_early_and_the_run_is_played_without_searching_again),
        cmocka_unit_test(a_check_warns_of_a_cat_that_cannot_reach_the_mouse),
        cmocka_unit_test(greedy_search_eats_hundreds_of_cheeses_or_proves_that_it_cannot),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    game_free(game);
    return failed;
}
