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

static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH, SIGCONT};

static volatile sig_atomic_t stop_signal, suspend_wanted, resized;
static sigset_t waiting_mask; /* the signals are blocked except while waiting, so none can slip by unseen */
static SCREEN *screen;
static struct terminal_input input;
static enum mouse_use mouse_use;

static void note_signal(int number)
{
    if (number == SIGTSTP)
        suspend_wanted = 1;
    else if (number == SIGWINCH || number == SIGCONT)
        resized = 1;
    else
        stop_signal = number;
}

static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void catch_signals(void)
{
    sigset_t blocked;
    sigemptyset(&blocked);
    for (int i = 0; i < COUNT(signals); i++) {
        handle(signals[i], note_signal);
        sigaddset(&blocked, signals[i]);
    }
    sigprocmask(SIG_BLOCK, &blocked, &waiting_mask);
}

static void release_signals(void)
{
    for (int i = 0; i < COUNT(signals); i++)
        handle(signals[i], SIG_DFL);
    sigprocmask(SIG_SETMASK, &waiting_mask, NULL);
}

static void send_capability(const char *name)
{
    if (tigetstr(name))
        putp(tigetstr(name));
    fflush(stdout);
}

/* The keypad is left out: some entries name its keys by their places on a telephone, which flips the diagonals. */
static void learn_own_keys(void)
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
            array_push(&input.own_keys, sequence);
    }
}

/* This is asked first because newterm leaks memory when it fails. */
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
    return (screen && tigetstr("cup")) ||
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
    learn_own_keys();
    send_capability("rmkx"); /* The keypad then sends what is written on it, whatever mode it was left in. */
    cbreak();
    noecho();
    nonl();
    leaveok(stdscr, TRUE);
    typeahead(-1);
    curs_set(0);
    if (has_colors() && start_color() == OK)
        use_default_colors();
    return true;
}

/* Curses saves the cursor whenever it scrolls. Some terminals then save that it is hidden too, and bring that back
 * as they leave the alternate screen, so it is shown once more. */
static void leave_screen(void)
{
    terminal_use_mouse(MOUSE_OFF);
    endwin();
    send_capability("cnorm");
}

void terminal_close(void)
{
    if (screen) {
        leave_screen();
        delscreen(screen);
    }
    screen = NULL;
    terminal_input_free(&input);
    release_signals();
}

void terminal_suspend(void)
{
    leave_screen();
    release_signals();
    raise(SIGTSTP);
    catch_signals();
    resized = 1;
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
    size_t bits = 8 * strlen(text), bit = 0;
    fputs("\033]52;c;", stdout);
    for (; bit < bits; bit += 6)
        putchar(alphabet[(bytes[bit / 8] << 8 | bytes[bit / 8 + 1]) >> (10 - bit % 8) & 63]);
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

static int colours_for(enum theme theme)
{
    if (theme == THEME_MONO || !has_colors() || COLORS < 8)
        return 0;
    if (COLORS >= THEME_DIRECT_COLOUR)
        return THEME_DIRECT_COLOUR;
    return COLORS >= 256 ? 256 : 8;
}

struct canvas terminal_canvas(enum theme theme, bool ascii)
{
    return canvas_new(COLS, LINES, ascii, colours_for(theme) >= 256);
}

/* Between the two calls the terminal holds its picture still, so a frame never shows half drawn. Few terminfo entries
 * have the capability yet, so a terminal in xterm's family is sent the usual private mode, which it ignores if it lacks
 * it. */
static void hold_picture(bool hold)
{
    const char *sync = tigetstr("Sync");
    if (sync && (intptr_t)sync != -1)
        putp(tiparm(sync, hold ? 1 : 2));
    else if (tigetstr("kmous") && tigetstr("smcup"))
        putp(hold ? "\033[?2026h" : "\033[?2026l");
    fflush(stdout);
}

static cchar_t curses_character(struct cell cell, enum theme theme, int colours)
{
    bool blank = cell.glyph == ' '; /* one style for all blanks keeps the output short */
    struct terminal_style style =
        theme_style(theme, colours, blank ? ROLE_TEXT : cell.style.foreground, cell.style.background);
    bool bold = cell.style.bold && !blank && !(colours == 8 && style.foreground == 0); /* bold black would be grey */
    attr_t attributes = (style.reverse ? A_REVERSE : 0) | (style.dim ? A_DIM : 0) | (bold ? A_BOLD : 0);
    int pair = colours ? alloc_pair(style.foreground, style.background) : 0;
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
    int colours = colours_for(theme);
    struct cell last = {0};
    cchar_t character;
    for (int y = 0; y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++) {
            struct cell cell = *canvas_cell(canvas, x, y);
            if (!cell.glyph)
                continue;
            if (!is_same_cell(cell, last))
                character = curses_character(cell, theme, colours);
            last = cell;
            mvadd_wchnstr(y, x, &character, 1);
        }
    hold_picture(true);
    refresh();
    hold_picture(false);
}

static struct event redraw_all(void)
{
    struct winsize size;
    resized = 0;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, TRUE);
    return (struct event){.kind = EVENT_RESIZE};
}

/* False if nothing has happened. */
static bool take_event(struct event *event)
{
    if (stop_signal || suspend_wanted) {
        *event = (struct event){.kind = stop_signal ? EVENT_STOP : EVENT_SUSPEND, .key = (int)stop_signal};
        suspend_wanted = 0;
        return true;
    }
    if (!resized && !terminal_input_read(&input, event)) {
        if (input.hung_up)
            *event = (struct event){.kind = EVENT_STOP, .key = SIGHUP};
        return input.hung_up;
    }
    if (resized || event->key == CONTROL_L)
        *event = redraw_all();
    return true;
}

struct event terminal_wait(struct wakeup wakeup)
{
    struct event event = {.kind = EVENT_WAKEUP};
    bool due = false;
    while (!take_event(&event) && !due)
        due = wakeup_sleep(&wakeup, input.descriptor, &waiting_mask);
    return event;
}
