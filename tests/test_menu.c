/* The menu and its set-up screen, on the smallest usual terminal. */
#include "support/program.h"

/* Presses a key, and returns the screen once all of the frame after it has arrived. Opening and closing the help shows
 * that the key has been dealt with. The caller frees the screen. */
static char *screen_after(struct session *session, const char *key)
{
    session_type(session, key);
    session_type(session, HELP);
    session_expect(session, " Help ");
    session_type(session, HELP);
    session_expect_gone(session, " Help ");
    session_expect(session, " tabs ");
    return mem_strdup(session_read(session, 0));
}

/* Returns how many rows the tab has. The last is the one that Down does not change. */
static int walk_tab(struct session *session)
{
    char *screen = screen_after(session, TO_FIRST);
    int rows = 0;
    for (bool moved = true; moved; rows++) {
        assert_whole_words(screen);
        char *next = screen_after(session, GO_DOWN);
        moved = strcmp(next, screen) != 0;
        free(screen);
        screen = next;
    }
    free(screen);
    return rows;
}

TEST(no_row_of_the_menu_has_text_cut_short)
{
    static const char *const tabs[] = {"Race", "Watch", "Chase", "Cheese", "Extras", "Create", "Replays"};
    support_write(".config/paperchase/settings.ini", "[settings]\nwelcomed = on\n");
    support_write(".local/share/paperchase/replays/crowd.json", "");
    assert_int_equal(program_run("simulate race/first-lap --record .local/share/paperchase/replays/crowd.json --ai "
                                 "pro:late-braker,pro:pathfinder,club:blocker,rookie:late-braker",
                                 "")
                         .status,
                     0);
    struct session *session = session_start("--seed 1", "", 80, 24);
    int rows = 0;
    press_button(session, "Race");
    for (int i = 0; i < COUNT(tabs); i++) {
        open_tab(session, tabs[i]);
        rows += walk_tab(session);
    }
    assert_true(rows > 100);
    session_end(session);
}

TEST(a_head_start_lasts_only_while_there_is_a_rival)
{
    support_write(".config/paperchase/settings.ini", "[settings]\nwelcomed = on\n");
    struct session *session = session_start("", "", 80, 24);
    press_button(session, "Race");
    open_menu_row(session, "First Lap");
    session_type(session, GO_DOWN GO_DOWN GO_DOWN GO_RIGHT);
    session_expect(session, "you, by 1");
    session_type(session, GO_UP GO_UP GO_UP GO_LEFT GO_LEFT GO_LEFT); /* from three rivals to none */
    session_expect_gone(session, "you, by 1");
    session_end(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(no_row_of_the_menu_has_text_cut_short),
        scratch_test(a_head_start_lasts_only_while_there_is_a_rival),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
