#include "program.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "draw/theme.h"

#if !HAVE_DECL_ENVIRON
extern char **environ;
#endif

enum { MAX_WORDS = 32, TIMEOUT_SECONDS = 30 };

void (*program_prepare)(void);

static void split(const char *text, char **words)
{
    char *copy = mem_strdup(text), *rest;
    for (char *word = strtok_r(copy, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        *words++ = mem_strdup(word);
    free(copy);
}

static void exec_program(const char *arguments, const char *environment)
{
    char *words[MAX_WORDS] = {"paperchase"}, *settings[MAX_WORDS] = {0};
    split(arguments, words + 1);
    split(environment, settings);
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("NO_COLOR");
    unsetenv("LINES");
    unsetenv("COLUMNS");
    for (int i = 0; settings[i]; i++)
        putenv(settings[i]);
    int program = open(PROGRAM, O_RDONLY | O_CLOEXEC); /* program_prepare may take away the right to open it */
    if (program_prepare)
        program_prepare();
#ifdef HAVE_FEXECVE
    fexecve(program, words, environ);
#else
    close(program);
    execve(PROGRAM, words, environ);
#endif
    _exit(127);
}

struct run program_run(const char *arguments, const char *input)
{
    static char *out, *err;
    struct error error;
    int status = 0;
    support_write(".in", input);
    fflush(NULL);
    pid_t pid = fork();
    if (pid == 0) {
        if (freopen(".in", "r", stdin) && freopen(".out", "w", stdout) && freopen(".err", "w", stderr))
            exec_program(arguments, "");
        _exit(127);
    }
    assert_int_equal(waitpid(pid, &status, 0), pid);
    free(out);
    free(err);
    out = file_read_text(".out", 64 * MIB, &error);
    err = file_read_text(".err", 64 * MIB, &error);
    assert_true(WIFEXITED(status));
    return (struct run){WEXITSTATUS(status), out, err};
}

pid_t program_spawn(const char *arguments, const char *name)
{
    char *out = text_format("%s.out", name), *err = text_format("%s.err", name);
    support_write(out, "");
    support_write(err, "");
    fflush(NULL);
    pid_t pid = fork();
    if (pid == 0) {
        if (freopen("/dev/null", "r", stdin) && freopen(out, "a", stdout) && freopen(err, "a", stderr))
            exec_program(arguments, "");
        _exit(127);
    }
    free(out);
    free(err);
    return pid;
}

void program_signal(pid_t pid, int signal)
{
    assert_true(pid > 0);
    kill(pid, signal);
}

int program_wait(pid_t pid)
{
    int status = 0;
    for (double end = clock_seconds() + TIMEOUT_SECONDS; waitpid(pid, &status, WNOHANG) == 0; poll(NULL, 0, 2))
        if (clock_seconds() > end)
            program_signal(pid, SIGKILL);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

const char *program_await_text(const char *path, const char *text)
{
    for (double end = clock_seconds() + TIMEOUT_SECONDS;
         (!file_exists(path) || !strstr(support_read(path), text)) && clock_seconds() < end;)
        poll(NULL, 0, 2);
    assert_contains(support_read(path), text);
    return support_read(path);
}

static int note_property(VTermProp property, VTermValue *value, void *user)
{
    struct session *session = user;
    if (property == VTERM_PROP_ALTSCREEN)
        session->alternate_screen = value->boolean;
    if (property == VTERM_PROP_CURSORVISIBLE)
        session->cursor_visible = value->boolean;
    return 1;
}

/* The program gets a process group of its own in the test's session, as from a shell, so that SIGTSTP stops it. */
struct session *session_start(const char *arguments, const char *environment, int width, int height)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    struct session *session = mem_zeroed(1, sizeof *session);
    session->master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(session->master >= 0 && grantpt(session->master) == 0 && unlockpt(session->master) == 0);
    session->slave = open(ptsname(session->master), O_RDWR | O_NOCTTY);
    assert_int_equal(tcgetattr(session->slave, &session->modes), 0);
    session->terminal = vterm_new(height, width);
    vterm_set_utf8(session->terminal, 1);
    VTermScreen *screen = vterm_obtain_screen(session->terminal);
    vterm_screen_set_callbacks(screen, &callbacks, session);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);
    session_resize(session, width, height);
    fflush(NULL);
    session->pid = fork();
    if (session->pid == 0) {
        setpgid(0, 0);
        close(session->master);
        for (int descriptor = 0; descriptor < 3; descriptor++)
            dup2(session->slave, descriptor);
        exec_program(arguments, environment);
    }
    session_expect(session, " Paperchase  ");
    return session;
}

/* A key that comes hard on the heels of Esc is that key with Alt. So this waits until the program has read the Esc, and
 * has had ample time to see that nothing follows. */
static void pause_after_escape(struct session *session)
{
    double deadline = clock_seconds() + TIMEOUT_SECONDS;
    int unread = 0;
    do
        session_read(session, 5);
    while (ioctl(session->slave, FIONREAD, &unread) == 0 && unread && clock_seconds() < deadline);
    for (double end = clock_seconds() + 0.1; clock_seconds() < end;)
        session_read(session, 10);
}

void session_type(struct session *session, const char *keys)
{
    size_t length = strlen(keys);
    assert_int_equal(write(session->master, keys, length), length);
    if (length && keys[length - 1] == *KEY_ESCAPE)
        pause_after_escape(session);
}

void session_click(struct session *session, int x, int y)
{
    char *press = text_format("\033[<0;%d;%dM\033[<0;%d;%dm", x + 1, y + 1, x + 1, y + 1);
    session_type(session, press);
    free(press);
}

void session_drag(struct session *session, struct vec from, struct vec to)
{
    char *drag = text_format("\033[<0;%d;%dM\033[<32;%d;%dM\033[<32;%d;%dM\033[<0;%d;%dm", from.x + 1, from.y + 1,
                             (from.x + to.x) / 2 + 1, (from.y + to.y) / 2 + 1, to.x + 1, to.y + 1, to.x + 1, to.y + 1);
    session_type(session, drag);
    free(drag);
}

void session_resize(struct session *session, int width, int height)
{
    vterm_set_size(session->terminal, height, width);
    ioctl(session->master, TIOCSWINSZ,
          &(struct winsize){.ws_row = (unsigned short)height, .ws_col = (unsigned short)width});
    if (session->pid)
        program_signal(session->pid, SIGWINCH);
}

const char *session_read(struct session *session, int milliseconds)
{
    char bytes[8192];
    for (struct pollfd line = {session->master, POLLIN, 0}; poll(&line, 1, milliseconds) > 0; milliseconds = 0) {
        ssize_t count = read(session->master, bytes, sizeof bytes);
        if (count <= 0)
            break;
        session->bytes += (size_t)count;
        vterm_input_write(session->terminal, bytes, (size_t)count);
    }
    int height, width;
    vterm_get_size(session->terminal, &height, &width);
    text_clear(&session->screen);
    for (int y = 0; y < height; y++) {
        size_t count = vterm_screen_get_text(vterm_obtain_screen(session->terminal), bytes, sizeof bytes,
                                             (VTermRect){y, y + 1, 0, width});
        text_add_bytes(&session->screen, bytes, count);
        text_add(&session->screen, "\n");
    }
    return text_string(&session->screen);
}

bool session_has_colour(const struct session *session)
{
    VTermScreenCell cell;
    int height, width;
    vterm_get_size(session->terminal, &height, &width);
    for (int i = 0; i < height * width; i++) {
        vterm_screen_get_cell(vterm_obtain_screen(session->terminal), (VTermPos){i / width, i % width}, &cell);
        if (!VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) || !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg))
            return true;
    }
    return false;
}

