/* The editor, and the menu's new levels, on a pseudo-terminal. */
#include "support/program.h"

#include <signal.h>
#include <sys/wait.h>

#define MIRROR "|"
#define SELECT "e"
#define COPY "c"
#define CUT "X"
#define PASTE "V"
#define FLIP "f"
#define ROTATE "u"
#define VERDICT "A"
#define RENAME "r"
#define DELETE "d"
#define TO_TOP_LEFT "HK"

#define LEVELS ".local/share/paperchase/levels/"

/* Where a point of a 28x20 map is on an 80x24 screen. */
static struct vec on_screen(int x, int y)
{
    return vec(2 * x, y + 1);
}

static void click_point(struct session *session, int x, int y)
{
    session_click(session, on_screen(x, y).x, on_screen(x, y).y);
}

static struct session *open_create_tab(void)
{
    support_write(".config/paperchase/settings.ini", "[settings]\nwelcomed = on\n");
    struct session *session = session_start("--seed 1", "", 80, 24);
    press_button(session, "Create");
    session_expect(session, "Random circuit");
    return session;
}

static void open_form(struct session *session)
{
    session_type(session, OPEN_FORM);
    session_expect(session, "resize from");
}

static void close_form(struct session *session)
{
    session_type(session, KEY_ESCAPE);
    session_expect_gone(session, "resize from");
}

static void race_down_the_strip(struct session *session)
{
    for (int move = 0; move < 3; move++)
        accelerate(session, GO_RIGHT);
}

TEST(a_track_is_drawn_saved_and_raced_on)
{
    struct session *session = open_create_tab();
    open_menu_row(session, "Draw a race level");
    session_expect(session, "Not ready yet: the map has no start");
    session_type(session, NARROWER LEAP_LEFT TOGGLE_PEN);
    press_times(session, GO_RIGHT, 5);
    session_type(session, TOGGLE_PEN);
    press_times(session, GO_LEFT, 5);
    session_type(session, CHOOSE_TILE("S") DRAW);
    press_times(session, GO_RIGHT, 5);
    session_type(session, CHOOSE_TILE("F") NEXT_TOOL); /* the line */
    session_drag(session, on_screen(12, 9), on_screen(12, 11));
    session_expect(session, "Par is 3");
    session_type(session, UNDO UNDO);
    session_expect(session, "no start");
    session_type(session, REDO REDO);
    open_form(session);
    fill_in_dialog_row(session, "title", "Strip #1");
    close_form(session);
    session_expect(session, "Par is 3");
    session_type(session, TEST_DRIVE);
    race_down_the_strip(session);
    session_expect(session, "Finished in 3");
    session_type(session, KEY_ESCAPE);
    session_expect(session, "Par is 3");
    assert_int_equal(support_count(STORE_REPLAYS), 0);
    session_type(session, SAVE KEY_ENTER);
    session_expect(session, "Saved as strip-1.ini");
    assert_contains(support_read(".local/share/paperchase/levels/strip-1.ini"), "title = Strip #1\npar = 3\n");
    assert_contains(support_read(".local/share/paperchase/levels/strip-1.ini"), "#####.S.....F#");
    assert_int_equal(support_count(STORE_DRAFTS), 0);
    session_type(session, KEY_ESCAPE);
    session_expect(session, "Random rally");
    open_tab(session, "Race");
    select_menu_row(session, "Strip #1");
    session_expect(session, "strip-1.ini");
    session_type(session, KEY_ENTER);
    session_expect(session, "Enter to start");
    session_type(session, KEY_ESCAPE);
    session_expect_gone(session, "Enter to start");
    session_type(session, TIME_TRIAL);
    race_down_the_strip(session);
    session_expect(session, "A gold medal");
    session_end(session);
}

