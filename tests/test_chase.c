/* The chase: the grid search under it, where ghosts aim, how everyone moves, and what the AI player achieves. */
#include "support/support.h"

#include "base/paint.h"
#include "base/statistics.h"
#include "draw/view.h"
#include "level/builtin.h"
#include "modes/chase/ghost.h"
#include "modes/common/setup_option.h"
#include "profile/library.h"
#include "workshop/level_check.h"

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

TEST(the_set_up_screen_shows_the_speed_that_the_limit_allows)
{
    enum { SPEED_OPTION = 2, HALF_AS_FAST_AGAIN = 2 };
    struct setup_option options[MAX_SETUP_OPTIONS] = {[SPEED_OPTION].value = HALF_AS_FAST_AGAIN};
    play("speed = 25", "P..G", "");
    struct level *level = level_copy(game->level);
    game->mode->setup_options(game->world, options, level, &(struct setup){0});
    assert_string_equal(level_rule(level, "speed"), "30");
    assert_string_equal(options[SPEED_OPTION].value_text, "120%");
    level_free(level);
}

TEST(a_maze_with_no_ghost_shows_its_round)
{
    play("rounds = 2", "P...", "");
    struct canvas canvas = canvas_new(80, 22, false, true);
    struct text text = {0};
    void *view = game->mode->view->open(game);
    game->mode->view->draw(view, &(struct scene){.game = game, .phase = 1, .followed_seat = NOBODY}, canvas);
    canvas_to_text(canvas, &text);
    assert_contains(text_string(&text), "round  1 of 2");
    game->mode->view->close(view);
    text_free(&text);
    canvas_free(&canvas);
}

/* The player is going east at the ghosts' own speed, and the map marks the target with an 'x'. */
static void assert_target(const char *kind, const char *drawing)
{
    char *map = mem_strdup(drawing), *rules = text_format("ghosts = %s\nscatter = 0\nghost_speed = 100", kind);
    char *mark = strchr(map, 'x');
    int index = (int)((mark ? mark : strchr(map, 'P')) - map), stride = (int)strcspn(map, "\n") + 1;
    if (mark)
        *mark = '.';
    play(rules, map, "");
    struct chase *state = game->state;
    struct vec target;
    state->player.heading = 2;
    state->is_moving = true;
    assert_true(ghost_find_target(game->world, state, 0, &target));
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
    assert_int_equal(chase()->catch_count, 1);
}