static bool writes_within(struct session *session, int milliseconds)
{
    size_t bytes = session->bytes;
    session_read(session, milliseconds);
    return session->bytes != bytes;
}

void session_expect_silence(struct session *session)
{
    for (int pieces = 0; writes_within(session, 200); pieces++)
        assert_true(pieces < 50);
    assert_false(writes_within(session, 400));
}

static void give_up(struct session *session, const char *text, const char *verb)
{
    if (session->pid)
        program_signal(session->pid, SIGKILL);
    fprintf(stderr, "%s", text_string(&session->screen));
    fail_msg("\"%s\" did not %s", text, verb);
}

static void expect(struct session *session, const char *text, bool wanted)
{
    for (double end = clock_seconds() + TIMEOUT_SECONDS; clock_seconds() < end;)
        if ((strstr(session_read(session, 10), text) != NULL) == wanted)
            return;
    give_up(session, text, wanted ? "appear" : "go");
}

void session_expect(struct session *session, const char *text)
{
    expect(session, text, true);
}

void session_expect_gone(struct session *session, const char *text)
{
    expect(session, text, false);
}

int session_wait(struct session *session)
{
    int status = 0;
    double end = clock_seconds() + TIMEOUT_SECONDS;
    while (waitpid(session->pid, &status, WNOHANG | WUNTRACED) == 0) {
        session_read(session, 5);
        if (clock_seconds() > end)
            program_signal(session->pid, SIGKILL);
    }
    do /* the last output can arrive after the program has gone */
        session_read(session, 5);
    while ((session->alternate_screen || !session->cursor_visible) && clock_seconds() < end);
    if (!WIFSTOPPED(status))
        session->pid = 0;
    struct termios modes;
    assert_int_equal(tcgetattr(session->slave, &modes), 0);
    assert_int_equal(modes.c_lflag, session->modes.c_lflag);
    assert_int_equal(modes.c_iflag, session->modes.c_iflag);
    assert_false(session->alternate_screen);
    assert_true(session->cursor_visible);
    return status;
}

