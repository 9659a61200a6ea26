/* The search viewer: the traces that it reads, what it teaches on the built-in levels, and its screen. */
#include "support/program.h"

#include "base/paint.h"
#include "engine/watched_search.h"

#define STEP_BACK "z"
#define STEP_ON "x"
#define NEXT_ESTIMATE "e"
#define ENLARGE "o"

/* A ring puzzle on which Nilsson's estimate misleads A*. */
#define MISLEADING_RING "1 4 6\n8 _ 5\n7 2 3\n"

static const struct estimate_info *estimate_named(const struct game *game, const char *name)
{
    const struct estimate_info *estimate = game->mode->solver->estimates;
    assert_non_null(estimate);
    while (estimate->name && strcmp(estimate->name, name) != 0)
        estimate++;
    assert_non_null(estimate->name);
    return estimate;
}

static struct watched_search run_to_end(const struct game *game, enum search_method method,
                                        const struct estimate_info *estimate)
{
    struct watched_search search = {.game = game, .method = method, .estimate = estimate};
    while (search.ending == SEARCH_GOES_ON)
        watched_search_advance(&search);
    return search;
}

struct search_result {
    int moves, expanded_count;
};

static struct search_result search_result_for(const struct game *game, enum search_method method,
                                              const char *estimate_name)
{
    struct watched_search search = run_to_end(game, method, estimate_named(game, estimate_name));
    struct search_result result = {search.moves, watched_search_expanded(&search, TRACE_NEVER)};
    assert_int_equal(search.ending, SEARCH_FOUND);
    watched_search_free(&search);
    return result;
}

/* Checks that each step takes the head of the previous open list, and that a path's length equals its g. */
static void check_trace(const struct watched_search *search)
{
    const struct trace *trace = &search->trace;
    for (int step = 1; step <= trace->steps.count; step += 1 + step / 50) {
        int current = trace_current(trace, step), head = TRACE_NONE, path_length = 0;
        trace_open_list(trace, step - 1, &head, 1);
        if (trace_attempt_at(trace, step) == trace_attempt_at(trace, step - 1))
            assert_int_equal(head, current);
        for (int node = current; trace->nodes.items[node].parent != TRACE_NONE; node = trace->nodes.items[node].parent)
            path_length++;
        assert_int_equal(path_length, trace->nodes.items[current].g);
        struct trace_range children = trace_children(trace, current, step);
        for (int child = children.first; child < children.end; child++)
            assert_int_equal(trace->nodes.items[child].parent, current);
    }
    assert_int_equal(trace->nodes.items[trace_current(trace, TRACE_NEVER)].g, search->moves);
}

TEST(every_search_is_traced_truly_and_the_exact_ones_find_par)
{
    static const char *const levels[] = {"race/lesson-braking", "race/lesson-checkpoints",
                                         "cheese/pocket",       "cheese/dead-end",
                                         "cheese/feint",        "slide/textbook"};
    for (int i = 0; i < COUNT(levels); i++) {
        struct game *game = support_built_in(levels[i]);
        estimate_list estimates = watched_search_estimates(game);
        for (int k = 0; k < estimates.count * SEARCH_METHODS; k++) {
            struct watched_search search =
                run_to_end(game, (enum search_method)(k % SEARCH_METHODS), estimates.items[k / SEARCH_METHODS]);
            check_trace(&search);
            assert_true(watched_search_is_exact(&search) ? search.moves == game->level->par
                                                         : search.moves >= game->level->par);
            watched_search_free(&search);
        }
        array_free(&estimates);
        game_free(game);
    }
}

static int count_open(const struct astar *search)
{
    int count = 0;
    for (int i = 0; i < search->nodes.count; i++)
        count += !search->nodes.items[i].closed;
    return count;
}

/* Greedy search often reaches a state again more cheaply, which is the hard case for a trace. */
TEST(stepping_back_shows_the_open_list_as_it_really_was)
{
    struct game *game = support_built_in("race/lesson-cornering");
    struct watched_search search = {
        .game = game, .method = SEARCH_GREEDY, .estimate = estimate_named(game, "flat-out")};
    ARRAY(int) open_counts = {0};
    int improvement_count = 0;
    for (watched_search_advance(&search); search.solver; watched_search_advance(&search)) {
        const struct astar *astar = game->mode->solver->search(search.solver);
        if (astar && astar->expanded > open_counts.count) {
            array_push(&open_counts, count_open(astar));
            improvement_count = astar->improved.count;
        }
    }
    assert_true(improvement_count > 0);
    for (int step = open_counts.count; step > 0; step--)
        assert_int_equal(trace_open_list(&search.trace, step, NULL, 0), open_counts.items[step - 1]);
    array_free(&open_counts);
    watched_search_free(&search);
    game_free(game);
}

TEST(the_pocket_does_what_its_hint_says)
{
    struct game *game = support_built_in("cheese/pocket");
    struct search_result astar = search_result_for(game, SEARCH_ASTAR, "straight"),
                         greedy = search_result_for(game, SEARCH_GREEDY, "straight");
    assert_contains(game->level->hint, "greedy expands more states and still misses par");
    assert_int_equal(astar.moves, game->level->par);
    assert_true(greedy.expanded_count > astar.expanded_count && greedy.moves > astar.moves);
    assert_int_equal(search_result_for(game, SEARCH_ASTAR, "walls").expanded_count, game->level->par);
    game_free(game);
}

