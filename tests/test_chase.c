/* The chase: where ghosts aim, how everyone moves, and what the AI player achieves. */
#include "support/support.h"

#include "base/statistics.h"
#include "draw/view.h"
#include "modes/chase/ghost.h"
#include "profile/library.h"

static struct game *game;

static const struct chase *chase(void)
{
    return game->state;
}

static void play(const char *rules, const char *map, const char *commands)
{
    game_free(game);
    game = support_game("chase", rules, map);
    support_play(game, commands);
}

/* The player is going east at the ghosts' own speed, and the map marks the target with an 'x'. */
static void assert_target(const char *kind, const char *drawing)
{
    char *map = mem_string(drawing), *rules = text_format("ghosts = %s\nscatter = 0\nghost_speed = 100", kind);
    char *mark = strchr(map, 'x');
    int index = (int)((mark ? mark : strchr(map, 'P')) - map), stride = (int)strcspn(map, "\n") + 1;
    if (mark)
        *mark = '.';
    play(rules, map, "");
    struct chase *state = game->state;
    struct vec target;
    state->player.heading = 2;
    state->moving = true;
    assert_true(ghost_target(game->world, state, 0, &target));
    assert_vec_equal(target, index % stride, index / stride);
    free(map);
    free(rules);
}

TEST(pure_aims_at_the_player)
{
    assert_target("pure", "###########\n"
                          "#G..P.....#\n"
                          "###########\n");
}

TEST(predictive_leads_by_its_distance_and_follows_the_corridor)
{
    assert_target("predictive", "###########\n"
                                "#G..P..x..#\n"
                                "###########\n");
    assert_target("predictive", "########\n"
                                "#G...P.#\n"
                                "######.#\n"
                                "##...x.#\n"
                                "########\n");
}

TEST(predictive_stops_where_the_player_would_have_to_choose)
{
    assert_target("predictive", "########\n"
                                "######.#\n"
                                "#G...Px#\n"
                                "######.#\n"
                                "########\n");
}

TEST(predictive_meets_a_player_who_is_coming_at_it)
{
    assert_target("predictive", "#########\n"
                                "#P..G...#\n"
                                "#########\n");
}

TEST(intercept_takes_the_first_point_that_it_can_be_at_in_time)
{
    assert_target("intercept", "###########\n"
                               "#P...x....#\n"
                               "#######.###\n"
                               "#######G###\n"
                               "###########\n");
}

TEST(all_four_edges_wrap)
{
    static const char map[] = "## ##\n"
                              "#. .#\n"
                              "  P  \n"
                              "#. .#\n"
                              "## ##\n";
    static const struct {
        const char *commands;
        struct vec at;
    } cases[] = {{"n . .", {2, 4}}, {"e . .", {0, 2}}, {"s . .", {2, 0}}, {"w . .", {4, 2}}};
    for (int i = 0; i < COUNT(cases); i++) {
        play("", map, cases[i].commands);
        assert_vec_equal(chase()->player.at, cases[i].at.x, cases[i].at.y);
    }
    play("ghosts = pure\nscatter = 0\nghost_speed = 100\ntunnel_speed = 100", "#########\nG.......P\n#########\n", "n");
    assert_int_equal(chase()->catches, 1);
}

TEST(swapping_cells_with_a_ghost_is_a_catch)
{
    static const char *const maps[] = {"######\n#PG..#\n######\n", "#######\n#P.G..#\n#######\n",
                                       "########\n#P..G..#\n########\n"};
    for (int i = 0; i < COUNT(maps); i++) {
        play("ghosts = pure\nscatter = 0\nghost_speed = 100", maps[i], i < 2 ? "e" : "e .");
        assert_int_equal(chase()->lives, 2);
        assert_int_equal(chase()->first_catch, i < 2 ? 1 : 2);
    }
}

TEST(it_waits_for_the_first_key_and_remembers_an_early_turn)
{
    play("", "######\n#P...#\n###.##\n######\n", ". .");
    assert_vec_equal(chase()->player.at, 1, 1);
    support_play(game, "e s .");
    assert_vec_equal(chase()->player.at, 3, 2);
    assert_int_equal(chase()->score, 30);
}

TEST(frightened_ghosts_double_in_value)
{
    play("fright_speed = 1\nfruit_time = 0", "#########\n#PoGGGG.#\n#########\n", "e . . . .");
    assert_int_equal(chase()->score, 50 + 200 + 400 + 800 + 1600);
    support_play(game, ".");
    assert_true(game_outcome(game).finished);
}

TEST(fruit_comes_to_the_start_and_rounds_get_faster)
{
    play("rounds = 2", "######\n#P...#\n######\n", "e w");
    assert_int_equal(chase()->score, 10 + 100);
    double first = game->mode->view->timing(game).seconds;
    support_play(game, "e . . e");
    assert_int_equal(chase()->dots_left, 2);
    assert_true(game->mode->view->timing(game).seconds < first);
}

