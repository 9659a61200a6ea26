/* The race solvers against each other, on random levels that use every tile and rule. */
#include "support/program.h"
#include "support/support.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "modes/race/rules/rules.h"
#include "modes/race/solver/bound/bound.h"
#include "modes/race/solver/bound/prizes.h"
#include "modes/race/solver/bound/proof.h"
#include "modes/race/solver/bound/tour_search.h"
#include "modes/race/solver/drive.h"
#include "modes/race/solver/exact/tables.h"
#include "modes/race/solver/improve/first_run.h"
#include "modes/race/solver/improve/improve.h"
#include "modes/race/solver/solver.h"
#include "modes/race/solver/sweep.h"

enum { RALLIES = 400 };

static struct game *random_level(struct rng *rng, int width, int height, int checkpoints, bool gates)
{
    static const char *const grounds[] = {"..........#o~=", "......##", "....oo~~==", "............#", "...###oo="};
    const char *ground = grounds[rng_below(rng, COUNT(grounds))];
    struct text map = {0}, specials = {0};
    for (int i = 0; i < (width + 1) * height; i++)
        text_add_bytes(&map, i % (width + 1) == width ? "\n" : &ground[rng_below(rng, (int)strlen(ground))], 1);
    int gate_cells = gates ? rng_below(rng, 5) : 0, finish_cells = rng_below(rng, 3) + !(checkpoints + gate_cells);
    const int counts[] = {rng_between(rng, 1, 2), checkpoints, gate_cells, finish_cells};
    static const char *const kinds[] = {"S", "*", "1379", "FF<>^v"};
    for (int kind = 0; kind < COUNT(kinds); kind++)
        for (int i = 0; i < counts[kind]; i++)
            text_add_bytes(&specials, &kinds[kind][rng_below(rng, (int)strlen(kinds[kind]))], 1);
    for (int i = 0; i < specials.length;) {
        char *tile = &map.bytes[rng_below(rng, map.length)];
        if (strchr(ground, *tile))
            *tile = specials.bytes[i++];
    }
    int acceleration = rng_between(rng, 1, 2), any_order = rng_below(rng, 2);
    int laps = gate_cells && finish_cells ? rng_between(rng, 1, 3) : 1;
    int max_speed = rng_below(rng, 3) ? 0 : rng_between(rng, 1, 3), surfaces = rng_below(rng, 5);
    char *rules = text_format("acceleration = %d\norder = %s\nlaps = %d\nmax_speed = %d\nsurfaces = %s", acceleration,
                              any_order ? "any" : "numbered", laps, max_speed, surfaces ? "on" : "off");
    struct game *game = support_game("race", rules, map.bytes);
    free(rules);
    text_free(&map);
    text_free(&specials);
    return game;
}

static struct game *small_level(struct rng *rng)
{
    int width = rng_between(rng, 4, 12), height = rng_between(rng, 4, 9), checkpoints = rng_below(rng, 4);
    return random_level(rng, width, height, checkpoints, rng_below(rng, 3) > 0);
}

static struct solve_options options_for(enum solve_algorithm algorithm)
{
    struct solve_options options = SOLVE_DEFAULTS;
    options.algorithm = algorithm;
    return options;
}

/* Whatever a solver says must be true of a level whose par is known, and its run must pass the rules. */
static void assert_report_is_true(const struct game *game, struct solve_report report, int par)
{
    assert_true(!report.is_unsolvable || par == SOLVE_NO_RUN);
    assert_true(par == SOLVE_NO_RUN || report.lower_bound <= par);
    if (report.moves == SOLVE_NO_RUN)
        return;
    assert_true(par != SOLVE_NO_RUN && report.moves >= par);
    assert_true(game_outcome(game).has_reached_goal);
    assert_int_equal(game_outcome(game).length, report.moves);
    assert_int_equal(((const struct race *)game->state)->racers[0].crash_count, 0);
}

static int assert_exact_solvers_agree(struct game *game)
{
    struct solve_report plain = support_solve(game, options_for(SOLVE_BFS), INT64_MAX);
    assert_report_is_true(game, plain, plain.moves);
    for (int i = 0; i < 2; i++) {
        struct solve_report report = support_solve(game, options_for(i ? SOLVE_AUTO : SOLVE_ASTAR), INT64_MAX);
        assert_int_equal(report.moves, plain.moves);
        assert_true(report.is_unsolvable || solve_is_optimal(&report));
        assert_report_is_true(game, report, plain.moves);
    }
    return plain.moves;
}