TEST(the_mouse_draws_with_every_tool)
{
    struct session *session = session_start("edit new.json", "", 80, 24);
    session_click(session, 58, 6 + 1); /* the wall, then the road again */
    session_click(session, 58, 6);
    press_times(session, NARROWER, 3);
    session_drag(session, on_screen(0, 0), on_screen(4, 0));
    session_type(session, NEXT_TOOL NEXT_TOOL); /* the frame */
    click_point(session, 0, 2);
    click_point(session, 3, 4);
    session_type(session, NEXT_TOOL CHOOSE_TILE("~")); /* the box */
    session_drag(session, on_screen(6, 0), on_screen(7, 1));
    session_type(session, NEXT_TOOL CHOOSE_TILE("=")); /* the fill */
    click_point(session, 1, 3);
    open_form(session);
    fill_in_dialog_row(session, "width", "8");
    fill_in_dialog_row(session, "height", "5");
    close_form(session);
    session_type(session, SAVE);
    session_expect(session, "Saved as new.json");
    assert_contains(support_read("new.json"), "\".....#~~\", \"######~~\", \"....####\", \".==.####\", \"....####\"");
    session_end(session);
}

TEST(par_follows_the_changes_however_quickly_they_are_saved)
{
    support_write("a.json", "{\"level\": {\"par\": 1}, \"map\": [[5, 0, 4]]}");
    struct session *session = session_start("edit a.json", "", 80, 24);
    session_type(session, CHOOSE_TILE("~") GO_LEFT DRAW);
    session_type(session, CHOOSE_TILE("S") GO_RIGHT DRAW SAVE);
    session_expect(session, "Par is 1");
    open_form(session);
    fill_in_dialog_row(session, "width", "2");
    session_type(session, GO_RIGHT);
    session_expect(session, "of 3×1");
    fill_in_dialog_row(session, "width", "9");
    close_form(session);
    session_type(session, CHOOSE_TILE("*") LEAP_RIGHT DRAW SAVE);
    session_expect(session, "Par is 3");
    session_end(session);
    assert_contains(support_read("a.json"), "\"par\": 3");
    assert_contains(support_read("a.json"), "[2, 5, 4, 0, 0, 0, 0, 0, 4]");
    assert_contains(program_run("edit a.json --set lapz=2", "").err, "did you mean 'laps'?");
}

TEST(a_warning_is_shown_and_can_be_visited)
{
    support_write("a.ini", "[map]\nS.#..F\n...#.F\n");
    struct session *session = session_start("edit a.ini", "", 80, 24);
    session_expect(session, "1/1: a car can pass through");
    session_type(session, NEXT_WARNING);
    session_expect(session, "3,1 of");
    session_type(session, ERASE);
    session_expect_gone(session, "a car can pass through");
    session_expect_silence(session);
    session_end(session);
}

TEST(a_warning_goes_once_it_is_mended_and_comes_back_with_an_undo)
{
    support_write("a.ini", "[level]\nmode = chase\n[map]\n#######\n#P.#G##\n#######\n");
    struct session *session = session_start("edit a.ini", "", 80, 24);
    session_expect(session, "! 1/1: this ghost is walled in");
    session_type(session, CHOOSE_TILE("-") DRAW);
    session_expect_gone(session, "walled in");
    session_expect_silence(session);
    assert_contains(session_read(session, 0), "It can be played.");
    assert_null(strchr(session_read(session, 0), '!'));
    session_type(session, UNDO);
    session_expect(session, "! 1/1: this ghost is walled in");
    session_end(session);
}

/* Edits a level with these keys, from its top left cell, and checks the map that is saved. */
static void expect_edit(const char *mode, const char *before, const char *keys, const char *after)
{
    char *text = text_format("[level]\nmode = %s\n[map]\n%s", mode, before);
    support_write("a.ini", text);
    struct session *session = session_start("edit a.ini", "", 80, 24);
    session_type(session, TO_TOP_LEFT);
    session_type(session, keys);
    session_type(session, SAVE);
    session_expect(session, "Saved as a.ini");
    session_end(session);
    assert_string_equal(strstr(support_read("a.ini"), "[map]\n") + strlen("[map]\n"), after);
    free(text);
}

