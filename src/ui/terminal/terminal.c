#include "ui/terminal/terminal.h"

#include <ctype.h>
#include <curses.h>
#include <langinfo.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

#include "base/mem.h"
#include "ui/terminal/input.h"

enum { CONTROL_L = 12 };

static const int caught_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH, SIGCONT};

static volatile sig_atomic_t stop_signal, is_suspend_wanted, needs_repaint;
static sigset_t waiting_mask; /* the original mask; caught_signals are unblocked only in a wait, so none is missed */
static SCREEN *screen;
static struct terminal_input input;
static enum mouse_use mouse_use;

static void note_signal(int number)
{
    if (number == SIGTSTP)
        is_suspend_wanted = 1;
    else if (number == SIGWINCH || number == SIGCONT)
        needs_repaint = 1;
    else
        stop_signal = number;
}

static void set_handler(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void catch_signals(void)
{
    sigset_t blocked;
    sigemptyset(&blocked);
    for (int i = 0; i < COUNT(caught_signals); i++) {
        set_handler(caught_signals[i], note_signal);
        sigaddset(&blocked, caught_signals[i]);
    }
    sigprocmask(SIG_BLOCK, &blocked, &waiting_mask);
}

static void release_signals(void)
{
    for (int i = 0; i < COUNT(caught_signals); i++)
        set_handler(caught_signals[i], SIG_DFL);
    sigprocmask(SIG_SETMASK, &waiting_mask, NULL);
}

static void send_capability(const char *name)
{
    if (tigetstr(name))
        putp(tigetstr(name));
    fflush(stdout);
}

/* The keypad is left out: some terminfo entries lay its keys out like a telephone's, which flips the diagonals. */
static void load_terminfo_keys(void)
{
    static const struct {
        const char *capability;
        enum key key;
    } keys[] = {
        {"kcuu1", KEYS_UP},     {"kcud1", KEYS_DOWN},    {"kcub1", KEYS_LEFT},  {"kcuf1", KEYS_RIGHT},
        {"khome", KEYS_HOME},   {"kend", KEYS_END},      {"kpp", KEYS_PAGE_UP}, {"knp", KEYS_PAGE_DOWN},
        {"kdch1", KEYS_DELETE}, {"kcbt", KEYS_BACK_TAB}, {"kf1", KEYS_F1},
    };
    for (int i = 0; i < COUNT(keys); i++) {
        struct key_sequence sequence = {tigetstr(keys[i].capability), keys[i].key};
        if (sequence.bytes)
            array_push(&input.terminfo_keys, sequence);
    }
}

/* This check comes before newterm, which leaks memory when it fails. */
static bool terminfo_has(const char *name)
{
    int reason; /* Without somewhere to put this, setupterm would exit. */
    if (setupterm(name, STDOUT_FILENO, &reason) != OK)
        return false;
    del_curterm(cur_term);
    return true;
}

/* A terminal that terminfo lacks is most likely a new one, reached over ssh, and those all follow xterm. */
static bool start_curses(FILE *keyboard, struct error *error)
{
    const char *name = getenv("TERM");
    if (name && *name)
        screen = newterm(terminfo_has(name) ? name : "xterm-256color", stdout, keyboard);
    bool can_move_cursor = screen && tigetstr("cup");
    return can_move_cursor ||
           error_set(error, "cannot draw on a terminal of type '%s'; set TERM, for example to xterm-256color",
                     name ? name : "");
}

bool terminal_open(bool stdin_was_read, struct error *error)
{
    FILE *keyboard = stdin_was_read ? fopen("/dev/tty", "r") : stdin;
    if (!keyboard || !isatty(fileno(keyboard)) || !isatty(STDOUT_FILENO))
        return error_set(error, "this needs a terminal; 'solve', 'simulate' and 'verify' work without one");
    catch_signals();
    if (!start_curses(keyboard, error)) {
        terminal_close();
        return false;
    }
    input = (struct terminal_input){.descriptor = fileno(keyboard)};
    load_terminfo_keys();
    send_capability("rmkx"); /* The keypad then sends what is written on it, whatever mode it was left in. */
    cbreak();
    noecho();
    nonl();
    leaveok(stdscr, TRUE);
    typeahead(-1); /* Pending input must not interrupt a refresh. */
    curs_set(0);
    if (has_colors() && start_color() == OK)
        use_default_colors();
    return true;
}

/* Curses saves the cursor whenever it scrolls. Some terminals also save that the cursor is hidden, and restore that
 * state on leaving the alternate screen. So the cursor is made visible again after endwin. */
static void restore_terminal(void)
{
    terminal_use_mouse(MOUSE_OFF);
    endwin();
    send_capability("cnorm");
}

void terminal_close(void)
{
    if (screen) {
        restore_terminal();
        delscreen(screen);
    }
    screen = NULL;
    terminal_input_free(&input);
    release_signals();
}

void terminal_suspend(void)
{
    restore_terminal();
    release_signals();
    raise(SIGTSTP);
    catch_signals();
    needs_repaint = 1;
}

void terminal_ring_bell(void)
{
    beep();
}

/* The text goes in base 64: six bits to a character, padded to a multiple of four. */
void terminal_copy(const char *text)
{
    static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const unsigned char *bytes = (const unsigned char *)text;
    size_t bit_count = 8 * strlen(text), bit = 0;
    fputs("\033]52;c;", stdout);
    for (; bit < bit_count; bit += 6) {
        int two_bytes = bytes[bit / 8] << 8 | bytes[bit / 8 + 1]; /* the six bits may span both */
        size_t bits_after = 16 - 6 - bit % 8;
        putchar(alphabet[two_bytes >> bits_after & 63]);
    }
    for (; bit % 24; bit += 6)
        putchar('=');
    fputs("\a", stdout);
    fflush(stdout);
}

bool terminal_needs_ascii(void)
{
    const char *name = getenv("TERM");
    bool is_console = name && strncmp(name, "linux", 5) == 0;
    bool is_dec_vt = name && strncmp(name, "vt", 2) == 0 && isdigit((unsigned char)name[2]); /* vt100, but not vte */
    return is_console || is_dec_vt || strcmp(nl_langinfo(CODESET), "UTF-8") != 0;
}

/* Terminfo has no way to ask for drags, so xterm's modes are used: 1000 for clicks, 1002 for drags too, and 1006 for
 * reports that reach beyond column 223. The letter is h for on, or l for off. */
static void switch_mouse_modes(enum mouse_use use, char letter)
{
    if (use == MOUSE_OFF || !tigetstr("kmous"))
        return;
    printf("\033[?1006;1000%c", letter);
    if (use == MOUSE_DRAGS)
        printf("\033[?1002%c", letter);
    fflush(stdout);
}

void terminal_use_mouse(enum mouse_use wanted)
{
    if (wanted == mouse_use)
        return;
    switch_mouse_modes(mouse_use, 'l');
    switch_mouse_modes(wanted, 'h');
    mouse_use = wanted;
}

static int colour_count_for(enum theme theme)
{
    if (theme == THEME_MONO || !has_colors() || COLORS < 8)
        return THEME_NO_COLOUR;
    if (COLORS >= THEME_DIRECT_COLOUR)
        return THEME_DIRECT_COLOUR;
    return COLORS >= 256 ? 256 : 8;
}

struct canvas terminal_canvas(enum theme theme, bool ascii)
{
    return canvas_new(COLS, LINES, ascii, colour_count_for(theme) >= 256);
}

/* Begins or ends synchronised output, during which the terminal does not repaint, so a frame is never seen half drawn.
 * Few terminfo entries have the Sync capability yet, so a terminal in xterm's family is sent private mode 2026, which
 * it ignores if it lacks it. */
static void synchronise_output(bool is_beginning)
{
    const char *sync = tigetstr("Sync");
    if (sync && (intptr_t)sync != -1) /* -1 means that the name is unknown */
        putp(tiparm(sync, is_beginning ? 1 : 2));
    else if (tigetstr("kmous") && tigetstr("smcup"))
        putp(is_beginning ? "\033[?2026h" : "\033[?2026l");
    fflush(stdout);
}

static cchar_t curses_character(struct cell cell, enum theme theme, int colour_count)
{
    bool is_blank = cell.glyph == ' '; /* one style for all blanks keeps the output short */
    struct terminal_style style =
        theme_style(theme, colour_count, is_blank ? ROLE_TEXT : cell.style.foreground, cell.style.background);
    bool bold_would_be_grey = colour_count == 8 && style.foreground == COLOR_BLACK;
    bool is_bold = cell.style.bold && !is_blank && !bold_would_be_grey;
    attr_t attributes = (style.reverse ? A_REVERSE : 0) | (style.dim ? A_DIM : 0) | (is_bold ? A_BOLD : 0);
    int pair = colour_count != THEME_NO_COLOUR ? alloc_pair(style.foreground, style.background) : 0;
    cchar_t character;
    setcchar(&character, (wchar_t[]){(wchar_t)cell.glyph, 0}, attributes, (short)int_max(pair, 0), NULL);
    return character;
}

static bool is_same_cell(struct cell a, struct cell b)
{
    return a.glyph == b.glyph && a.style.foreground == b.style.foreground && a.style.background == b.style.background &&
           a.style.bold == b.style.bold;
}

void terminal_show(struct canvas canvas, enum theme theme)
{
    int colour_count = colour_count_for(theme);
    struct cell previous_cell = {0};
    cchar_t character;
    for (int y = 0; y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++) {
            struct cell cell = *canvas_cell(canvas, x, y);
            if (cell.glyph == GLYPH_RIGHT_HALF)
                continue;
            if (!is_same_cell(cell, previous_cell))
                character = curses_character(cell, theme, colour_count);
            previous_cell = cell;
            mvadd_wchnstr(y, x, &character, 1);
        }
    synchronise_output(/* is_beginning */ true);
    refresh();
    synchronise_output(/* is_beginning */ false);
}

static struct event resize_and_invalidate(void)
{
    struct winsize size;
    needs_repaint = 0;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, TRUE);
    return (struct event){.kind = EVENT_RESIZE};
}

/* Takes the next signal or input as an event. Returns false if there is none. */
static bool take_event(struct event *event)
{
    if (stop_signal || is_suspend_wanted) {
        *event = (struct event){.kind = stop_signal ? EVENT_STOP : EVENT_SUSPEND, .key = (int)stop_signal};
        is_suspend_wanted = 0;
    } else if (needs_repaint) {
        *event = resize_and_invalidate();
    } else if (terminal_input_read(&input, event)) {
        if (event->key == CONTROL_L)
            *event = resize_and_invalidate();
    } else if (input.has_hung_up) {
        *event = (struct event){.kind = EVENT_STOP, .key = SIGHUP};
    } else {
        return false;
    }
    return true;
}

struct event terminal_wait(struct wakeup wakeup)
{
    struct event event = {.kind = EVENT_WAKEUP};
    bool is_due = false;
    while (!take_event(&event) && !is_due)
        is_due = wakeup_sleep(&wakeup, input.descriptor, &waiting_mask);
    return event;
}