static void assert_ghosts_behave(const struct maze *maze, const struct chase *before, const struct chase *after)
{
    for (int i = 0; i < maze->ghost_count; i++) {
        const struct ghost *was = &before->ghosts[i], *is = &after->ghosts[i];
        if (was->state != GHOST_ROAMING || is->state != GHOST_ROAMING || is->mover.heading == NO_HEADING)
            continue;
        bool ate_pellet = after->fright > before->fright - 1;
        int exits = 0;
        for (int heading = 0; heading < COMPASS_POINTS; heading += 2)
            exits += paths_step(maze->halls, &(struct vec){was->mover.at.x, was->mover.at.y}, heading);
        if (exits > 1 && is->mover.heading == paths_opposite(was->mover.heading))
            assert_true(was->must_reverse || (after->fright && ate_pellet));
        for (int j = 0; j < i; j++)
            assert_false(after->ghosts[j].state == GHOST_ROAMING &&
                         memcmp(&after->ghosts[j].mover, &is->mover, sizeof is->mover) == 0);
    }
}

TEST(ghosts_neither_merge_nor_turn_back_without_cause)
{
    game_free(game);
    game = support_built_in("chase/kennels");
    for (uint64_t seed = 0; seed < 5; seed++) {
        support_simulate(game, "runner", seed, 1000);
        for (int turn = 1; turn <= game->log.count; turn++) {
            game_seek(game, turn);
            if (((const struct chase *)game->before)->phase == CHASE_RUNNING)
                assert_ghosts_behave(game->world, game->before, game->state);
        }
    }
}

TEST(a_broken_maze_is_refused_with_the_place)
{
#define CHASE "[level]\nmode = chase\n[map]\n"
    assert_contains(support_refusal(CHASE "#P #\n"), "test:4:1: the maze has no dot");
    assert_contains(support_refusal(CHASE "#. #\n"), "test:4:1: the maze has no player");
    assert_contains(support_refusal(CHASE "#P.-.#\n"), "test:4:5: the player cannot reach this dot");
    assert_contains(support_refusal(CHASE "#P.P#\n"), "test:4:4: a second player");
}

TEST(the_runner_clears_the_first_maze)
{
    int wins = 0;
    game_free(game);
    game = support_built_in("chase/courtyard");
    for (uint64_t seed = 0; seed < 100; seed++) {
        support_simulate(game, "runner", seed, 5000);
        wins += game_outcome(game).finished;
    }
    assert_true(wins >= 80);
}

static struct statistics catches_by(const char *name, const char *ghosts)
{
    struct statistics catches = {0};
    struct error error;
    game_free(game);
    game = library_game(name, &(struct reading_options){.overrides = (const char *const[]){ghosts, "rounds=1", NULL}},
                        &error);
    for (uint64_t seed = 0; seed < 60; seed++) {
        support_simulate(game, "runner", seed, 5000);
        statistics_add(&catches, chase()->catches);
    }
    return catches;
}

TEST(prediction_catches_more_than_pure_pursuit)
{
    static const char *const mazes[] = {"chase/courtyard", "chase/crossways"};
    for (int i = 0; i < COUNT(mazes); i++) {
        struct statistics pure = catches_by(mazes[i], "ghosts=pure"),
                          predictive = catches_by(mazes[i], "ghosts=predictive");
        assert_true(predictive.mean - pure.mean >
                    2 * (statistics_standard_error(&pure) + statistics_standard_error(&predictive)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pure_aims_at_the_player),
        cmocka_unit_test(predictive_leads_by_its_distance_and_follows_the_corridor),
        cmocka_unit_test(predictive_stops_where_the_player_would_have_to_choose),
        cmocka_unit_test(predictive_meets_a_player_who_is_coming_at_it),
        cmocka_unit_test(intercept_takes_the_first_point_that_it_can_be_at_in_time),
        cmocka_unit_test(all_four_edges_wrap),
        cmocka_unit_test(swapping_cells_with_a_ghost_is_a_catch),
        cmocka_unit_test(it_waits_for_the_first_key_and_remembers_an_early_turn),
        cmocka_unit_test(frightened_ghosts_double_in_value),
        cmocka_unit_test(fruit_comes_to_the_start_and_rounds_get_faster),
        cmocka_unit_test(ghosts_neither_merge_nor_turn_back_without_cause),
        cmocka_unit_test(a_broken_maze_is_refused_with_the_place),
        cmocka_unit_test(the_runner_clears_the_first_maze),
        cmocka_unit_test(prediction_catches_more_than_pure_pursuit),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    game_free(game);
    return failed;
}
