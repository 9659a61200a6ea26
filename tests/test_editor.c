/* The editor, and the menu's new levels, on a pseudo-terminal. */
#include "support/program.h"

#include <signal.h>
#include <sys/wait.h>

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
    session_type(session, KEY_ESCAPE);
    session_expect_gone(session, "resize from");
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
    session_click(session, 58, 5 + 1); /* the wall, then the road again */
    session_click(session, 58, 5);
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
    session_type(session, KEY_ESCAPE);
    session_expect_gone(session, "resize from");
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
    session_type(session, KEY_ESCAPE);
    session_expect_gone(session, "resize from");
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
            kill(session->pid, signals[i]);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_track_is_drawn_saved_and_raced_on),
        scratch_test(the_mouse_draws_with_every_tool),
        scratch_test(a_warning_is_shown_and_can_be_visited),
        scratch_test(another_file_is_replaced_only_when_that_is_confirmed),
        scratch_test(neither_leaving_nor_a_signal_loses_work),
        scratch_test(with_nowhere_to_keep_changes_they_are_printed),
        scratch_test(the_daily_race_and_random_levels_can_be_played),
        scratch_test(par_follows_the_changes_however_quickly_they_are_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
