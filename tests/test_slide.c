/* The sliding puzzle: parity, the estimates, and the solvers against breadth-first search. */
#include "support/support.h"

#include "engine/replay.h"
#include "modes/slide/beam.h"
#include "modes/slide/estimator.h"
#include "modes/slide/pattern_database.h"
#include "modes/slide/reduction.h"
#include "modes/slide/rules.h"
#include "search/intern.h"

static struct solve_report solve(struct game *game, enum solve_algorithm algorithm, const char *heuristic)
{
    struct solve_options options = SOLVE_DEFAULTS;
    options.algorithm = algorithm;
    options.heuristic = heuristic;
    struct solve_report report = support_solve(game, options, INT64_MAX);
    assert_int_equal(game_outcome(game).has_reached_goal, !report.is_unsolvable);
    return report;
}

TEST(the_textbook_starts_have_their_estimates_and_pars)
{
    static const struct {
        const char *map;
        int estimate, par;
    } starts[] = {
        {"1 3 4\n8 _ 2\n7 6 5\n", 22, 4}, {"2 8 3\n1 6 4\n7 _ 5\n", 32, 5}, {"2 1 6\n4 _ 8\n7 5 3\n", 60, 18}};
    for (int i = 0; i < COUNT(starts); i++) {
        struct game *game = support_game("slide", "goal = ring", starts[i].map);
        const struct slide_board *board = game->world;
        struct estimator estimator = estimator_for(board);
        assert_int_equal(estimate_sequence(&estimator, board->start), starts[i].estimate);
        assert_int_equal(solve(game, SOLVE_AUTO, NULL).moves, starts[i].par);
        struct solve_report report = solve(game, SOLVE_AUTO, "sequence");
        assert_true(report.moves >= starts[i].par && report.lower_bound <= starts[i].par && !solve_is_optimal(&report));
        game_free(game);
    }
}

/* Reduction must solve the start, and a beam that drops nothing must then find par. */
static void assert_wide_beam_finds(const struct slide_board *board, int par)
{
    struct reduction reduction = reduction_start(board, board->start);
    while (!reduction_advance(&reduction))
        continue;
    assert_true(slide_is_goal(board, reduction.tiles) && reduction.solution.count >= par);
    struct beam *beam = beam_new(board, board->start, BEAM_MAX_WIDTH / 16, par + 2);
    while (!beam_advance(beam, INT64_MAX))
        continue;
    if (beam_result(beam).is_exhaustive) {
        assert_true(beam_result(beam).has_solution);
        beam_get_solution(beam, &reduction.solution);
        assert_int_equal(reduction.solution.count, par);
    }
    beam_free(beam);
    array_free(&reduction.solution);
}

/* Every board that the goal can be reached from, in order of distance. The caller frees the distances. */
static int *breadth_first_distances(const struct slide_board *board, struct intern *boards)
{
    ARRAY(int) distances = {0};
    intern_add(boards, board->goal);
    array_push(&distances, 0);
    for (int i = 0; i < boards->count; i++)
        for (int heading = 0; heading < COMPASS_POINTS; heading += 2) {
            uint8_t tiles[SLIDE_MAX_CELLS];
            memcpy(tiles, intern_get(boards, i), boards->record_size);
            int gap = tiles_find(tiles, GAP), cell = slide_neighbour(board, gap, heading);
            tiles_swap(tiles, gap, cell == NO_CELL ? gap : cell);
            if (intern_add(boards, tiles) == distances.count)
                array_push(&distances, distances.items[i] + 1);
        }
    return distances.items;
}

static void assert_exact_on_a_sample(const char *rules, const char *map, int solvable)
{
    struct game *game = support_game("slide", rules, map);
    struct slide_board *board = game->world;
    struct intern boards = {.record_size = (size_t)board->cell_count};
    int *distances = breadth_first_distances(board, &boards);
    struct rng rng = {1};
    assert_int_equal(boards.count, solvable);
    for (int i = 0; i < 60; i++) {
        tiles_shuffle(board->start, board->cell_count, &rng);
        int found = intern_find(&boards, board->start), par = found < 0 ? SOLVE_NO_RUN : distances[found];
        assert_int_equal(slide_is_solvable(board, board->start), found >= 0);
        assert_int_equal(solve(game, SOLVE_AUTO, NULL).moves, par);
        assert_int_equal(solve(game, SOLVE_ASTAR, NULL).moves, par);
        assert_true(solve(game, SOLVE_GREEDY, NULL).moves >= par);
        if (par > 0)
            assert_wide_beam_finds(board, par);
    }
    const struct pattern_database *pdb = pdb_get(board, PDB_SMALL);
    struct estimator estimator = estimator_for(board);
    for (int i = 0; i < boards.count; i++) {
        assert_true(pdb_estimate(pdb, intern_get(&boards, i)) <= distances[i]);
        assert_true(estimate_with_conflicts(&estimator, intern_get(&boards, i)) <= distances[i]);
    }
    free(distances);
    intern_free(&boards);
    game_free(game);
}