TEST(astar_and_auto_equal_bfs)
{
    int solvable = 0;
    for (uint64_t seed = 0; seed < 600; seed++) {
        struct game *game = small_level(&(struct rng){seed});
        solvable += assert_exact_solvers_agree(game) != SOLVE_NO_RUN;
        game_free(game);
    }
    assert_in_range(solvable, 300, 590);
}

TEST(they_agree_across_word_boundaries)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct game *game = random_level(&(struct rng){seed}, 62 + 4 * (int)seed, 5, (int)seed % 3, seed % 2);
        assert_exact_solvers_agree(game);
        game_free(game);
    }
}

TEST(no_limit_or_option_makes_a_solver_lie)
{
    for (uint64_t seed = 1000; seed < 1200; seed++) {
        struct rng rng = {seed};
        struct game *game = small_level(&rng);
        int par = support_solve(game, options_for(SOLVE_BFS), INT64_MAX).moves;
        for (int algorithm = 0; algorithm < SOLVE_ALGORITHM_COUNT; algorithm++) {
            struct solve_options options = options_for((enum solve_algorithm)algorithm);
            options.weight = rng_below(&rng, 2) ? 1 : rng_below(&rng, 8) / 2.0;
            options.max_speed = rng_below(&rng, 2) ? 0 : rng_between(&rng, 1, 3);
            options.memory_limit = rng_below(&rng, 4) ? options.memory_limit : 30000;
            int64_t nodes = rng_below(&rng, 2) ? INT64_MAX : 1 << rng_below(&rng, 12);
            assert_report_is_true(game, support_solve(game, options, nodes), par);
        }
        game_free(game);
    }
}

/* With one node at a time, nearly every sweep, search for exits and move of a run pauses somewhere. */
TEST(the_size_of_a_slice_changes_nothing)
{
    struct rng rng = {13};
    for (int i = 0; i < 60; i++) {
        struct game *game = random_level(&rng, 14, 9, i % 4, i % 3);
        struct solve_options options = SOLVE_DEFAULTS;
        options.algorithm = (enum solve_algorithm)(i % SOLVE_ALGORITHM_COUNT);
        struct solver *whole = solver_new(game->world, NULL, &options, SOLVER_THOROUGH);
        struct solver *sliced = solver_new(game->world, NULL, &options, SOLVER_THOROUGH);
        while (!solver_advance(whole, INT32_MAX))
            continue;
        while (!solver_advance(sliced, 1))
            continue;
        assert_int_equal(solver_report(sliced)->moves, solver_report(whole)->moves);
        for (int move = 0; move < solver_best_run(whole)->count; move++)
            assert_memory_equal(&solver_best_run(sliced)->items[move], &solver_best_run(whole)->items[move],
                                sizeof(struct car));
        solver_free(whole);
        solver_free(sliced);
        game_free(game);
    }
}

/* Runs the methods in turn, each for at most `slices`, where the solver would have chosen others for so small a level.
 */
static struct solve_report run_methods(const struct game *game, struct solve_options options,
                                       const struct method *first, const struct method *second, int slices)
{
    struct problem problem;
    problem_init(&problem, game->world, NULL, &options, false);
    problem_limit_speed(&problem);
    problem_make_map(&problem);
    struct findings findings = findings_new(&problem);
    for (int i = 0; i < (second ? 2 : 1) && !findings.report.is_done; i++) {
        struct task task = task_new(i ? second : first);
        for (int slice = 0; slice < slices && !findings.report.is_done; slice++)
            if (task_advance(task, &problem, &findings, 2000))
                break;
        if (!findings.report.is_done)
            task_wind_up(task, &problem, &findings);
        task_free(&task);
    }
    struct solve_report report = findings.report;
    findings_free(&findings);
    problem_free(&problem);
    return report;
}

TEST(annealing_mostly_finds_par_and_is_never_far_off)
{
    enum { LEVELS = 30 };
    int at_par = 0;
    for (uint64_t seed = 0; seed < LEVELS; seed++) {
        struct game *game = random_level(&(struct rng){seed}, 14, 12, 9, false);
        int par = support_solve(game, SOLVE_DEFAULTS, INT64_MAX).moves;
        int annealed = run_methods(game, SOLVE_DEFAULTS, &improve_briefly, &improve_at_length, 20).moves;
        assert_true(par > 0);
        assert_in_range(annealed, par, par + 2);
        at_par += annealed == par;
        game_free(game);
    }
    assert_true(at_par >= LEVELS - 1);
}