static void expect_to_miss_par(struct game *game, const char *admissible, const char *inadmissible)
{
    assert_false(estimate_named(game, inadmissible)->is_admissible);
    assert_true(search_result_for(game, SEARCH_ASTAR, inadmissible).moves >
                search_result_for(game, SEARCH_ASTAR, admissible).moves);
    game_free(game);
}

TEST(each_inadmissible_estimate_can_miss_par)
{
    expect_to_miss_par(support_built_in("race/lesson-braking"), "flat-out", "greedy");
    expect_to_miss_par(support_built_in("cheese/stragglers"), "straight", "greedy");
    expect_to_miss_par(support_game("slide", "goal = ring", MISLEADING_RING), "manhattan", "sequence");
}

TEST(solve_claims_no_proof_from_the_greedy_estimate)
{
    const char *out = program_run("solve cheese/stragglers --heuristic greedy --json", "").out;
    assert_contains(out, "\"status\": \"solved\"");
    assert_contains(out, "\"optimal\": false");
    assert_contains(program_run("solve cheese/pocket --heuristic sequence", "").err, "straight, walls or greedy");
}

static struct session *open_viewer(const char *level)
{
    char *arguments = text_format("play %s", level);
    struct session *session = session_start(arguments, "", 80, 24);
    session_type(session, WATCH_SEARCH);
    session_expect(session, "estimate h");
    free(arguments);
    return session;
}

TEST(three_searches_run_side_by_side_on_one_clock)
{
    struct session *session = open_viewer("cheese/pocket");
    session_type(session, TO_FIRST);
    press_times(session, STEP_ON, 3);
    session_expect(session, "step 3 · paused");
    session_expect(session, "│3 expanded       12 open││3 expanded       12 open││3 expanded");
    session_expect(session, "A* took 4,");
    session_type(session, STEP_BACK STEP_BACK);
    session_expect(session, "A* took 2,4 with the least f (g 0 + h 9 = f 9) and opened 8 states.");
    session_type(session, GO_LEFT);
    session_expect(session, "1,4 open         1 10 11");
    session_type(session, TO_LAST);
    session_expect(session, "A* expanded 34 states and proved par. Greedy search expanded 36, more than A*,");
    session_expect(session, "11 moves: par +1");
    session_expect_silence(session);
    assert_whole_words(session_read(session, 0));
    session_type(session, NEXT_ESTIMATE);
    session_expect(session, "A* expanded 10 states and proved par. With straight it expanded 34.");
    session_end(session);
}

TEST(a_sliding_puzzle_is_a_tree_of_boards)
{
    support_write("ring.ini", "[level]\nmode = slide\npar = 16\n[rules]\ngoal = ring\n[map]\n" MISLEADING_RING);
    struct session *session = open_viewer("ring.ini");
    session_type(session, TO_FIRST STEP_ON);
    session_expect(session, "1 4 6 g0");
    session_expect(session, "1 _ 6 g1");
    session_expect(session, "7 _ 3 f");
    session_type(session, GO_DOWN);
    session_expect(session, "cursor open");
    session_type(session, NEXT_ESTIMATE TO_LAST);
    session_expect(session, "inadmissible");
    session_expect(session, "missed par by 10");
    session_type(session, ENLARGE);
    session_expect(session, "Breadth-first");
    session_end(session);
}

/* The searches here run for a long time, and the keys must be answered meanwhile. */
TEST(keys_are_answered_while_the_largest_level_is_searched)
{
    struct grid grid = paint_new(vec(GRID_MAX_SIDE, GRID_MAX_SIDE), '.');
    struct text level = {0};
    paint_cell(&grid, vec(0, 0), 'S');
    for (int i = 1; i <= 200; i++)
        paint_cell(&grid, vec(i * 37 % GRID_MAX_SIDE, i * 101 % GRID_MAX_SIDE), '*');
    text_add(&level, "[map]\n");
    for (int y = 0; y < grid.height; y++)
        text_printf(&level, "%.*s\n", grid.width, &grid.tiles[grid_index(&grid, vec(0, y))]);
    support_write("large.ini", text_string(&level));
    struct session *session = open_viewer("large.ini --ai none");
    session_type(session, TO_LAST);
    session_expect(session, "· searching");
    session_type(session, PAUSE);
    session_expect(session, "· paused");
    session_end(session);
    text_free(&level);
    free(grid.tiles);
}

TEST(a_search_from_the_middle_of_a_game_says_so)
{
    struct session *session = session_start("watch cheese/pocket", "", 80, 24);
    session_type(session, PAUSE TO_FIRST "]");
    session_expect(session, "move 5 ");
    session_type(session, WATCH_SEARCH TO_LAST);
    session_expect(session, "From here, A* expanded");
    assert_whole_words(session_read(session, 0));
    session_end(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_search_is_traced_truly_and_the_exact_ones_find_par),
        cmocka_unit_test(stepping_back_shows_the_open_list_as_it_really_was),
        cmocka_unit_test(the_pocket_does_what_its_hint_says),
        cmocka_unit_test(each_inadmissible_estimate_can_miss_par),
        scratch_test(solve_claims_no_proof_from_the_greedy_estimate),
        scratch_test(three_searches_run_side_by_side_on_one_clock),
        scratch_test(a_sliding_puzzle_is_a_tree_of_boards),
        scratch_test(keys_are_answered_while_the_largest_level_is_searched),
        scratch_test(a_search_from_the_middle_of_a_game_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
