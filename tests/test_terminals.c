/* Every screen: on each kind of terminal, and under random keys, clicks and resizes. */
#include "support/program.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/utf8.h"

/* How to get to each screen, by keys, then a button, then a row of the menu; and words that show that it is there. */
static const struct {
    const char *arguments, *keys, *button, *menu_row, *words;
} screens[] = {
    {"", .words = "Settings"},
    {"", .button = "Settings", .words = "one key moves"},
    {"", .button = "Race", .words = "Driving School"},
    {"", .button = "Create", .words = "Random circuit"},
    {"", .button = "Records", .words = "Daily streak"},
    {"", .button = "Race", .menu_row = "Season", .words = "Enter go on"},
    {"", .button = "Race", .menu_row = "Quick race", .words = "another track"},
    {"", .button = "Race", .menu_row = "Daily race", .words = "Enter drive"},
    {"", .button = "Chase", .menu_row = "Arcade run", .words = "Enter play"},
    {"play race/crossroads --ai pro,club,rookie", .words = "claimed"},
    {"play race/grand-prix --ai pro,club,rookie --set slipstream=on", .words = "boosts"},
    {"", .button = "Race", .menu_row = "Driving School", .words = "Enter to start"},
    {"play race/kidney-bean", .words = "Stays put"},
    {"play race/highlands", .words = "Stays put"},
    {"play race/kidney-bean", HELP, .words = "Move the aim"},
    {"play strip.ini --ai none", GO_RIGHT KEY_ENTER KEY_ENTER, .words = "Result"},
    {"play strip.ini --ai none", KEY_ENTER GO_RIGHT KEY_ENTER KEY_ENTER, "Coach", .words = "lost against par"},
    {"replay replays/showcase", PAUSE, .words = "replay"},
    {"play chase/courtyard", KEY_ENTER, .words = "Eat every dot"},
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
    program_signal(session->pid, SIGTERM); /* q might be typed into a line, or have been bound anew */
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

TEST(no_screen_cuts_its_text_at_80_by_24)
{
    for (int screen = 0; screen < COUNT(screens); screen++) {
        struct session *session = go_to(screen, "", vec(80, 24));
        assert_whole_words(session_read(session, 20));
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
        }
        session_end(session);
    }
}

