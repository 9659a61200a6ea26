/* The generators. */
#include "support/program.h"

#include "level/formats.h"
#include "modes/race/series/series.h"
#include "workshop/generator.h"
#include "workshop/level_check.h"

enum { SEEDS = 200 };

/* As a player would get it: written out, and read back. */
static struct game *generate(const char *mode, struct generator_options options)
{
    struct error error;
    struct level *level = generator_run(mode_find(mode, NULL, NOWHERE, &error), options, &error);
    char *text = level ? level_to_file_text(level, &ini_format, NULL, &error) : NULL;
    if (!text)
        fail_msg("%s, seed %d: %s", mode, (int)options.seed, error.text);
    struct game *game = support_open(text);
    level_free(level);
    free(text);
    return game;
}

static struct grid map_of(const struct level *level)
{
    struct grid grid = {0, level->rows.count, NULL};
    for (int y = 0; y < grid.height; y++)
        grid.width = int_max(grid.width, (int)strlen(level->rows.items[y].tiles));
    grid.tiles = memset(mem_zeroed((size_t)grid_cell_count(&grid), 1), ' ', (size_t)grid_cell_count(&grid));
    for (int y = 0; y < grid.height; y++)
        memcpy(&grid.tiles[grid_index(&grid, vec(0, y))], level->rows.items[y].tiles,
               strlen(level->rows.items[y].tiles));
    return grid;
}

static int count_tiles(const struct level *level, char wanted)
{
    int count = 0;
    for (int y = 0; y < level->rows.count; y++)
        for (const char *tile = level->rows.items[y].tiles; *tile; tile++)
            count += *tile == wanted;
    return count;
}

/* A flood fill of the test's own, which turns all that can be reached from a cell into wall. */
static void flood(struct grid *grid, struct vec at, const char *walls, bool diagonals)
{
    if (!grid_contains(grid, at) || strchr(walls, grid_at(grid, at)))
        return;
    grid->tiles[grid_index(grid, at)] = *walls;
    for (int point = 0; point < COMPASS_POINTS; point += diagonals ? 1 : 2)
        flood(grid, vec_add(at, vec_compass(point)), walls, diagonals);
}

/* Counts the separate regions between `walls` that have one of `tiles` in them. */
static int count_regions(const struct level *level, const char *tiles, const char *walls, bool diagonals)
{
    struct grid grid = map_of(level);
    int regions = 0;
    for (int i = 0; i < grid_cell_count(&grid); i++)
        if (strchr(tiles, grid.tiles[i])) {
            flood(&grid, grid_point(&grid, i), walls, diagonals);
            regions++;
        }
    free(grid.tiles);
    return regions;
}

/* A road is a ring if it is still in one piece when it is cut at the finish. No line can be slipped past if each cuts
 * off one more piece, even for a car that goes diagonally. */
static void assert_is_circuit(const struct level *level)
{
    int gates = 0;
    while (gates < 9 && count_tiles(level, (char)('1' + gates)))
        gates++;
    assert_true(gates >= 3);
    assert_int_equal(count_regions(level, ".S", "#<>^v", false), 1);
    assert_int_equal(count_regions(level, ".S", "#<>^v123456789", true), gates + 1);
}

static void assert_is_rally(const struct level *level)
{
    assert_int_equal(count_tiles(level, '*'), 3);
    assert_int_equal(count_regions(level, "S*", "o=", false), 1);
}

static void assert_is_maze(const struct level *level)
{
    assert_true(count_tiles(level, 'P') == 1 && count_tiles(level, '.') > 0);
    assert_int_equal(count_regions(level, "P.o", "#", false), 1);
}

static void assert_is_cheese_board(const struct level *level)
{
    assert_true(count_tiles(level, 'M') == 1 && count_tiles(level, '*') > 0);
    assert_int_equal(count_regions(level, "M*", "#", true), 1);
}

/* Each move swaps two tiles and takes the gap one step, so a board can be solved only if the number of pairs out of
 * order, with the gap as the last tile, has the parity of the gap's distance from its corner. */
static void assert_is_solvable_board(const struct level *level)
{
    enum { MAX_TILES = 64 };
    int tiles[MAX_TILES], count = 0, gap = 0, inversions = 0;
    for (int y = 0; y < level->rows.count; y++)
        for (const char *at = level->rows.items[y].tiles; *(at += strspn(at, " ")); at += strcspn(at, " ")) {
            if (*at == '_')
                gap = count;
            tiles[count++] = *at == '_' ? MAX_TILES : (int)strtol(at, NULL, 10);
        }
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            inversions += tiles[j] > tiles[i];
    int height = level->rows.count, width = height ? count / height : 0;
    assert_true(inversions > 0 && width > 0);
    assert_int_equal(inversions % 2, width ? (width - 1 - gap % width + height - 1 - gap / width) % 2 : 0);
}

/* Plays the commands again in a new game, so that only the rules say whether they finish, and in how many moves. */
static void assert_run_finishes(const struct game *played)
{
    struct error error;
    struct game *game = game_new(level_copy(played->level), &error);
    game_begin(game, &played->setup);
    for (int i = 0; i < played->log.count; i++)
        assert_true(game_play(game, played->log.items[i].command, &error));
    assert_true(game_outcome(game).has_reached_goal);
    if (game->level->par)
        assert_int_equal(game_outcome(game).length, game->level->par);
    game_free(game);
}

/* The generator keeps only what passes level_check_run, so that alone would prove little: `assert_sound` judges the
 * map without it. Every tenth level has the default size, and the others a smaller one, so that the test is quick. */
