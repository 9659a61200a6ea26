/* What the editor stands on: painting, undo, saving and autosaves. */
#include "support/support.h"

#include "base/paint.h"
#include "workshop/draft_autosave.h"

static void assert_tiles(struct grid grid, const char *wanted)
{
    assert_int_equal(grid_cells(&grid), strlen(wanted));
    assert_memory_equal(grid.tiles, wanted, strlen(wanted));
    free(grid.tiles);
}

TEST(each_tool_paints_its_shape)
{
    struct grid grid = paint_new(vec(5, 4), '.');
    paint_spot(&grid, vec(1, 1), 4, '#');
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
        paint_spot(&grid, vec(20, 20), width, '#');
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
    struct grid grid = paint_copy(&draft_now(draft)->grid);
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
    assert_true(draft_has_stale_par(draft) && draft_step(draft, -1));
    assert_false(draft_is_changed(draft) || draft_has_stale_par(draft) || draft_step(draft, -1));
    assert_true(draft_step(draft, 1) && draft_save(draft, "a.ini", &error));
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
    assert_tiles(paint_copy(&draft_now(draft)->grid), "S. ");
    assert_true(draft_is_changed(draft) && draft_step(draft, -1));
    assert_tiles(paint_copy(&draft_now(draft)->grid), "S.F");
    assert_true(draft_autosave(draft, &error));
    assert_int_equal(support_count(STORE_DRAFTS), 1);
    assert_true(draft_save(draft, "a.ini", &error) && draft_autosave(draft, &error));
    assert_int_equal(support_count(STORE_DRAFTS), 0);
    draft_free(draft);
    draft = autosave_open(FIXTURES "/home/paperchase/drafts/race-1.json", &error); /* as a release wrote it */
    assert_tiles(paint_copy(&draft_now(draft)->grid), "S.oF");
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
    assert_true(draft->file_has_changed && draft_would_overwrite(draft, path) && draft_step(draft, -1));
    assert_tiles(paint_copy(&draft_now(draft)->grid), "S~F");
    draft_free(draft);
}

TEST(a_maze_is_never_saved_smaller_than_it_was_drawn)
{
    struct error error;
    support_write("a.ini", "[level]\nmode = chase\n[map]\nP..\n");
    struct draft *draft = open_draft("a.ini");
    paint_tile(draft, 2, ' ', false);
    assert_false(draft_save(draft, "a.ini", &error));
    assert_contains(error.text, "bare floor");
    draft_free(draft);
}

TEST(what_is_not_ours_to_change_opens_as_a_copy)
{
    struct error error;
    support_write("theirs", "1,3\nS.F");
    for (const char *const *name = (const char *const[]){"race/first-lap", "theirs", NULL}; *name; name++) {
        struct draft *draft = open_draft(*name);
        assert_null(draft->path);
        assert_string_equal(draft_now(draft)->level->cup, "");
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
        scratch_test(a_maze_is_never_saved_smaller_than_it_was_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