TEST(what_is_drawn_is_mirrored)
{
    static const char blank[] = "....\n....\n....\n";
    expect_edit("race", blank, MIRROR CHOOSE_TILE(">") DRAW, ">..<\n....\n....\n");
    expect_edit("race", blank, MIRROR MIRROR CHOOSE_TILE("^") DRAW, "^...\n....\nv...\n");
    expect_edit("race", blank, MIRROR MIRROR MIRROR CHOOSE_TILE("#") DRAW GO_RIGHT DRAW UNDO, "#..#\n....\n#..#\n");
    expect_edit("race", blank, MIRROR MIRROR MIRROR MIRROR CHOOSE_TILE("~") NEXT_TOOL DRAW GO_RIGHT DRAW,
                "~~..\n....\n..~~\n");
    expect_edit("chase", "..##\n", MIRROR CHOOSE_TILE("P") DRAW GO_RIGHT ERASE, "P..#\n");
}

TEST(a_box_is_copied_cut_flipped_and_turned)
{
    static const char map[] = "S>...\no....\n.....\n";
#define TAKE(key) SELECT GO_RIGHT GO_DOWN key
    expect_edit("race", map, TAKE(COPY) PASTE GO_RIGHT GO_RIGHT GO_DOWN DRAW, "S>...\no.S>.\n..o..\n");
    expect_edit("race", map, TAKE(CUT) PASTE LEAP_RIGHT GO_LEFT FLIP DRAW, "...<S\n....o\n.....\n");
    expect_edit("race", map, TAKE(CUT) PASTE ROTATE DRAW, ".oS..\n..v..\n.....\n");
    expect_edit("race", map, TAKE(COPY) MIRROR PASTE DRAW, "S>.<S\no...o\n.....\n");
    expect_edit("race", map, SELECT GO_RIGHT DRAW GO_DOWN DELETE, ".....\no....\n.....\n");
    expect_edit("chase", "Po...\n#....\n", TAKE(COPY) PASTE LEAP_RIGHT DRAW, "Po..o\n#..#.\n");
    expect_edit("chase", "Po...\n#....\n", TAKE(CUT) PASTE LEAP_RIGHT DRAW, "...Po\n...#.\n");
}

TEST(the_mouse_selects_and_pastes)
{
    struct session *session = session_start("edit new.ini", "", 80, 24);
    session_type(session, CHOOSE_TILE("o"));
    click_point(session, 1, 1);
    session_click(session, 68, 2); /* the tool that selects */
    session_drag(session, on_screen(2, 1), on_screen(0, 0));
    session_type(session, COPY);
    session_expect(session, "Copied 3×2");
    session_type(session, PASTE);
    session_drag(session, on_screen(9, 9), on_screen(4, 0));
    session_type(session, SAVE);
    session_expect(session, "Saved as");
    assert_contains(support_read("new.ini"), "\n#o###o###");
    session_end(session);
}

TEST(typing_a_ghost_again_chooses_its_next_kind)
{
    expect_edit("chase", "...P\n", "GGG" DRAW GO_RIGHT "GG" DRAW, "GG.P\n");
    assert_contains(support_read("a.ini"), "ghosts = intercept, pure\n");
}

TEST(one_key_gives_the_verdict_of_the_ai)
{
    support_write("a.ini", "[map]\nS.....F\n");
    struct session *session = session_start("edit a.ini", "", 80, 24);
    session_type(session, VERDICT);
    session_expect(session, "Verdict: par 3");
    session_expect(session, "perfect finished 10/10");
    session_expect(session, "3 moves, par +0");
    session_type(session, KEY_ENTER FULL_SPEED);
    session_expect(session, "Result");
    session_end(session);
    assert_int_equal(support_count(STORE_REPLAYS), 0);

    support_write("b.ini", "[level]\nmode = chase\n[rules]\nrelease = 0\n[map]\n########\n#P..G..#\n########\n");
    session = session_start("edit b.ini", "", 80, 24);
    session_type(session, VERDICT);
    session_expect(session, "Very hard: the runner won 0 of 10 games. × marks the catches.");
    session_expect(session, "3.0 catches a game");
    session_type(session, VERDICT CHOOSE_TILE("#") GO_LEFT DRAW VERDICT);
    session_expect(session, "Not yet: the player cannot reach this dot");
    session_end(session);
}

