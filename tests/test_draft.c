/* What the editor stands on: painting, undo, saving and autosaves. */
#include "support/support.h"

#include "base/paint.h"
#include "modes/chase/map.h"
#include "workshop/draft_autosave.h"
#include "workshop/draft_rename.h"
#include "workshop/playtest.h"

static void assert_tiles(struct grid grid, const char *wanted)
{
    assert_int_equal(grid_cell_count(&grid), strlen(wanted));
    assert_memory_equal(grid.tiles, wanted, strlen(wanted));
    free(grid.tiles);
}

TEST(each_tool_paints_its_shape)
{
    struct grid grid = paint_new(vec(5, 4), '.');
    paint_disc(&grid, vec(1, 1), 4, '#');
    assert_tiles(paint_copy(&grid), ".##.."
                                    "####."
                                    "####."
                                    ".##..");
    assert_int_equal(paint_fill(&grid, vec(4, 0), ".", 'o'), 6);
    assert_tiles(paint_resize(&grid, vec(4, 3), vec(-2, 1), '~'), "~~~~"
                                                                  "#oo~"
                                                                  "##o~");
    paint_box(&grid, vec(9, 9), vec(-1, -1), '.');
    paint_line(&grid, vec(4, 0), vec(1, 3), 1, '#');
    assert_tiles(paint_copy(&grid), "....#"
                                    "...##"
                                    "..##."
                                    ".##..");
    paint_frame(&grid, vec(4, 3), vec(1, 0), 1, 'o');
    assert_tiles(grid, ".oooo"
                       ".o.#o"
                       ".o##o"
                       ".oooo");
}

TEST(a_brush_is_as_wide_as_it_says)
{
    for (int width = 1; width < 40; width++) {
        struct grid grid = paint_new(vec(41, 41), '.');
        int across = 0, down = 0;
        paint_disc(&grid, vec(20, 20), width, '#');
        for (int i = 0; i < 41; i++) {
            across += grid_at(&grid, vec(i, 20)) == '#';
            down += grid_at(&grid, vec(20, i)) == '#';
        }
        assert_vec_equal(vec(across, down), width, width);
        free(grid.tiles);
    }
}

static struct draft *open_draft(const char *name)
{
    struct error error;
    struct draft *draft = draft_open(name, mode_default(), NULL, &error);
    if (!draft) {
        fail_msg("%s", error.text);
        abort();
    }
    return draft;
}

static bool paint_tile(struct draft *draft, int x, char tile, bool joins)
{
    struct grid grid = paint_copy(&draft_current_version(draft)->grid);
    paint_cell(&grid, vec(x, 0), tile);
    return draft_set_grid(draft, grid, joins);
}

TEST(a_stroke_is_one_step_and_saving_is_remembered)
{
    struct error error;
    support_write("a.ini", "; mine\n[level]\npar = 3\n[map]\nS...F\n.\n");
    struct draft *draft = open_draft("a.ini");
    assert_false(paint_tile(draft, 1, '.', false));
    assert_true(paint_tile(draft, 1, 'o', false) && paint_tile(draft, 2, 'o', true));
    assert_true(draft_has_stale_par(draft) && draft_undo_or_redo(draft, -1));
    assert_false(draft_is_changed(draft) || draft_has_stale_par(draft) || draft_undo_or_redo(draft, -1));
    assert_true(draft_undo_or_redo(draft, 1) && draft_save(draft, "a.ini", &error));
    assert_string_equal(support_read("a.ini"), "; mine\n[level]\npar = 3\n[map]\nSoo.F\n.\n");
    assert_false(draft_is_changed(draft) || draft_would_overwrite(draft, "./a.ini") ||
                 draft_would_overwrite(draft, "b.ini"));
    support_write("b.ini", support_read("a.ini"));
    support_write("a.ini", "[map]\nSF\n");
    assert_true(draft_would_overwrite(draft, "a.ini") && draft_would_overwrite(draft, "b.ini"));
    draft_free(draft);
}

TEST(unsaved_changes_come_back_and_can_be_undone)
{
    struct error error;
    support_write("a.ini", "[map]\nS.F\n");
    struct draft *draft = open_draft("a.ini");
    paint_tile(draft, 2, ' ', false);
    assert_true(draft_autosave(draft, &error) && draft_autosave(draft, &error));
    assert_int_equal(support_count(STORE_DRAFTS), 1);
    draft_free(draft);
    draft = open_draft("./a.ini");
    assert_tiles(paint_copy(&draft_current_version(draft)->grid), "S. ");
    assert_true(draft_is_changed(draft) && draft_undo_or_redo(draft, -1));
    assert_tiles(paint_copy(&draft_current_version(draft)->grid), "S.F");
    assert_true(draft_autosave(draft, &error));
    assert_int_equal(support_count(STORE_DRAFTS), 1);
    assert_true(draft_save(draft, "a.ini", &error) && draft_autosave(draft, &error));
    assert_int_equal(support_count(STORE_DRAFTS), 0);
    draft_free(draft);
    draft = autosave_open(FIXTURES "/home/paperchase/drafts/race-1.json", &error); /* as a release wrote it */
    assert_tiles(paint_copy(&draft_current_version(draft)->grid), "S.oF");
    draft_free(draft);
}