void session_end(struct session *session)
{
    if (session->pid) {
        session_type(session, QUIT);
        assert_int_equal(session_wait(session), 0);
    }
    close(session->master);
    close(session->slave);
    vterm_free(session->terminal);
    text_free(&session->screen);
    free(session);
}

void session_kill(struct session *session)
{
    program_signal(session->pid, SIGKILL);
    waitpid(session->pid, NULL, 0);
    session->pid = 0;
    session_end(session);
}

/* The footer is drawn last, so these words in it show that the whole of a menu or a list dialog has arrived. */
#define MENU_FOOTER " tabs "
#define DIALOG_FOOTER "Enter change"

/* Buttons, tabs and menus highlight what is selected. A list dialog shows its selected label in bold. */
enum emphasis { HIGHLIGHT, BOLD };

static bool is_selection_colour(VTermColor colour, enum theme theme, int colours)
{
    return VTERM_COLOR_IS_INDEXED(&colour) &&
           colour.indexed.idx == theme_style(theme, colours, ROLE_INK, ROLE_SELECTION).background;
}

static bool has_emphasis(const VTermScreenCell *cell, enum emphasis emphasis)
{
    if (emphasis == BOLD)
        return cell->attrs.bold || cell->chars[0] <= ' '; /* the program never makes a space bold */
    return cell->attrs.reverse || is_selection_colour(cell->bg, THEME_DARK, 256) ||
           is_selection_colour(cell->bg, THEME_LIGHT, 256) || is_selection_colour(cell->bg, THEME_PAPER, 256) ||
           is_selection_colour(cell->bg, THEME_DARK, 8);
}