static void try_seeds(const char *mode, int checkpoints, struct vec min_size, struct vec max_size,
                      void (*assert_sound)(const struct level *level))
{
    struct rng rng = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        struct generator_options options = {.seed = (uint64_t)seed, .checkpoints = checkpoints};
        if (seed % 10) {
            options.size.x = rng_between(&rng, min_size.x, max_size.x);
            options.size.y = rng_between(&rng, min_size.y, max_size.y);
        }
        struct game *game = generate(mode, options);
        assert_sound(game->level);
        assert_true(seed % 10 == 0 || vec_equal(game->mode->rules->size(game->world), options.size));
        struct level_check check = level_check_run(game, CHECK_QUICK, NULL);
        assert_int_equal(check.warnings.count, 0);
        if (!check.has_report)
            support_simulate(game, "runner", 0, 20000);
        assert_run_finishes(game);
        level_check_free(&check);
        game_free(game);
    }
}

TEST(circuits_pass_check_and_can_be_finished)
{
    try_seeds("race", CHECKPOINTS_DEFAULT, vec(12, 12), vec(48, 32), assert_is_circuit);
}

TEST(rallies_pass_check_and_can_be_finished)
{
    try_seeds("race", 3, vec(4, 4), vec(24, 24), assert_is_rally);
}

TEST(mazes_pass_check_and_can_be_finished)
{
    try_seeds("chase", CHECKPOINTS_DEFAULT, vec(11, 9), vec(22, 16), assert_is_maze);
}

TEST(cheese_boards_pass_check_and_can_be_finished)
{
    try_seeds("cheese", CHECKPOINTS_DEFAULT, vec(3, 3), vec(16, 12), assert_is_cheese_board);
}

TEST(sliding_puzzles_pass_check_and_can_be_finished)
{
    try_seeds("slide", CHECKPOINTS_DEFAULT, vec(2, 2), vec(4, 3), assert_is_solvable_board);
}

/* The map is pinned, as players of different releases and machines race the same one on the same day. */
TEST(the_daily_race_goes_by_the_utc_date)
{
    enum { DAY = 86400, CHRISTMAS_2026 = 20812 };
    struct error error;
    setenv("TZ", "FAR-14", 1);
    struct level *first = race_daily_level((time_t)CHRISTMAS_2026 * DAY, &error),
                 *last = race_daily_level((time_t)(CHRISTMAS_2026 + 1) * DAY - 1, &error),
                 *next = race_daily_level((time_t)(CHRISTMAS_2026 + 1) * DAY, &error);
    struct game *released = support_open(support_read(FIXTURES "/levels/daily-20261225.ini"));
    assert_string_equal(first->title, "Daily race 2026-12-25");
    assert_null(level_difference(first, last));
    assert_false(level_has_same_map(first, next));
    assert_true(level_has_same_map(first, released->level));
    game_free(released);
    level_free(first);
    level_free(last);
    level_free(next);
}

TEST(the_command_writes_what_was_asked_for)
{
    static const char *const refusals[][2] = {
        {"generate lab", "no generator for lab"},
        {"generate race --size 5x5", "a circuit can be from 12x12 to 512x512"},
        {"generate race --size 40", "such as 60x36"},
        {"generate race --style ralley", "did you mean 'rally'?"},
        {"generate race --style rally --checkpoints 0", "from 1 to 256"},
        {"generate race --checkpoints 200 --size 8x8", "fewer --checkpoints"},
        {"generate chase --checkpoints 2", "do not go with chase"},
        {"generate slide --set goal=ring --size 2x2", "for a 3x3 board only"},
        {"generate race --set lapz=2", "did you mean 'laps'?"},
    };
    for (int i = 0; i < COUNT(refusals); i++) {
        struct run run = program_run(refusals[i][0], "");
        assert_int_equal(run.status, 2);
        assert_contains(run.err, refusals[i][1]);
    }
    assert_int_equal(program_run("generate race --checkpoints 2 --size 9x7 --seed 3 -o a.json", "").status, 0);
    assert_contains(program_run("check a.json --json", "").out, "\"width\": 9, \"height\": 7");
    assert_contains(program_run("generate race --size 20x14 --set laps=3", "").out, "laps = 3");
    assert_contains(program_run("generate slide --set goal=ring", "").out, "par = ");
    assert_contains(program_run("generate race --checkpoints 1 --rally --json", "").out, "{\"map\": [[");
    assert_contains(program_run("generate cheese --json", "").out, "{\"level\": {\"format\": 1, \"mode\": \"cheese\"");
    struct game *game =
        generate("race", (struct generator_options){.style = "circuit", .size = {30, 20}, .checkpoints = 2});
    assert_int_equal(count_tiles(game->level, '*'), 2);
    game_free(game);
}

TEST(asking_for_rally_json_is_asking_for_a_rally)
{
    char *rally = mem_strdup(program_run("generate race --rally --style rally --seed 3", "").out);
    assert_contains(rally, "\"map\"");
    assert_string_equal(program_run("generate race --rally --seed 3", "").out, rally);
    free(rally);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(circuits_pass_check_and_can_be_finished),
        scratch_test(rallies_pass_check_and_can_be_finished),
        scratch_test(mazes_pass_check_and_can_be_finished),
        scratch_test(cheese_boards_pass_check_and_can_be_finished),
        scratch_test(sliding_puzzles_pass_check_and_can_be_finished),
        scratch_test(the_daily_race_goes_by_the_utc_date),
        scratch_test(the_command_writes_what_was_asked_for),
        scratch_test(asking_for_rally_json_is_asking_for_a_rally),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