TEST(random_keys_clicks_and_resizes_do_no_harm)
{
    enum { EVENTS = 160 };
    static const char *const keys[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_RIGHT, "\r",        "\r", "\r",
                                       "\t",   "\177",   "\033OH", "\033OF",  "\033[3~", "\033\033 ", "é"};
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

static const char *const keyboard_types[] = {"xterm-256color", "tmux-256color", "screen",       "putty",
                                             "rxvt",           "linux",         "vte-256color", "not-in-terminfo"};

/* A type that terminfo lacks plays as xterm, so the tests of keys pass whichever entries are installed. */
static struct session *start_on(const char *type, const char *arguments)
{
    static int sessions;
    support_write(".config/paperchase/settings.ini", "[settings]\nwelcomed = on\nanimation = off\n");
    char *environment = text_format("TERM=%s XDG_STATE_HOME=%s/%d", type, getenv("HOME"), sessions++);
    struct session *session = session_start(arguments, environment, 80, 24);
    free(environment);
    return session;
}

TEST(the_keypad_aims_on_every_terminal)
{
    /* The pad as it lies, in its application mode, and then with Num Lock off as various terminals send it. */
    static const char *const pads[][9] = {
        {"\033Ow", "\033Ox", "\033Oy", "\033Ot", "\033Ou", "\033Ov", "\033Oq", "\033Or", "\033Os"},
        {"\033[H", "\033[A", "\033[5~", "\033[D", "\033[E", "\033[C", "\033[F", "\033[B", "\033[6~"},
        {"\033[1~", "\033OA", "\033[5~", "\033OD", "\033[G", "\033OC", "\033[4~", "\033OB", "\033[6~"},
        {"\033[7~", "8", "9", "4", "5", "6", "\033[8~", "2", "3"},
    };
    enum { CENTRE = 4 };
    for (int key = 0; key < 9; key++) {
        if (key == CENTRE)
            continue;
        char level[] = "[map]\n...\n.S.\n...\n";
        level[strlen("[map]\n") + key / 3 * 4 + key % 3] = 'F';
        support_write("pad.ini", level);
        for (int type = 0; type < COUNT(keyboard_types); type++) {
            struct session *session = start_on(keyboard_types[type], "play pad.ini --ai none");
            for (int pad = 0; pad < COUNT(pads); pad++) {
                session_type(session, pads[pad][key]);
                session_expect(session, "Finishes");
                session_type(session, pads[pad][CENTRE]);
                session_expect(session, "Stays put");
            }
            session_type(session, pads[0][key]);
            session_type(session, "\033OM");
            session_expect(session, "Result");
            session_end(session);
        }
    }
}

/* A prompt shows any byte that leaks from a sequence, and closes on Esc. */
static struct session *open_prompt(const char *type)
{
    struct session *session = start_on(type, "edit cheese/feint");
    session_type(session, SAVE);
    session_expect(session, "A plain name");
    session_type(session, "before");
    return session;
}

TEST(unknown_sequences_are_swallowed_whole)
{
    static const char *const sequences[] = {
        "\033x",
        "\033q",
        "\033é",
        "\033\r",
        "\033\177",
        "\033\033[C",
        "\033\033OC", /* Alt and a key */
        "\033[1;2C",
        "\033[c",
        "\033Oc",
        "\033O2Q",
        "\033[3$",
        "\033[3^",
        "\033[113;5u", /* Shift or Ctrl and a key */
        "\033[24~",
        "\033OS",
        "\033[[E", /* function keys */
        "\033[I",
        "\033[O",
        "\033[?64;1;2c",
        "\033[?2026;2$y",
        "\033[<2;5;5M",
        "\033[M\"qq", /* reports */
        "\033]11;rgb:00/00/00\a",
        "\033]lq é\033\\",
        "\033P>|q(1)\033\\",
        "\033_Gi=1;OK\033\\", /* strings */
        "\033[1;\033[1;5D",
        "\033]cut\033x", /* cut short by the next key */
    };
    for (int type = 0; type < COUNT(keyboard_types); type++) {
        struct session *session = open_prompt(keyboard_types[type]);
        for (int i = 0; i < COUNT(sequences); i++)
            session_type(session, sequences[i]);
        assert_int_equal(write(session->master, "\033\0", 2), 2);
        session_type(session, "\033]52;c;");
        press_times(session, "cXFxcXFxcXFxcXFxcXFxcXFxcXFxcXFx", 1000);
        session_type(session, "\aafter");
        session_expect(session, "beforeafter");
        session_type(session, KEY_ESCAPE);
        session_expect_gone(session, "A plain name");
        end_by_signal(session);
    }
}

static struct vec place_of(struct session *session, const char *words)
{
    const char *text = session_read(session, 0), *found = strstr(text, words);
    struct vec place = vec(0, 0);
    while (text < found)
        place = utf8_next(&text) == '\n' ? vec(0, place.y + 1) : vec(place.x + 1, place.y);
    return place;
}

TEST(both_forms_of_mouse_report_click)
{
    for (int x10 = 0; x10 <= 1; x10++) {
        struct session *session = start_on("tmux-256color", "");
        session_expect(session, "Settings");
        struct vec at = place_of(session, "Settings");
        if (x10)
            session_type(session, (char[]){'\033', '[', 'M', ' ', (char)('!' + at.x), (char)('!' + at.y), '\0'});
        else
            session_click(session, at.x, at.y);
        session_expect(session, "one key moves");
        session_end(session);
    }
}

TEST(vte_and_unknown_terminals_get_glyphs_and_colour)
{
    static const char *const types[] = {"vte-256color", "not-in-terminfo"};
    for (int i = 0; i < COUNT(types); i++) {
        struct session *session = start_on(types[i], "play race/kidney-bean");
        session_expect(session, "↑");
        assert_true(session_has_colour(session));
        session_end(session);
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
        scratch_test(no_screen_cuts_its_text_at_80_by_24),
        scratch_test(random_keys_clicks_and_resizes_do_no_harm),
        scratch_test(the_keypad_aims_on_every_terminal),
        scratch_test(unknown_sequences_are_swallowed_whole),
        scratch_test(both_forms_of_mouse_report_click),
        scratch_test(vte_and_unknown_terminals_get_glyphs_and_colour),
        scratch_test(control_characters_never_reach_the_terminal),
        scratch_test(escape_leads_back_to_the_title_from_every_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