TEST(a_file_that_changed_since_the_autosave_is_shown_and_asked_about)
{
    static const char path[] = "caf\xe9 100%.ini";
    struct error error;
    support_write(path, "[map]\nS.F\n");
    struct draft *draft = open_draft(path);
    paint_tile(draft, 1, 'o', false);
    assert_true(draft_autosave(draft, &error));
    draft_free(draft);
    support_write(path, "[map]\nS~F\n");
    draft = open_draft(path);
    assert_true(draft->file_has_changed && draft_would_overwrite(draft, path) && draft_undo_or_redo(draft, -1));
    assert_tiles(paint_copy(&draft_current_version(draft)->grid), "S~F");
    draft_free(draft);
}

/* A seeded maze of 4x3 that is mostly bare floor, so that each edge is often blank. */
static struct grid sparse_maze(struct rng *rng)
{
    struct grid grid = paint_new(vec(4, 3), ' ');
    int player = rng_below(rng, grid_cell_count(&grid));
    grid.tiles[player] = 'P';
    grid.tiles[(player + 1 + rng_below(rng, grid_cell_count(&grid) - 1)) % grid_cell_count(&grid)] = '.';
    return grid;
}

TEST(a_maze_is_saved_and_played_at_the_size_that_it_was_drawn)
{
    struct error error;
    struct rng rng = {1};
    for (int round = 0; round < 40; round++) {
        const char *path = round % 2 ? "a.ini" : "a.json";
        struct draft *draft = draft_blank(mode_find("chase", NULL, NOWHERE, &error), &error);
        draft_set_grid(draft, sparse_maze(&rng), false);
        assert_true(draft_save(draft, path, &error));
        struct draft *again = open_draft(path);
        struct game *game = support_built_in(path);
        assert_true(paint_is_same(&draft_current_version(again)->grid, &draft_current_version(draft)->grid));
        assert_true(paint_is_same(&((const struct maze *)game->world)->grid, &draft_current_version(draft)->grid));
        game_free(game);
        draft_free(again);
        draft_free(draft);
    }
}

static const char *ghosts_rule(const struct draft *draft)
{
    return level_rule(draft_current_version(draft)->level, "ghosts");
}

TEST(the_ghosts_rule_follows_the_tiles_and_the_tiles_the_rule)
{
    struct error error;
    support_write("a.ini", "[level]\nmode = chase\n[map]\n..G.GP\n");
    struct draft *draft = open_draft("a.ini");
    assert_tiles(paint_copy(&draft_current_version(draft)->grid), "..D.SP");
    paint_tile(draft, 3, 'o', false);
    assert_string_equal(ghosts_rule(draft), "");
    paint_tile(draft, 1, 'S', false);
    assert_string_equal(ghosts_rule(draft), "predictive, pure");
    paint_tile(draft, 3, 'M', false);
    assert_true(draft_save(draft, "a.ini", &error));
    assert_contains(support_read("a.ini"), "ghosts = predictive, pure, random\n");
    assert_contains(support_read("a.ini"), "\n.GGGGP\n");
    struct level *level = level_copy(draft_current_version(draft)->level);
    level_set_rule(level, "ghosts", "intercept, random");
    draft_set_level(draft, level, false);
    assert_true(draft_autosave(draft, &error));
    draft_free(draft);
    draft = open_draft("a.ini");
    assert_tiles(paint_copy(&draft_current_version(draft)->grid), ".HMHMP");
    assert_true(draft_undo_or_redo(draft, -1));
    assert_tiles(paint_copy(&draft_current_version(draft)->grid), ".SDMSP");
    draft_free(draft);
    support_write("b.ini", "[level]\nmode = chase\n[map]\n.DP\n");
    assert_null(draft_open("b.ini", mode_default(), NULL, &error));
}

TEST(every_ghost_plays_as_the_kind_that_is_drawn)
{
    struct error error;
    struct rng rng = {2};
    struct draft *draft = draft_blank(mode_find("chase", NULL, NOWHERE, &error), &error);
    struct grid grid = paint_new(vec(MAZE_MAX_GHOSTS + 2, 1), '.');
    grid.tiles[MAZE_MAX_GHOSTS] = 'P';
    draft_set_grid(draft, grid, false);
    for (int round = 0; round < 200; round++) {
        paint_tile(draft, rng_below(&rng, MAZE_MAX_GHOSTS), "DSHM."[rng_below(&rng, 5)], false);
        struct game *game = game_new(draft_make_level(draft), &error);
        const struct maze *maze = game->world;
        for (int i = 0; i < maze->ghost_count; i++)
            assert_int_equal(grid_at(&draft_current_version(draft)->grid, maze->ghost_starts[i]),
                             "DSHM"[maze_ghost_kind(maze, i)]);
        game_free(game);
    }
    draft_free(draft);
}

