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
    session_type(session, "hh\r");
    session_expect(session, "Daily race 2");
    return session;
}

TEST(a_track_is_drawn_saved_and_raced_on)
{
    struct session *session = open_create_tab();
    session_type(session, "jjjjjj\r");
    session_expect(session, "Not ready yet: the map has no start");
    session_type(session, "[Hplllllp");      /* a road three wide, by the keys */
    session_type(session, "hhhhhS lllllFb"); /* a start, and the line tool for the finish */
    session_drag(session, on_screen(12, 9), on_screen(12, 11));
    session_expect(session, "Par is 3");
    session_type(session, "zz");
    session_expect(session, "no start");
    session_type(session, "xxr\rStrip #1\r" KEY_ESCAPE);
    session_expect_gone(session, "resize from");
    session_expect(session, "Par is 3");
    session_type(session, "tl\rl\rl\r");
    session_expect(session, "Finished in 3");
    session_type(session, KEY_ESCAPE);
    session_expect(session, "Par is 3");
    assert_int_equal(support_count(STORE_REPLAYS), 0);
    session_type(session, "s\r");
    session_expect(session, "Saved as strip-1.ini");
    assert_contains(support_read(".local/share/paperchase/levels/strip-1.ini"), "title = Strip #1\npar = 3\n");
    assert_contains(support_read(".local/share/paperchase/levels/strip-1.ini"), "#####.S.....F#");
    assert_int_equal(support_count(STORE_DRAFTS), 0);
    session_type(session, KEY_ESCAPE);
    session_expect(session, "Random rally");
    session_type(session, "l]]]");
    session_expect(session, "strip-1.ini");
    session_type(session, "\rh\rl\rl\rl\r");
    session_expect(session, "A gold medal");
    session_end(session);
}

TEST(the_mouse_draws_with_every_tool)
{
    struct session *session = session_start("edit new.json", "", 80, 24);
    session_click(session, 58, 5 + 1); /* the wall, then the road again */
    session_click(session, 58, 5);
    session_type(session, "[[[");
    session_drag(session, on_screen(0, 0), on_screen(4, 0));
    session_type(session, "bb");
    click_point(session, 0, 2);
    click_point(session, 3, 4);
    session_type(session, "b~");
    session_drag(session, on_screen(6, 0), on_screen(7, 1));
    session_type(session, "b=");
    click_point(session, 1, 3);
    session_type(session, "rjjjj\r8\rj\r5\r" KEY_ESCAPE);
    session_expect_gone(session, "resize from");
    session_type(session, "s");
    session_expect(session, "Saved as new.json");
    assert_contains(support_read("new.json"), "\".....#~~\", \"######~~\", \"....####\", \".==.####\", \"....####\"");
    session_end(session);
}

TEST(par_follows_the_changes_however_quickly_they_are_saved)
{
    support_write("a.json", "{\"level\": {\"par\": 1}, \"map\": [[5, 0, 4]]}");
    struct session *session = session_start("edit a.json", "", 80, 24);
    session_type(session, "~h Sl s");
    session_expect(session, "Par is 1");
    session_type(session, "rjjjjhl\r9\r" KEY_ESCAPE);
    session_expect_gone(session, "resize from");
    session_type(session, "*L s");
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
    session_type(session, "w");
    session_expect(session, "3,1 of");
    session_type(session, "d");
    session_expect_gone(session, "a car can pass through");
    session_expect_silence(session);
    session_end(session);
}

TEST(another_file_is_replaced_only_when_that_is_confirmed)
{
    support_write("other.ini", "precious");
    struct session *session = session_start("edit cheese/classic", "", 80, 24);
    session_type(session, "s./other\r");
    session_expect(session, "other.ini is another file");
    session_type(session, "\rs./no/such\r");
    session_expect(session, "Not saved");
    assert_string_equal(support_read("other.ini"), "precious");
    session_type(session, "./other\rl\r");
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
        char *keys = text_format("%.*so r", i, "lll");
        session_type(session, keys);
        session_expect(session, "resize from");
        if (signals[i]) {
            kill(session->pid, signals[i]);
            assert_true(WIFSIGNALED(session_wait(session)));
        }
        session_end(session);
        free(keys);
    }
    struct session *session = session_start("", "", 80, 24);
    session_type(session, "\r");
    session_expect(session, "Draft: a");
    session_type(session, "\rs");
    session_expect(session, "Saved as a.ini");
    assert_string_equal(support_read("a.ini"), "[level]\nmode = chase\n[map]\n#P...oooo#\n");
    session_end(session);
}

TEST(with_nowhere_to_keep_changes_they_are_printed)
{
    support_write("file", "");
    struct session *session = session_start("edit a.ini --mode cheese", "HOME=file", 80, 40);
    session_type(session, "M q");
    assert_int_equal(session_wait(session), 0);
    assert_contains(session_read(session, 0), ".......M......");
    session_end(session);
}

TEST(the_daily_race_and_random_levels_can_be_played)
{
    struct session *session = open_create_tab();
    session_type(session, "\r\r");
    session_expect(session, "Stays put");
    session_type(session, KEY_ESCAPE);
    session_expect(session, "Random rally");
    session_type(session, "jjj");
    session_expect(session, "Maze ");
    session_type(session, "e");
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