/* Rallies of 1 to 10 stops on every kind of ground, some with a finish, several starts or a speed limit. Every fifth is
 * long and thin, so that stops and starts lie far apart. */
static struct game *random_rally(uint64_t seed)
{
    struct rng rng = {seed};
    int width = seed % 5 ? rng_between(&rng, 5, 16) : rng_between(&rng, 40, 70);
    return random_level(&rng, width, seed % 5 ? rng_between(&rng, 5, 12) : 4, 1 + (int)(seed / 5 % 10), false);
}

/* Plain breadth-first search shares nothing with the bound, but is slow beyond a few stops. */
static int par_of_rally(struct game *game)
{
    bool is_small = ((const struct track *)game->world)->checkpoint_count <= 6;
    struct solve_report report = is_small ? support_solve(game, options_for(SOLVE_BFS), INT64_MAX)
                                          : run_methods(game, SOLVE_DEFAULTS, &exact_by_subsets, NULL, INT32_MAX);
    assert_true(report.is_unsolvable || solve_is_optimal(&report));
    return report.moves;
}

static void prepare_rally(struct problem *problem, const struct game *game)
{
    problem_init(problem, game->world, NULL, &SOLVE_DEFAULTS, false);
    problem_make_map(problem);
    while (!problem_prepare_rally(problem, INT32_MAX))
        continue;
}

static enum tour_status search_tours(struct leg_graph *graph, const struct loop_search *loops, int moves)
{
    struct tour_search *tours = tour_search_new(graph, loop_search_net_costs(loops), moves);
    enum tour_status status;
    while ((status = tour_search_advance(tours, &(int64_t){3000})) == TOUR_PAUSED)
        continue;
    tour_search_free(tours);
    return status;
}

/* The slices are small, so that every part pauses often. */
TEST(prizes_never_pass_par_and_the_tour_search_finds_exactly_par)
{
    int solvable = 0, sum_of_pars = 0, sum_of_bounds = 0;
    for (uint64_t seed = 0; seed < RALLIES; seed++) {
        struct game *game = random_rally(seed);
        int par = par_of_rally(game);
        if (par != SOLVE_NO_RUN) {
            struct problem problem;
            prepare_rally(&problem, game);
            struct leg_graph *graph = leg_graph_new(&problem.rally, &problem.distances);
            struct loop_search *loops = loop_search_new(graph, &problem.distances);
            struct prizes *prizes = prizes_new(loops, problem.rally.stop_count);
            while (!prizes_advance(prizes, &(int64_t){3000}))
                continue;
            assert_in_range(prizes_bound(prizes), 1, par);
            assert_int_equal(search_tours(graph, loops, par - 1), TOUR_IMPOSSIBLE);
            assert_int_equal(search_tours(graph, loops, par), TOUR_FOUND);
            solvable++;
            sum_of_pars += par;
            sum_of_bounds += prizes_bound(prizes);
            prizes_free(prizes);
            loop_search_free(loops);
            leg_graph_free(graph);
            problem_free(&problem);
        }
        game_free(game);
    }
    assert_true(solvable >= RALLIES / 2);
    assert_true(sum_of_bounds >= sum_of_pars * 9 / 10);
}

static int drive_the_order_of_the_bound(const struct game *game)
{
    struct problem problem;
    prepare_rally(&problem, game);
    struct findings findings = findings_new(&problem);
    struct bound *bound = bound_new(&problem.rally, &problem.distances, problem.options.memory_limit);
    while (!bound_result(bound)->is_over)
        bound_advance(bound, 100000);
    assert_true(bound_result(bound)->has_order);
    struct route route = rally_route(&problem.rally, bound_result(bound)->order);
    struct drive drive = drive_for_route(&problem, problem.map, &route);
    cost_to_go_keep_every_arrival(drive.candidate.table);
    while (!drive_advance(&drive, &findings, 100))
        continue;
    int moves = findings.report.moves;
    assert_int_equal(bound_result(bound)->moves, moves);
    bound_free(bound);
    findings_free(&findings);
    problem_free(&problem);
    return moves;
}