TEST(renaming_keeps_comments_unsaved_changes_and_other_files)
{
    struct error error;
    support_write("a.ini", "; mine\n[map]\nS.F\n");
    support_write("taken.ini", "precious");
    struct draft *draft = open_draft("a.ini");
    paint_tile(draft, 1, 'o', false);
    assert_true(draft_autosave(draft, &error));
    draft_free(draft);
    assert_null(draft_rename("a.ini", "Taken", &error));
    assert_null(draft_rename("a.ini", "../", &error));
    assert_string_equal(support_read("taken.ini"), "precious");
    char *path = draft_rename("a.ini", "My Strip #2", &error);
    assert_string_equal(path, "my-strip-2.ini");
    assert_false(file_exists("a.ini"));
    assert_contains(support_read(path), "; mine");
    assert_contains(support_read(path), "title = My Strip #2\n");
    draft = open_draft(path);
    assert_tiles(paint_copy(&draft_current_version(draft)->grid), "SoF");
    assert_string_equal(draft_current_version(draft)->level->title, "My Strip #2");
    assert_false(draft_would_overwrite(draft, path));
    assert_int_equal(support_count(STORE_DRAFTS), 1);
    draft_free(draft);
    free(path);
    free(draft_rename("taken.ini", "Not a level", &error));
    assert_string_equal(support_read("not-a-level.ini"), "precious");
}

TEST(a_playtest_counts_what_simulate_would)
{
    enum { GAMES = 3 };
    static const char rules[] = "ghost_speed = 200\nscatter = 0\nrelease = 0",
                      map[] = "#######\n#P...G#\n#.###.#\n#.....#\n#######\n";
    struct playtest *playtest = playtest_new(support_game("chase", rules, map), GAMES);
    struct game *game = support_game("chase", rules, map);
    int won = 0, catches = 0;
    while (!playtest_is_done(playtest))
        playtest_step(playtest);
    for (int seed = 0; seed < GAMES; seed++) {
        support_simulate(game, "runner", (uint64_t)seed, game->mode->agent->max_ticks);
        json_t *result = game->mode->report->result(game);
        won += game_outcome(game).has_reached_goal;
        catches += (int)json_integer_value(json_object_get(result, "catches"));
        json_decref(result);
    }
    assert_true(catches > 0);
    assert_int_equal(playtest->testers.items[0].game_lengths.count, won);
    assert_int_equal(playtest->testers.items[0].mishap_count, catches);
    assert_int_equal(playtest->mishap_cells.count, catches);
    game_free(game);
    playtest_free(playtest);
}

TEST(a_crash_is_a_mishap_at_the_wall_that_was_hit)
{
    struct game *game = support_game("race", "", "S.#\n..F\n");
    struct vec cell;
    support_play(game, "1,0");
    assert_false(game->mode->maker->find_mishap(game->previous_state, game->state, &cell));
    support_play(game, "0,0");
    assert_true(game->mode->maker->find_mishap(game->previous_state, game->state, &cell));
    assert_vec_equal(cell, 2, 0);
    game_free(game);
}

TEST(what_is_not_ours_to_change_opens_as_a_copy)
{
    struct error error;
    support_write("theirs", "1,3\nS.F");
    for (const char *const *name = (const char *const[]){"race/first-lap", "theirs", NULL}; *name; name++) {
        struct draft *draft = open_draft(*name);
        assert_null(draft->path);
        assert_string_equal(draft_current_version(draft)->level->cup, "");
        assert_true(draft_would_overwrite(draft, "theirs"));
        draft_free(draft);
    }
    assert_null(draft_open("slide/five", mode_default(), NULL, &error));
    assert_contains(error.text, "race, chase or cheese");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_tool_paints_its_shape),
        scratch_test(a_brush_is_as_wide_as_it_says),
        scratch_test(a_stroke_is_one_step_and_saving_is_remembered),
        scratch_test(unsaved_changes_come_back_and_can_be_undone),
        scratch_test(what_is_not_ours_to_change_opens_as_a_copy),
        scratch_test(a_file_that_changed_since_the_autosave_is_shown_and_asked_about),
        scratch_test(a_maze_is_saved_and_played_at_the_size_that_it_was_drawn),
        scratch_test(the_ghosts_rule_follows_the_tiles_and_the_tiles_the_rule),
        scratch_test(every_ghost_plays_as_the_kind_that_is_drawn),
        scratch_test(renaming_keeps_comments_unsaved_changes_and_other_files),
        scratch_test(a_crash_is_a_mishap_at_the_wall_that_was_hit),
        scratch_test(a_playtest_counts_what_simulate_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