TEST(the_menu_opens_renames_and_deletes_files)
{
    support_write(LEVELS "a.ini", "[map]\nS.F\n");
    support_write(LEVELS "m.ini", "[map]\nS..F\n");
    support_write("elsewhere/strip.ini", "[map]\nS.....F\n");
    struct session *session = open_create_tab();
    session_resize(session, 200, 30);
    open_menu_row(session, "Open a file");
    answer_prompt(session, "nothing");
    session_expect(session, "There is no such file");
    session_type(session, "~/el" KEY_TAB KEY_TAB KEY_ENTER);
    session_expect(session, "Par is 3");
    session_expect(session, "strip.ini in /");
    session_expect(session, "/elsewhere/");
    session_type(session, KEY_ESCAPE);
    session_expect(session, "Random rally");
    select_menu_row(session, "Yours: a");
    char *path = file_full_path(LEVELS "a.ini");
    session_expect(session, path);
    free(path);
    session_type(session, RENAME);
    answer_prompt(session, "M");
    session_expect(session, "There is already a m.ini");
    answer_prompt(session, "Zebra");
    session_expect(session, "Yours: Zebra");
    session_type(session, DELETE);
    session_expect(session, "Delete this level for good?");
    press_button(session, "Cancel");
    assert_true(file_exists(LEVELS "zebra.ini"));
    session_type(session, DELETE);
    press_button(session, "Delete");
    session_expect_gone(session, "Yours: Zebra");
    assert_int_equal(support_count(STORE_LEVELS), 1);
    assert_true(file_exists(LEVELS "m.ini"));
    session_end(session);
}

TEST(a_long_name_is_never_cut_in_the_title_bar)
{
    static const char name[] = "a-rather-long-name-for-a-small-level.ini";
    support_write(name, "[level]\ntitle = A Rather Long Title As Well\n[map]\nS.F\n");
    struct session *session = session_start("edit a-rather-long-name-for-a-small-level.ini", "", 80, 24);
    session_type(session, CHOOSE_TILE("~") DRAW);
    session_expect(session, "small-level.ini (changed)");
    assert_contains(session_read(session, 0), name);
    assert_whole_words(session_read(session, 0));
    session_end(session);
}

TEST(another_file_is_replaced_only_when_that_is_confirmed)
{
    support_write("other.ini", "precious");
    struct session *session = session_start("edit cheese/classic", "", 80, 24);
    session_type(session, SAVE);
    answer_prompt(session, "./other");
    session_expect(session, "other.ini is another file");
    press_button(session, "Cancel");
    session_type(session, SAVE);
    answer_prompt(session, "./no/such");
    session_expect(session, "Not saved");
    assert_string_equal(support_read("other.ini"), "precious");
    answer_prompt(session, "./other");
    press_button(session, "Replace");
    session_expect(session, "Saved as");
    assert_contains(support_read("other.ini"), "(copy)");
    session_end(session);
}

TEST(neither_leaving_nor_a_signal_loses_work)
{
    static const int signals[] = {0, SIGTERM, SIGHUP, SIGINT};
    support_write("a.ini", "[level]\nmode = chase\n[map]\n#P.......#\n");
    for (int i = 0; i < COUNT(signals); i++) {
        struct session *session = session_start("edit a.ini", "", 80, 24);
        press_times(session, GO_RIGHT, i);
        session_type(session, CHOOSE_TILE("o") DRAW);
        open_form(session);
        if (signals[i]) {
            program_signal(session->pid, signals[i]);
            int status = session_wait(session);
            assert_true(WIFSIGNALED(status));
        }
        session_end(session);
    }
    struct session *session = session_start("", "", 80, 24);
    press_button(session, "Continue");
    session_expect(session, "Draft: a");
    open_menu_row(session, "Draft: a");
    session_type(session, SAVE);
    session_expect(session, "Saved as a.ini");
    assert_string_equal(support_read("a.ini"), "[level]\nmode = chase\n[map]\n#P...oooo#\n");
    session_end(session);
}