TEST(a_proof_ends_at_par_with_a_run)
{
    int shortened = 0;
    for (uint64_t seed = RALLIES; seed < RALLIES + 100; seed++) {
        struct game *game = random_rally(seed);
        int par = par_of_rally(game), first = run_methods(game, SOLVE_DEFAULTS, &first_run, NULL, INT32_MAX).moves;
        if (first != SOLVE_NO_RUN) {
            assert_int_equal(drive_the_order_of_the_bound(game), par);
            struct solve_report report = run_methods(game, SOLVE_DEFAULTS, &first_run, &proof_while_improving, 10000);
            assert_int_equal(report.moves, par);
            assert_int_equal(report.lower_bound, par);
            report = run_methods(game, SOLVE_DEFAULTS, &first_run, &proof_before_subsets, 10000);
            assert_true(report.lower_bound <= par && report.moves >= par);
            shortened += par < first;
        }
        game_free(game);
    }
    assert_true(shortened >= 10);
}

TEST(a_proof_under_max_speed_claims_nothing_for_the_real_track)
{
    struct solve_options slow = SOLVE_DEFAULTS;
    slow.max_speed = 1;
    struct game *game = support_game("race", "", "S.....*.....*\n.............\n*.....*.....*\n");
    struct solve_report report = run_methods(game, slow, &first_run, &proof_while_improving, 10000);
    assert_true(report.is_done);
    assert_int_equal(report.moves, 2 + 6 + 2 + 6 + 2);
    assert_true(report.lower_bound <= par_of_rally(game));
    game_free(game);
}

/* The moves from a stop to the finish are kept in a byte, and here they do not fit. */
TEST(a_very_distant_finish_gives_no_false_bound)
{
    enum { LENGTH = 300 };
    char map[LENGTH + 3] = "S*.*.*.*";
    memset(map + strlen(map), '.', LENGTH - strlen(map));
    map[LENGTH] = 'F';
    struct game *game = support_game("race", "max_speed = 1", map);
    struct solve_report report = run_methods(game, SOLVE_DEFAULTS, &first_run, &proof_while_improving, 10000);
    assert_int_equal(report.moves, LENGTH);
    assert_true(report.lower_bound <= LENGTH);
    assert_int_equal(support_solve(game, SOLVE_DEFAULTS, INT64_MAX).lower_bound, LENGTH);
    game_free(game);
}

TEST(the_bound_stops_at_its_memory_limit)
{
    struct game *game = random_level(&(struct rng){3}, 30, 30, 50, false);
    struct problem problem;
    prepare_rally(&problem, game);
    assert_null(bound_new(&problem.rally, &problem.distances, 1000));
    struct bound *bound = bound_new(&problem.rally, &problem.distances, 6 * MIB);
    assert_non_null(bound);
    while (!bound_result(bound)->is_over)
        bound_advance(bound, 100000);
    assert_false(bound_result(bound)->has_order);
    assert_true(bound_result(bound)->moves > 50);
    bound_free(bound);
    problem_free(&problem);
    game_free(game);
}

TEST(cut_sweeps_prove_par_or_claim_nothing)
{
    int proved = 0, led_nowhere = 0;
    for (uint64_t seed = 0; seed < RALLIES; seed++) {
        struct game *game = random_rally(seed);
        int par = par_of_rally(game);
        struct solve_report report = run_methods(game, SOLVE_DEFAULTS, &exact_by_short_subsets, NULL, INT32_MAX);
        assert_true(par == SOLVE_NO_RUN || (!report.is_unsolvable && report.lower_bound <= par));
        assert_true(report.moves == SOLVE_NO_RUN || (report.moves == par && solve_is_optimal(&report)));
        proved += report.moves != SOLVE_NO_RUN;
        led_nowhere += report.moves != par;
        game_free(game);
    }
    assert_true(led_nowhere > 0 && proved > 4 * led_nowhere);
}

static int terminal;

static void send_errors_to_terminal(void)
{
    dup2(open(ptsname(terminal), O_WRONLY | O_NOCTTY), STDERR_FILENO);
}

/* With so many checkpoints no proof can end the solve, so it is still going when Ctrl-C comes. */
TEST(solve_shows_the_gap_and_answers_when_interrupted)
{
    struct text map = {0}, shown = {0};
    struct rng rng = {5};
    text_add(&map, "[map]\nS");
    for (int i = 1; i < 30 * 31; i++)
        text_add(&map, i % 31 == 30 ? "\n" : (const char *[]){"*", "."}[rng_below(&rng, 9) > 0]);
    support_write("rally.ini", text_string(&map));
    terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    program_prepare = send_errors_to_terminal;
    pid_t pid = program_spawn("solve rally.ini --time-limit 100", "solve");
    program_prepare = NULL;
    for (char byte; !strstr(text_string(&shown), "%)") && read(terminal, &byte, 1) == 1;)
        text_add_bytes(&shown, &byte, 1);
    program_signal(pid, SIGINT);
    assert_int_equal(program_wait(pid), 0);
    assert_contains(text_string(&shown), "] run ");
    assert_contains(support_read("solve.out"), "not proved; par is at least");
    close(terminal);
    text_free(&shown);
    text_free(&map);
}