TEST(parity_the_tables_and_the_solvers_agree_with_brute_force)
{
    static const char eight[] = "1 2 3\n4 5 6\n7 8 _\n";
    assert_exact_on_a_sample("", eight, 181440);
    assert_exact_on_a_sample("goal = ring", eight, 181440);
    assert_exact_on_a_sample("goal = 5 _ 8 2 7 1 4 3 6", eight, 181440); /* no mirror */
    assert_exact_on_a_sample("goal = 5 8 _ 2 7 1 4 3 6", eight, 181440); /* the other diagonal */
    assert_exact_on_a_sample("goal = 8 7 6 5 4 3 2 1 _", eight, 181440); /* the first goal's tables, renamed */
    assert_exact_on_a_sample("goal = gap-first", "1 2\n3 4\n5 6\n7 0\n", 20160);
    assert_exact_on_a_sample("", "1 2\n3 _\n", 12);
}

/* Starts the board at the end of a random walk from its goal. */
static void scramble(struct slide_board *board, struct rng *rng, int steps)
{
    memcpy(board->start, board->goal, sizeof board->start);
    for (int i = 0; i < steps; i++) {
        int gap = tiles_find(board->start, GAP), cell = slide_neighbour(board, gap, 2 * rng_below(rng, 4));
        tiles_swap(board->start, gap, cell == NO_CELL ? gap : cell);
    }
}

static struct game *numbered_game(struct vec size, const char *rules)
{
    struct text map = {0};
    for (int cell = 0; cell < size.x * size.y; cell++)
        text_printf(&map, "%d%c", cell, (cell + 1) % size.x ? ' ' : '\n');
    struct game *game = support_game("slide", rules, text_string(&map));
    text_free(&map);
    return game;
}

/* Returns a game of this size with a random goal, and a random start from which it can be reached. */
static struct game *random_game(struct vec size, struct rng *rng)
{
    struct game *game = numbered_game(size, "");
    struct slide_board *board = game->world;
    tiles_shuffle(board->goal, board->cell_count, rng);
    do
        tiles_shuffle(board->start, board->cell_count, rng);
    while (!slide_is_solvable(board, board->start));
    return game;
}

TEST(every_size_gets_a_run_to_any_goal)
{
    struct rng rng = {1};
    for (int width = 2; width <= SLIDE_MAX_SIDE; width++)
        for (int height = 2; height <= SLIDE_MAX_SIDE; height++) {
            struct game *game = random_game(vec(width, height), &rng);
            struct solve_report report = support_solve(game, SOLVE_DEFAULTS, 100000);
            assert_true(game_outcome(game).has_reached_goal && game->turn == report.moves);
            assert_true(report.lower_bound <= report.moves);
            assert_false(width * height > 24 && solve_is_optimal(&report));
            assert_true(width != 5 || height != 5 || report.moves <= 160);
            game_free(game);
        }
}

TEST(a_large_board_near_its_goal_is_proved_as_a_star_proves_it)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        struct rng rng = {seed};
        struct game *game = random_game(vec(rng_between(&rng, 5, 8), rng_between(&rng, 4, 8)), &rng);
        scramble(game->world, &rng, 60);
        struct solve_report report = solve(game, SOLVE_AUTO, NULL);
        assert_true(solve_is_optimal(&report));
        assert_int_equal(solve(game, SOLVE_ASTAR, "manhattan").moves, report.moves);
        game_free(game);
    }
}

TEST(the_ai_solves_the_largest_board)
{
    struct game *game = numbered_game(vec(SLIDE_MAX_SIDE, SLIDE_MAX_SIDE), "shuffle = on");
    support_simulate(game, "astar", 1, 2000);
    assert_true(game_outcome(game).has_reached_goal);
    assert_in_range(game->turn, 250, 700);
    game_free(game);
}

TEST(a_listed_goal_is_kept_in_a_replay)
{
    struct game *game = support_game("slide", "goal = 3, 2, 1, _", "3 2\n_ 1\n");
    support_play(game, "e");
    char *saved = replay_to_text(game);
    assert_true(game_outcome(game).has_reached_goal);
    assert_contains(saved, "\"goal\": \"3, 2, 1, _\"");
    free(saved);
    game_free(game);
}

TEST(the_tables_change_no_answer_on_a_4x4_board)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        struct game *game =
            support_game("slide", seed % 2 ? "" : "goal = gap-first", "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 _\n");
        scramble(game->world, &(struct rng){seed}, 220);
        int par = solve(game, SOLVE_AUTO, "manhattan").moves;
        assert_int_equal(solve(game, SOLVE_ASTAR, NULL).moves, par);
        assert_int_equal(solve(game, SOLVE_AUTO, NULL).moves, par);
        game_free(game);
    }
}