TEST(with_nowhere_to_keep_changes_they_are_printed)
{
    support_write("file", "");
    struct session *session = session_start("edit a.ini --mode cheese", "HOME=file", 80, 40);
    session_type(session, CHOOSE_TILE("M") DRAW QUIT);
    assert_int_equal(session_wait(session), 0);
    assert_contains(session_read(session, 0), ".......M......");
    session_end(session);
}

TEST(the_daily_race_and_random_levels_can_be_played)
{
    struct session *session = open_create_tab();
    session_type(session, KEY_ESCAPE);
    press_button(session, "Race");
    open_menu_row(session, "Daily race");
    session_expect(session, "Enter drive");
    session_type(session, KEY_ENTER);
    session_expect(session, "Stays put");
    session_type(session, KEY_ESCAPE);
    session_expect(session, "Enter drive");
    session_type(session, KEY_ESCAPE);
    open_tab(session, "Create");
    select_menu_row(session, "Random chase");
    session_expect(session, "Maze ");
    session_type(session, EDIT);
    session_expect(session, "It can be played");
    session_end(session);
}

TEST(a_full_stop_in_a_version_number_starts_no_extension)
{
    struct session *session = session_start("edit cheese/classic", "", 80, 24);
    session_type(session, SAVE);
    answer_prompt(session, "./Maze v1.5");
    session_expect(session, "Saved as");
    assert_true(file_exists("Maze v1.5.ini"));
    session_end(session);
}

TEST(a_ghost_that_a_resize_cut_off_comes_back_as_it_was)
{
    support_write("a.ini", "[level]\nmode = chase\n[rules]\nghosts = pure, random\n[map]\nP.G.G\n");
    struct session *session = session_start("edit a.ini", "", 80, 24);
    open_form(session);
    fill_in_dialog_row(session, "width", "3");
    fill_in_dialog_row(session, "author", "Me");
    fill_in_dialog_row(session, "width", "5");
    close_form(session);
    session_type(session, SAVE);
    session_expect(session, "Saved");
    session_end(session);
    assert_contains(support_read("a.ini"), "ghosts = pure, random\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_track_is_drawn_saved_and_raced_on),
        scratch_test(the_mouse_draws_with_every_tool),
        scratch_test(a_warning_is_shown_and_can_be_visited),
        scratch_test(a_warning_goes_once_it_is_mended_and_comes_back_with_an_undo),
        scratch_test(what_is_drawn_is_mirrored),
        scratch_test(a_box_is_copied_cut_flipped_and_turned),
        scratch_test(the_mouse_selects_and_pastes),
        scratch_test(typing_a_ghost_again_chooses_its_next_kind),
        scratch_test(one_key_gives_the_verdict_of_the_ai),
        scratch_test(the_menu_opens_renames_and_deletes_files),
        scratch_test(a_long_name_is_never_cut_in_the_title_bar),
        scratch_test(another_file_is_replaced_only_when_that_is_confirmed),
        scratch_test(neither_leaving_nor_a_signal_loses_work),
        scratch_test(with_nowhere_to_keep_changes_they_are_printed),
        scratch_test(the_daily_race_and_random_levels_can_be_played),
        scratch_test(par_follows_the_changes_however_quickly_they_are_saved),
        scratch_test(a_full_stop_in_a_version_number_starts_no_extension),
        scratch_test(a_ghost_that_a_resize_cut_off_comes_back_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
