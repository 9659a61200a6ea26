/* Eating every dot in a maze with no ghost: each method against a plain search through the rules. */
#include "support/support.h"

#include "modes/chase/rules.h"
#include "modes/chase/solver_bound.h"
#include "modes/chase/solver_regions.h"
#include "modes/chase/solver_subsets.h"
#include "modes/common/compass.h"
#include "profile/library.h"
#include "search/intern.h"
#include "support/program.h"

static const char five_dots[] = "%%%%%%%%%%%\n%.  %   %.%\n% % % % % %\n% %  P%   %\n%.%%%  .%.%\n%%%%%%%%%%%\n";

static struct solve_report solve(struct game *game, struct solve_options options)
{
    struct solve_report report = support_solve(game, options, INT64_MAX);
    assert_true(game_outcome(game).has_reached_goal);
    assert_int_equal(game->turn, report.moves);
    assert_true(report.lower_bound <= report.moves);
    return report;
}

/* Returns a maze with open edges, some walls and doors, and a pellet among its dots, or NULL if a dot is shut in. */
static struct game *random_maze(struct rng *rng, struct vec size, int dots)
{
    struct text text = {0};
    struct error error;
    text_add(&text, "[level]\nmode = chase\n[map]\n");
    int first = text.length;
    for (int i = 0; i < size.x * size.y; i++)
        text_printf(&text, "%c%s", "##-       "[rng_below(rng, 10)], (i + 1) % size.x ? "" : "\n");
    for (int placed = 0; placed <= dots;) {
        char *tile = &text.bytes[rng_between(rng, first, text.length - 1)];
        if (*tile == ' ')
            *tile = "Po."[int_min(placed++, 2)];
    }
    struct level *level = library_parse("test", text_string(&text), NULL, &error);
    text_free(&text);
    return game_new(level, &error);
}

/* Breadth-first search over the player's cell and the dots eaten, with each step made by the rules. */
static int fewest_steps(const struct game *game)
{
    struct seen {
        struct vec at;
        uint8_t eaten[8];
    };
    struct intern seen = {.record_size = sizeof(struct seen)};
    ARRAY(struct chase *) queue = {0};
    struct error error;
    int steps = 0;
    array_push(&queue, mem_duplicate(game->state, game->state_size));
    for (int i = 0; !steps; i++)
        for (int heading = 0; heading < COMPASS_POINTS; heading += 2) {
            struct chase *next = mem_duplicate(queue.items[i], game->state_size);
            assert_true(chase_rules_ops.step(game->world, next, compass_command(heading), &error));
            struct seen key = {.at = next->player.at};
            memcpy(key.eaten, next->eaten_bits, game->state_size - sizeof *next);
            if (!next->dots_left)
                steps = next->tick;
            if (intern_add(&seen, &key) == queue.count - 1)
                array_push(&queue, next);
            else
                free(next);
        }
    for (int i = 0; i < queue.count; i++)
        free(queue.items[i]);
    array_free(&queue);
    intern_free(&seen);
    return steps;
}

/* Runs the subset table and the tree bound alone, as the solver seldom needs either in full on so small a maze. */
static int check_table_and_bound(const struct game *game, int par)
{
    struct stops stops = stops_new(game->world, game->state);
    while (!stops_are_measured(&stops))
        stops_measure_next(&stops);
    struct subset_table table = subset_table_new(&stops);
    int route[32] = {0}, length = 0;
    while (!subset_table_is_done(&table))
        subset_table_advance(&table);
    assert_int_equal(subset_table_route(&table, route), par);
    for (int i = 0; i <= stops.dot_count; i++)
        length += stops_distance(&stops, route[i], route[i + 1]);
    assert_int_equal(length, par);
    assert_int_equal(regions_spanning_tree_length(&stops),
                     (int)stops_spanning_tree_length(&stops, route, stops.dot_count + 1, NULL, NULL));
    struct tree_bound bound = tree_bound_new(&stops);
    while (!tree_bound_is_settled(&bound))
        tree_bound_advance(&bound, par + 3);
    int steps = tree_bound_rounded_up(&bound);
    assert_true(steps <= par);
    tree_bound_free(&bound);
    subset_table_free(&table);
    stops_free(&stops);
    return steps;
}