/* One step of a sweep from one state must find exactly the cars that move_make takes there. */
static void assert_sweep_matches_moves(const struct track *track, struct sweep *sweep, const struct sweep_map *map,
                                       struct car to)
{
    struct car car = {.at = vec_sub(to.at, to.velocity)}, after;
    sweep_reset(sweep);
    sweep_seed(sweep, to.at, to.velocity, 0);
    assert_true(sweep_step(sweep) && sweep_step(sweep));
    for (car.velocity.y = -map->top_speed.y; car.velocity.y <= map->top_speed.y; car.velocity.y++)
        for (car.velocity.x = -map->top_speed.x; car.velocity.x <= map->top_speed.x; car.velocity.x++) {
            if (!sweep_map_holds(map, car.at, car.velocity) || memcmp(&car, &to, sizeof car) == 0)
                continue;
            enum move_outcome outcome = move_make(track, &car, to.velocity, &after).outcome;
            bool leads = move_is_allowed(track, &car, vec_sub(to.velocity, car.velocity)) && outcome == MOVE_DRIVES;
            if (outcome != MOVE_FINISHES)
                assert_int_equal(sweep_cost_of(sweep, car.at, car.velocity), leads ? 1 : SWEEP_UNREACHED);
        }
}

TEST(a_sweep_is_move_make_backward)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        struct rng rng = {seed};
        struct game *game = random_level(&rng, seed % 2 ? 140 : 30, 12, 1, true);
        const struct track *track = game->world;
        struct sweep_map *map = sweep_map_new(track, 0);
        sweep_map_find_clear_moves(map, INT64_MAX);
        struct sweep *sweep = sweep_new(map, true);
        for (int i = 0; i < 1500; i++) {
            struct car to = {.at = grid_point(&track->grid, rng_below(&rng, grid_cell_count(&track->grid)))};
            to.velocity.x = rng_between(&rng, -6, 6);
            to.velocity.y = rng_between(&rng, -3, 3);
            if (sweep_map_holds(map, to.at, to.velocity))
                assert_sweep_matches_moves(track, sweep, map, to);
        }
        sweep_free(sweep);
        sweep_map_free(map);
        game_free(game);
    }
}

TEST(an_unreachable_checkpoint_is_named)
{
    static const char *const maps[] = {"S.*.#*\n", "S*ooo*\n"};
    for (int i = 0; i < COUNT(maps); i++)
        for (int algorithm = 0; algorithm < SOLVE_ALGORITHM_COUNT; algorithm++) {
            struct game *game = support_game("race", "", maps[i]);
            struct solve_report report = support_solve(game, options_for((enum solve_algorithm)algorithm), INT64_MAX);
            assert_true(report.is_unsolvable);
            assert_contains(report.note, "the checkpoint at column 6, row 1");
            game_free(game);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_size_of_a_slice_changes_nothing),
        cmocka_unit_test(astar_and_auto_equal_bfs),
        cmocka_unit_test(they_agree_across_word_boundaries),
        cmocka_unit_test(no_limit_or_option_makes_a_solver_lie),
        cmocka_unit_test(annealing_mostly_finds_par_and_is_never_far_off),
        cmocka_unit_test(prizes_never_pass_par_and_the_tour_search_finds_exactly_par),
        cmocka_unit_test(a_proof_ends_at_par_with_a_run),
        cmocka_unit_test(a_proof_under_max_speed_claims_nothing_for_the_real_track),
        cmocka_unit_test(a_very_distant_finish_gives_no_false_bound),
        cmocka_unit_test(the_bound_stops_at_its_memory_limit),
        cmocka_unit_test(cut_sweeps_prove_par_or_claim_nothing),
        scratch_test(solve_shows_the_gap_and_answers_when_interrupted),
        cmocka_unit_test(a_sweep_is_move_make_backward),
        cmocka_unit_test(an_unreachable_checkpoint_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