TEST(swapping_cells_with_a_ghost_is_a_catch)
{
    static const char *const maps[] = {"######\n#PG..#\n######\n", "#######\n#P.G..#\n#######\n",
                                       "########\n#P..G..#\n########\n"};
    for (int i = 0; i < COUNT(maps); i++) {
        play("ghosts = pure\nscatter = 0\nghost_speed = 100", maps[i], i < 2 ? "e" : "e .");
        assert_int_equal(chase()->lives, 2);
        assert_int_equal(chase()->first_catch_tick, i < 2 ? 1 : 2);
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
    assert_true(game_outcome(game).has_reached_goal);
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
        bool ate_pellet = after->fright_ticks_left > before->fright_ticks_left - 1;
        int exits = 0;
        for (int heading = 0; heading < COMPASS_POINTS; heading += 2)
            exits += paths_step(maze->corridors, &(struct vec){was->mover.at.x, was->mover.at.y}, heading);
        if (exits > 1 && is->mover.heading == paths_opposite(was->mover.heading))
            assert_true(was->must_reverse || (after->fright_ticks_left && ate_pellet));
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
            if (((const struct chase *)game->previous_state)->phase == CHASE_RUNNING)
                assert_ghosts_behave(game->world, game->previous_state, game->state);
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
        wins += game_outcome(game).has_reached_goal;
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
        statistics_add(&catches, chase()->catch_count);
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

/* The reference for breadth-first search: Bellman and Ford's relaxation, which has no queue to get wrong. */
static void relax(const struct grid *grid, int stride, bool wraps, int *distances)
{
    for (int round = 0; round < grid_cell_count(grid); round++)
        for (int cell = 0; cell < grid_cell_count(grid); cell++)
            for (int heading = 0; heading < COMPASS_POINTS; heading += stride) {
                struct vec next = vec_add(grid_point(grid, cell), vec_compass(heading));
                if (wraps)
                    next = vec((next.x + grid->width) % grid->width, (next.y + grid->height) % grid->height);
                char tile = grid_at(grid, next);
                if (tile == '.' || (tile == '>' && heading == 2))
                    distances[grid_index(grid, next)] = int_min(distances[grid_index(grid, next)], distances[cell] + 1);
            }
}

TEST(breadth_first_search_finds_the_shortest_distances)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct rng rng = {seed};
        char tiles[7 * 7];
        struct grid grid = {.width = rng_between(&rng, 1, 7), .tiles = tiles};
        grid.height = rng_between(&rng, 1, 7);
        for (int cell = 0; cell < COUNT(tiles); cell++)
            tiles[cell] = "....##>"[rng_below(&rng, 7)];
        struct bfs_terrain terrain = bfs_terrain_with_walls("#", seed % 2);
        terrain.ways_in['>'] = 1 << 2;
        struct bfs bfs = bfs_new(&grid, &terrain);
        for (int stride = 1; stride <= 2; stride++) {
            int expected[COUNT(tiles)], start = rng_below(&rng, grid_cell_count(&grid));
            for (int cell = 0; cell < COUNT(tiles); cell++)
                expected[cell] = cell == start ? 0 : BFS_FAR;
            relax(&grid, stride, terrain.wraps, expected);
            bfs_reset(&bfs);
            bfs_add(&bfs, grid_point(&grid, start), 0);
            for (struct bfs_visit visit; bfs_next(&bfs, &visit);)
                bfs_expand(&bfs, visit, stride == 1 ? HEADINGS_ALL : HEADINGS_SIDES);
            assert_memory_equal(bfs.distances, expected, (size_t)grid_cell_count(&grid) * sizeof *expected);
        }
        bfs_free(&bfs);
    }
}

TEST(cells_are_near_only_within_the_steps_given)
{
    char tiles[] = ".#."
                   ".#."
                   "...";
    struct grid grid = {3, 3, tiles};
    struct paths *paths = paths_new(&grid, (struct paths_options){.walls = "#"});
    assert_true(paths_are_near(paths, vec(0, 0), vec(2, 0), 6));
    assert_false(paths_are_near(paths, vec(0, 0), vec(2, 0), 5));
    tiles[1] = '.';
    assert_true(paths_are_near(paths, vec(0, 0), vec(2, 0), 2));
    paths_free(paths);
}

static void assert_same_as_full_flood(struct paths *paths, const struct bfs *full, struct vec from, struct vec to)
{
    int distance = full->distances[grid_index(full->grid, from)], first = NO_HEADING;
    for (int heading = 0; distance != BFS_FAR && first == NO_HEADING && heading < COMPASS_POINTS;
         heading += paths_heading_increment(paths)) {
        struct vec at = from;
        if (paths_step(paths, &at, heading) && full->distances[grid_index(full->grid, at)] < distance)
            first = heading;
    }
    assert_int_equal(paths_heading(paths, from, to), first);
    assert_int_equal(paths_distance(paths, from, to), distance);
    assert_int_equal(paths_heading(paths, from, to), first);
}

TEST(short_cuts_and_paused_floods_change_no_answer)
{
    for (uint64_t seed = 0; seed < 16; seed++) {
        struct rng rng = {seed};
        struct grid grid = paint_new(vec(121, 90), '.');
        for (int walls = (int)(seed / 4 * (seed / 4)) * 300; walls > 0; walls--)
            grid.tiles[rng_below(&rng, grid_cell_count(&grid))] = '#';
        struct paths_options options = {.walls = "#", .diagonals = seed % 2, .wraps = seed / 2 % 2};
        struct paths *paths = paths_new(&grid, options);
        struct bfs_terrain terrain = bfs_terrain_with_walls("#", options.wraps);
        struct bfs full = bfs_new(&grid, &terrain);
        for (int target = 0; target < 40; target++) {
            struct vec to = grid_point(&grid, rng_below(&rng, grid_cell_count(&grid)));
            bfs_reset(&full);
            bfs_add(&full, to, 0);
            for (struct bfs_visit visit; bfs_next(&full, &visit);)
                bfs_expand(&full, visit, options.diagonals ? HEADINGS_ALL : HEADINGS_SIDES);
            for (int i = 0; i < 8; i++)
                assert_same_as_full_flood(paths, &full, grid_point(&grid, rng_below(&rng, grid_cell_count(&grid))), to);
        }
        bfs_free(&full);
        paths_free(paths);
        free(grid.tiles);
    }
}