TEST(every_method_agrees_with_a_search_through_the_rules)
{
    int mazes = 0, tight = 0;
    for (uint64_t seed = 0; seed < 150; seed++) {
        struct game *game = random_maze(&(struct rng){seed}, vec(8, 7), 1 + (int)(seed % 7));
        if (!game)
            continue;
        int par = fewest_steps(game);
        tight += check_table_and_bound(game, par) == par;
        mazes++;
        for (int algorithm = 0; algorithm < SOLVE_ALGORITHM_COUNT; algorithm++) {
            struct solve_options options = SOLVE_DEFAULTS;
            options.algorithm = (enum solve_algorithm)algorithm;
            options.heuristic = seed % 3 ? NULL : "farthest";
            struct solve_report report = solve(game, options);
            assert_true(report.lower_bound <= par);
            assert_true(algorithm == SOLVE_GREEDY || (report.moves == par && solve_is_optimal(&report)));
        }
        game_free(game);
    }
    assert_true(mazes > 100 && tight > mazes * 3 / 4);
}

TEST(annealing_and_the_bound_enclose_the_exact_answer)
{
    struct solve_options without_table = SOLVE_DEFAULTS;
    int mazes = 0;
    without_table.memory_limit = 4096;
    for (uint64_t seed = 0; seed < 8; seed++) {
        struct game *game = random_maze(&(struct rng){seed}, vec(20, 20), 15);
        if (!game)
            continue;
        struct solve_report exact = solve(game, SOLVE_DEFAULTS), report = solve(game, without_table);
        assert_true(solve_is_optimal(&exact));
        game_seek(game, 0);
        check_table_and_bound(game, exact.moves);
        assert_int_equal(report.moves, exact.moves);
        assert_true(report.lower_bound >= exact.moves * 9 / 10);
        mazes++;
        game_free(game);
    }
    assert_true(mazes >= 4);
}

TEST(thousands_of_dots_get_a_run_and_a_true_bound)
{
    enum { SIDE = 60 };
    struct text map = {0};
    for (int i = 0; i < SIDE * SIDE; i++)
        text_printf(&map, "%c%s", i ? '.' : 'P', (i + 1) % SIDE ? "" : "\n");
    struct game *game = support_game("chase", "", text_string(&map));
    assert_int_equal(solve(game, SOLVE_DEFAULTS).lower_bound, SIDE * SIDE - 1);
    struct solve_options options = SOLVE_DEFAULTS;
    options.algorithm = SOLVE_ASTAR;
    assert_contains(support_solve(game, options, INT64_MAX).note, "too many dots");
    game_free(game);
    text_free(&map);
}

TEST(every_round_is_played)
{
    struct game *game = support_game("chase", "rounds = 3", "########\n#. P  .#\n########\n");
    struct solve_report report = solve(game, SOLVE_DEFAULTS);
    assert_true(report.moves == 3 * 7 && solve_is_optimal(&report));
    game_free(game);
}

TEST(a_berkeley_maze_is_solved_and_a_students_answer_checked)
{
    support_write("five.lay", five_dots);
    assert_contains(program_run("solve five.lay -o five.json", "").out, "27 moves, proved to be par");
    assert_contains(program_run("verify five.json --level five.lay", "").out, "finished in 27 ticks");
    support_write("two.lay", "%%%%%%\n%.P .%\n%%%%%%\n");
    support_write("two.json", "{\"solution\": [\"West\", \"East\", \"East\", \"East\"]}");
    assert_contains(program_run("verify two.json --level two.lay", "").out, "finished in 4 ticks");
    support_write("two.json", "{\"solution\": [\"West\", \"East\"]}");
    assert_int_equal(program_run("verify two.json --level two.lay", "").status, 1);
}

TEST(a_maze_with_a_ghost_has_no_solver)
{
    struct game *game = support_game("chase", "", "#######\n#P.. G#\n#######\n");
    assert_null(game->mode->solver);
    game_free(game);
    assert_int_equal(program_run("solve chase/arena", "").status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_method_agrees_with_a_search_through_the_rules),
        cmocka_unit_test(annealing_and_the_bound_enclose_the_exact_answer),
        cmocka_unit_test(thousands_of_dots_get_a_run_and_a_true_bound),
        cmocka_unit_test(every_round_is_played),
        scratch_test(a_berkeley_maze_is_solved_and_a_students_answer_checked),
        scratch_test(a_maze_with_a_ghost_has_no_solver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