/* Returns the screen with a newline in place of each cell that lacks the emphasis. The caller frees it. */
static char *read_emphasised(struct session *session, enum emphasis emphasis)
{
    struct text text = {0};
    int height, width;
    session_read(session, 2);
    vterm_get_size(session->terminal, &height, &width);
    for (int i = 0; i < height * width; i++) {
        VTermScreenCell cell;
        vterm_screen_get_cell(vterm_obtain_screen(session->terminal), (VTermPos){i / width, i % width}, &cell);
        char ascii = (char)(cell.chars[0] > ' ' && cell.chars[0] <= '~' ? cell.chars[0] : ' ');
        text_add_bytes(&text, has_emphasis(&cell, emphasis) ? &ascii : "\n", 1);
    }
    return text_take(&text);
}

static bool is_emphasised(struct session *session, const char *label, enum emphasis emphasis)
{
    char *text = read_emphasised(session, emphasis);
    bool found = strstr(text, label) != NULL;
    free(text);
    return found;
}

static void check_deadline(struct session *session, double deadline, const char *label)
{
    if (clock_seconds() > deadline)
        give_up(session, label, "come to be selected");
}

static bool has_new_text(const char *before, const char *after)
{
    for (; *before && *after; before++, after++)
        if (*after > ' ' && *after != *before)
            return true;
    return false;
}

/* Presses a key, and waits until the selection shows somewhere else. A frame can arrive in pieces, so it is not enough
 * that the old selection has gone. */
static void move_selection(struct session *session, const char *key, const char *label, enum emphasis emphasis)
{
    double deadline = clock_seconds() + TIMEOUT_SECONDS;
    char *before = read_emphasised(session, emphasis);
    session_type(session, key);
    for (bool moved = false; !moved;) {
        char *after = read_emphasised(session, emphasis);
        moved = has_new_text(before, after);
        free(after);
        check_deadline(session, deadline, label);
    }
    while (writes_within(session, 10))
        check_deadline(session, deadline, label);
    free(before);
}

static void select_label(struct session *session, const char *label, const char *key, enum emphasis emphasis)
{
    double deadline = clock_seconds() + TIMEOUT_SECONDS;
    while (!is_emphasised(session, label, emphasis)) {
        move_selection(session, key, label, emphasis);
        check_deadline(session, deadline, label);
    }
}

void press_button(struct session *session, const char *label)
{
    session_expect(session, label);
    select_label(session, label, GO_RIGHT, HIGHLIGHT);
    session_type(session, KEY_ENTER);
}

void open_tab(struct session *session, const char *label)
{
    session_expect(session, MENU_FOOTER);
    select_label(session, label, GO_RIGHT, HIGHLIGHT);
}

void select_menu_row(struct session *session, const char *label)
{
    session_expect(session, MENU_FOOTER);
    select_label(session, label, GO_DOWN, HIGHLIGHT);
}

void open_menu_row(struct session *session, const char *label)
{
    select_menu_row(session, label);
    session_type(session, KEY_ENTER);
}

void change_dialog_row(struct session *session, const char *label)
{
    session_expect(session, DIALOG_FOOTER);
    select_label(session, label, GO_DOWN, BOLD);
    session_type(session, KEY_ENTER);
}

void fill_in_dialog_row(struct session *session, const char *label, const char *value)
{
    double deadline = clock_seconds() + TIMEOUT_SECONDS;
    char *shown = text_format(" %s ", value);
    change_dialog_row(session, label);
    answer_prompt(session, value);
    while (!is_emphasised(session, shown, HIGHLIGHT))
        check_deadline(session, deadline, value);
    free(shown);
}

void answer_prompt(struct session *session, const char *answer)
{
    session_type(session, answer);
    session_type(session, KEY_ENTER);
}

void press_times(struct session *session, const char *key, int times)
{
    for (int i = 0; i < times; i++)
        session_type(session, key);
}

void accelerate(struct session *session, const char *direction)
{
    session_type(session, direction);
    drive(session);
}

void drive(struct session *session)
{
    session_type(session, KEY_ENTER);
}
