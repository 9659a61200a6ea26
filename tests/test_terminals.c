/* Every screen: on each kind of terminal, and under random keys, clicks and resizes. */
#include "support/program.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>

/* How to get to each screen, by keys, then a button, then a row of the menu; and words that show that it is there. */
static const struct {
    const char *arguments, *keys, *button, *menu_row, *words;
} screens[] = {
    {"", .words = "Settings"},
    {"", .button = "Settings", .words = "one key moves"},
    {"", .button = "Race", .words = "Driving School"},
    {"", .button = "Create", .words = "Daily race 2"},
    {"", .button = "Race", .menu_row = "Driving School", .words = "Enter to start"},
    {"play race/kidney-bean", .words = "Stays put"},
    {"play race/highlands", .words = "Stays put"},
    {"play race/kidney-bean", HELP, .words = "Move the aim"},
    {"play strip.ini --ai none", GO_RIGHT KEY_ENTER KEY_ENTER, .words = "Result"},
    {"play strip.ini --ai none", KEY_ENTER GO_RIGHT KEY_ENTER KEY_ENTER, "Coach", .words = "lost against par"},
    {"replay replays/showcase", PAUSE, .words = "replay"},
    {"play chase/courtyard", KEY_ENTER, .words = "You are the @"},
    {"play cheese/feint", KEY_ENTER, .words = "cell ahead"},
    {"play cheese/classic", WATCH_SEARCH, .words = "expanded"},
    {"play slide/five", KEY_ENTER, .words = "move 0"},
    {"play school/first-catch", KEY_ENTER, .words = "sprint"},
    {"play school/sardines", KEY_ENTER PAUSE, .words = "orientation"},
    {"play lab/throw", KEY_ENTER, .words = "integrator"},
    {"edit race/first-lap", .words = "Par is 24"},
    {"edit chase/arena", OPEN_FORM, .words = "resize from"},
    {"edit cheese/feint", SAVE, .words = "A plain name"},
};

static struct session *go_to(int screen, const char *environment, struct vec size)
{
    support_write("strip.ini", "[map]\nS.F\n");
    support_write(".config/paperchase/settings.ini", "[settings]\nwelcomed = on\nanimation = off\n");
    char *whole = text_format("%s XDG_STATE_HOME=%s/%d", environment, getenv("HOME"), screen);
    struct session *session = session_start(screens[screen].arguments, whole, size.x, size.y);
    if (screens[screen].keys)
        session_type(session, screens[screen].keys);
    if (screens[screen].button)
        press_button(session, screens[screen].button);
    if (screens[screen].menu_row)
        open_menu_row(session, screens[screen].menu_row);
    session_expect(session, screens[screen].words);
    free(whole);
    return session;
}

static void end_by_signal(struct session *session)
{
    kill(session->pid, SIGTERM); /* q might be typed into a line, or have been bound anew */
    int status = session_wait(session);
    assert_true(WIFSIGNALED(status) ? WTERMSIG(status) == SIGTERM : status == 0);
    session_end(session);
}

TEST(every_screen_shows_on_every_terminal)
{
    static const struct {
        const char *environment;
        bool ascii, colour;
    } terminals[] = {
        {"TERM=xterm-256color", false, true}, {"TERM=tmux-256color", false, true}, {"TERM=screen", false, true},
        {"TERM=linux", true, true},           {"TERM=vt100", true, false},         {"LC_ALL=C", true, true},
        {"NO_COLOR=1", false, false},
    };
    for (int i = 0; i < COUNT(terminals) * COUNT(screens); i++) {
        int terminal = i / COUNT(screens);
        struct session *session =
            go_to(i % COUNT(screens), terminals[terminal].environment, i % 2 ? vec(80, 24) : vec(200, 60));
        for (const char *at = session_read(session, 0); terminals[terminal].ascii && *at; at++)
            assert_true((unsigned char)*at < 0x80);
        assert_int_equal(session_has_colour(session), terminals[terminal].colour);
        end_by_signal(session);
    }
}

TEST(escape_leads_back_to_the_title_from_every_screen)
{
    for (int screen = 0; screen < COUNT(screens); screen++) {
        struct session *session = go_to(screen, "", vec(80, 24));
        for (int presses = 0; !strstr(session_read(session, 0), "P A P E R C H A S E"); presses++) {
            assert_true(presses < 200);
            session_type(session, KEY_ESCAPE);
            session_read(session, 50);
        }
        session_end(session);
    }
}

TEST(random_keys_clicks_and_resizes_do_no_harm)
{
    enum { EVENTS = 160 };
    static const char *const keys[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_RIGHT, "\r",    "\r", "\r",
                                       "\t",   "\177",   "\033OH", "\033OF",  "\033[3~", "\033 ", "é"};
    static const char letters[] = "zxiomrtadebpsw+-[]<>GHJKL?#S*F1 ";
    for (int screen = 0; screen < COUNT(screens); screen++) {
        struct rng rng = {(uint64_t)screen};
        struct session *session = go_to(screen, "", vec(80, 24));
        for (int i = 0; i < EVENTS; i++) {
            int x = rng_between(&rng, 0, 110), y = rng_between(&rng, 0, 34);
            if (i % 40 == 39)
                session_resize(session, 50 + x, 15 + y);
            else if (i % 8 == 7)
                session_drag(session, vec(x, y), vec(x + rng_below(&rng, 2) * y, y / 2));
            else
                session_type(session, i % 2 ? keys[rng_below(&rng, COUNT(keys))]
                                            : (char[]){letters[rng_below(&rng, COUNT(letters) - 1)], '\0'});
            session_read(session, 1);
        }
        end_by_signal(session);
    }
}

TEST(control_characters_never_reach_the_terminal)
{
    static const char *const commands[] = {"levels",
                                           "check \033]2;x\a.json",
                                           "solve \033]2;x\a.json",
                                           "simulate \033]2;x\a.json",
                                           "solve --compare \033]2;x\a.json",
                                           "verify \033]2;x\a.json",
                                           "check \033[2J"};
    static const char level[] = "{\"level\": {\"title\": \"a\\u001b[2Jb\\u009bc\"}, \"map\": [\"SF\"]}";
    support_write("\033]2;x\a.json", level);
    support_write(".local/share/paperchase/levels/\033]2;x\a.json", level);
    for (int i = 0; i < COUNT(commands); i++) {
        struct run run = program_run(commands[i], "");
        assert_true(*run.out || *run.err);
        assert_false(strpbrk(run.out, "\033\a\x9b") || strpbrk(run.err, "\033\a\x9b"));
    }
    struct session *session = session_start("edit \033]2;x\a.json", "", 80, 24);
    session_expect(session, "a?[2Jb?c · ?]2;x?.json");
    session_end(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_screen_shows_on_every_terminal),
        scratch_test(random_keys_clicks_and_resizes_do_no_harm),
        scratch_test(control_characters_never_reach_the_terminal),
        scratch_test(escape_leads_back_to_the_title_from_every_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