TEST(near_or_direct_ways_on_the_largest_map_take_little_work)
{
    struct grid grid = paint_new(vec(GRID_MAX_SIDE, GRID_MAX_SIDE), '.');
    struct paths *paths = paths_new(&grid, (struct paths_options){.walls = "#"});
    for (int x = 0; x < 100; x++) /* These are more targets than the cache holds. */
        assert_int_equal(paths_distance(paths, vec(x % 50, 3), vec(x % 50, 0)), 3);
    assert_int_equal(paths_distance(paths, vec(0, 0), vec(511, 511)), 1022);
    assert_true(paths_cells_flooded(paths) < grid_cell_count(&grid) / 20);
    paths_free(paths);
    free(grid.tiles);
}

TEST(a_maze_may_have_sixty_four_ghosts)
{
#define SIXTEEN_GHOSTS "#GGGGGGGGGGGGGGGG #\n"
#define CROWD "#P................#\n################# #\n" SIXTEEN_GHOSTS SIXTEEN_GHOSTS SIXTEEN_GHOSTS SIXTEEN_GHOSTS
    play("", CROWD, "");
    support_simulate(game, "runner", 0, 2000);
    assert_true(game_is_over(game));
    assert_contains(support_refusal(CHASE CROWD "G\n"), "test:10:1: too many ghosts; the limit is 64");
}

TEST(a_check_warns_of_a_ghost_that_cannot_get_out)
{
    play("", "###########\n#G-P...#G##\n###########\n", "");
    struct level_check check = level_check_run(game, CHECK_QUICK, NULL);
    assert_int_equal(check.warnings.count, 1);
    assert_vec_equal(check.warnings.items[0].cell, 8, 1);
    assert_contains(check.warnings.items[0].text, "can never get out");
    level_check_free(&check);
}

static int total_catches(const char *name, const char *ghosts, int games)
{
    int catches = 0;
    struct level *level = library_level(name, NULL, &(struct error){0});
    level_set_rule(level, "ghosts", ghosts);
    struct game *played = game_new(level, &(struct error){0});
    for (int seed = 0; seed < games; seed++) {
        support_simulate(played, "runner", (uint64_t)seed, 20000);
        catches += ((const struct chase *)played->state)->catch_count;
    }
    game_free(played);
    return catches;
}

TEST(on_every_built_in_maze_predictive_ghosts_catch_half_as_often_again_as_pure_ones)
{
    for (const struct builtin *level = builtin_levels; level->name; level++)
        if (strncmp(level->name, "chase/", strlen("chase/")) == 0)
            assert_true(2 * total_catches(level->name, "predictive", 30) >= 3 * total_catches(level->name, "pure", 30));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_maze_with_no_ghost_shows_its_round),
        cmocka_unit_test(the_set_up_screen_shows_the_speed_that_the_limit_allows),
        cmocka_unit_test(on_every_built_in_maze_predictive_ghosts_catch_half_as_often_again_as_pure_ones),
        cmocka_unit_test(breadth_first_search_finds_the_shortest_distances),
        cmocka_unit_test(cells_are_near_only_within_the_steps_given),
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
        cmocka_unit_test(short_cuts_and_paused_floods_change_no_answer),
        cmocka_unit_test(near_or_direct_ways_on_the_largest_map_take_little_work),
        cmocka_unit_test(a_maze_may_have_sixty_four_ghosts),
        cmocka_unit_test(a_check_warns_of_a_ghost_that_cannot_get_out),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    game_free(game);
    return failed;
}