/* The textbook test, independent of the rules' own. On a board of even width, the inversions plus the gap's row keep
 * their parity; the goal of a 4x3 board has no inversions, and its gap in row 2. */
static bool is_solvable_4x3(const uint8_t *tiles)
{
    int inversions = 0;
    for (int a = 0; a < 12; a++)
        for (int b = a + 1; b < 12; b++)
            inversions += tiles[b] != GAP && tiles[b] < tiles[a];
    return (inversions + tiles_find(tiles, GAP) / 4) % 2 == 0;
}

TEST(shuffles_are_seeded_and_can_be_solved)
{
    struct game *game = support_game("slide", "shuffle = on", "2 1 3 4\n5 6 7 8\n9 10 11 _\n");
    uint64_t last = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        game_begin(game, &(struct setup){.seed = seed, .seat_count = 1});
        const uint8_t *tiles = ((const struct slide *)game->state)->tiles;
        uint64_t key = slide_pack(game->world, tiles);
        assert_true(key != last && is_solvable_4x3(tiles) && !game_is_over(game));
        game_begin(game, &(struct setup){.seed = seed, .seat_count = 1});
        assert_int_equal(slide_pack(game->world, tiles), key);
        last = key;
    }
    game_free(game);
}

TEST(a_bad_board_is_refused_with_the_place)
{
#define SLIDE "[level]\nmode = slide\n[map]\n"
    assert_contains(support_refusal(SLIDE "1 2\n2 _\n"), "test:5:1: 2 is there twice");
    assert_contains(support_refusal(SLIDE "1 _\n2 _\n"), "test:5:3: a second gap");
    assert_contains(support_refusal(SLIDE "1 2\n4 _\n"), "test:5:1: 4 is too large");
    assert_contains(support_refusal(SLIDE "1 2\n3 x\n"), "test:5:3: not a tile");
    assert_contains(support_refusal(SLIDE "1 2 3\n4 _\n"), "test:5:1: this row has 2 tiles");
    assert_contains(support_refusal(SLIDE "1 2 3 4 5 6 7 8 9\n"), "test:4:17: the row is too long");
    assert_contains(support_refusal(SLIDE "1 _\n"), "from 2x2 to 8x8");
    assert_contains(support_refusal("[rules]\ngoal = ring\n" SLIDE "1 2\n3 _\n"), "test:2:8: the ring goal");
#define GOAL(tiles) "[rules]\ngoal = " tiles "\n" SLIDE "1 2\n3 _\n"
    assert_contains(support_refusal(GOAL("rings")), "test:2:8: goal is 'rings'; it should be rows");
    assert_contains(support_refusal(GOAL("1 2 3")), "test:2:8: the goal lists 3 tiles; it should list 4");
    assert_contains(support_refusal(GOAL("1 2 3 _ 4")), "test:2:16: the goal is larger than the board");
    assert_contains(support_refusal(GOAL("1 2 2 _")), "test:2:12: 2 is there twice; the goal needs");
    assert_contains(support_refusal(GOAL("1 2 x _")), "test:2:12: not a tile");
}

TEST(tables_are_built_in_slices_that_can_be_abandoned)
{
    struct game *game = support_game("slide", "goal = gap-first", "1 2 3 7\n4 5 6 11\n8 9 10 _\n");
    const struct solver_ops *ops = game->mode->solver;
    struct solve_options options = SOLVE_DEFAULTS;
    struct error error;
    options.algorithm = SOLVE_ASTAR;
    void *solver = ops->begin(game, &options, &error);
    assert_false(ops->advance(solver, 1000));
    assert_null(pdb_if_built(game->world, PDB_SMALL));
    ops->end(solver);
    assert_int_equal(solve(game, SOLVE_ASTAR, NULL).moves, solve(game, SOLVE_AUTO, "manhattan").moves);
    assert_non_null(pdb_if_built(game->world, PDB_SMALL));
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_textbook_starts_have_their_estimates_and_pars),
        cmocka_unit_test(parity_the_tables_and_the_solvers_agree_with_brute_force),
        cmocka_unit_test(every_size_gets_a_run_to_any_goal),
        cmocka_unit_test(a_large_board_near_its_goal_is_proved_as_a_star_proves_it),
        cmocka_unit_test(the_ai_solves_the_largest_board),
        cmocka_unit_test(a_listed_goal_is_kept_in_a_replay),
        cmocka_unit_test(the_tables_change_no_answer_on_a_4x4_board),
        cmocka_unit_test(shuffles_are_seeded_and_can_be_solved),
        cmocka_unit_test(a_bad_board_is_refused_with_the_place),
        cmocka_unit_test(tables_are_built_in_slices_that_can_be_abandoned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
