#include "ui/terminal/terminal.h"

#include <curses.h>
#include <langinfo.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/mem.h"
#include "profile/key_bindings.h"

enum { ESCAPE_DELAY_MS = 25, CONTROL_L = 12, ESCAPE = 27, RUB_OUT = 127, MOUSE_QUEUE = 16 };

static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH, SIGCONT};

static volatile sig_atomic_t stop_signal, suspend_wanted, resized;
static sigset_t waiting_mask; /* the signals are blocked except while waiting, so none can slip by unseen */
static SCREEN *screen;
static FILE *keyboard;
static enum mouse_use mouse_use;
static MEVENT mouse_queue[MOUSE_QUEUE]; /* the oldest last */
static int mouse_waiting;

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

bool terminal_open(bool stdin_was_read, struct error *error)
{
    keyboard = stdin_was_read ? fopen("/dev/tty", "r") : stdin;
    if (!keyboard || !isatty(fileno(keyboard)) || !isatty(STDOUT_FILENO))
        return error_set(error, "this needs a terminal; 'solve', 'simulate' and 'verify' work without one");
    catch_signals();
    screen = newterm(NULL, stdout, keyboard);
    if (!screen || !tigetstr("cup")) {
        terminal_close();
        const char *name = getenv("TERM");
        return error_set(error, "cannot draw on a terminal of type '%s'; set TERM, for example to xterm-256color",
                         name ? name : "");
    }
    cbreak();
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    leaveok(stdscr, TRUE);
    typeahead(-1);
    set_escdelay(ESCAPE_DELAY_MS);
    curs_set(0);
    mouseinterval(0);
    if (has_colors() && start_color() == OK)
        use_default_colors();
    return true;
}

/* Curses saves the cursor whenever it scrolls. Some terminals then save that it is hidden too, and bring that back
 * as they leave the alternate screen, so it is shown once more. */
static void leave_screen(void)
{
    const char *show_cursor = tigetstr("cnorm");
    terminal_use_mouse(MOUSE_OFF);
    endwin();
    if (show_cursor)
        putp(show_cursor);
    fflush(stdout);
}

void terminal_close(void)
{
    if (screen) {
        leave_screen();
        delscreen(screen);
    }
    screen = NULL;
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

bool terminal_needs_ascii(void)
{
    const char *name = getenv("TERM");
    bool old_font = name && (strcmp(name, "linux") == 0 || strncmp(name, "vt", 2) == 0);
    return old_font || strcmp(nl_langinfo(CODESET), "UTF-8") != 0;
}

/* Terminfo has no way to ask for motion while a button is down, so xterm's is used; others ignore it. Ending it ends
 * all reports, so it is only ever changed while they are off. */
void terminal_use_mouse(enum mouse_use wanted)
{
    if (wanted == mouse_use)
        return;
    if (mouse_use == MOUSE_DRAGS && has_mouse())
        putp("\033[?1002l");
    fflush(stdout);
    mousemask(0, NULL);
    mmask_t drags = wanted == MOUSE_DRAGS ? BUTTON1_RELEASED | REPORT_MOUSE_POSITION : 0;
    if (wanted)
        mousemask(BUTTON1_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED | drags, NULL);
    refresh();
    if (drags && has_mouse())
        putp("\033[?1002h");
    fflush(stdout);
    mouse_use = wanted;
}

static int colours_for(enum theme theme)
{
    if (theme == THEME_MONO || !has_colors() || COLORS < 8)
        return 0;
    return COLORS == 256 ? 256 : 8; /* beyond 256, colour numbers are direct RGB */
}

struct canvas terminal_canvas(enum theme theme, bool ascii)
{
    return canvas_new(COLS, LINES, ascii, colours_for(theme) == 256);
}

void terminal_show(struct canvas canvas, enum theme theme)
{
    int colours = colours_for(theme);
    for (int y = 0; y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++) {
            const struct cell *cell = canvas_cell(canvas, x, y);
            if (!cell->glyph)
                continue;
            bool blank = cell->glyph == ' '; /* one look for all blanks keeps the output short */
            struct terminal_style look =
                theme_style(theme, colours, blank ? ROLE_TEXT : cell->style.foreground, cell->style.background);
            attr_t attributes = (look.reverse ? A_REVERSE : 0) | (look.dim ? A_DIM : 0) |
                                (cell->style.bold && !blank && !(colours == 8 && look.foreground == 0) ? A_BOLD : 0);
            int pair = colours ? alloc_pair(look.foreground, look.background) : 0;
            cchar_t glyph;
            setcchar(&glyph, (wchar_t[]){(wchar_t)cell->glyph, 0}, attributes, (short)int_max(pair, 0), NULL);
            mvadd_wchnstr(y, x, &glyph, 1);
        }
    refresh();
}

static int translate(wint_t code, bool special)
{
    static const struct {
        bool special;
        wint_t code;
        enum key key;
    } table[] = {
        {false, '\r', KEYS_ENTER},        {false, '\n', KEYS_ENTER},     {true, KEY_ENTER, KEYS_ENTER},
        {false, ESCAPE, KEYS_ESCAPE},     {false, '\t', KEYS_TAB},       {true, KEY_BTAB, KEYS_BACK_TAB},
        {false, RUB_OUT, KEYS_BACKSPACE}, {false, '\b', KEYS_BACKSPACE}, {true, KEY_BACKSPACE, KEYS_BACKSPACE},
        {true, KEY_DC, KEYS_DELETE},      {true, KEY_UP, KEYS_UP},       {true, KEY_DOWN, KEYS_DOWN},
        {true, KEY_LEFT, KEYS_LEFT},      {true, KEY_RIGHT, KEYS_RIGHT}, {true, KEY_HOME, KEYS_HOME},
        {true, KEY_A1, KEYS_HOME},        {true, KEY_END, KEYS_END},     {true, KEY_C1, KEYS_END},
        {true, KEY_PPAGE, KEYS_PAGE_UP},  {true, KEY_A3, KEYS_PAGE_UP},  {true, KEY_NPAGE, KEYS_PAGE_DOWN},
        {true, KEY_C3, KEYS_PAGE_DOWN},   {true, KEY_B2, KEYS_CENTRE},   {true, KEY_BEG, KEYS_CENTRE},
        {true, KEY_F(1), KEYS_F1},
    };
    for (int i = 0; i < COUNT(table); i++)
        if (table[i].special == special && table[i].code == code)
            return (int)table[i].key;
    return special ? 0 : (int)code;
}

/* Curses gathers the reports that come together into one key, and hands them over newest first. */
static struct event mouse_event(void)
{
    for (bool more = !mouse_waiting; more && mouse_waiting < MOUSE_QUEUE; mouse_waiting += more)
        more = getmouse(&mouse_queue[mouse_waiting]) == OK;
    MEVENT mouse = mouse_waiting ? mouse_queue[--mouse_waiting] : (MEVENT){0};
    struct event event = {.kind = EVENT_KEY, .at = {mouse.x, mouse.y}};
    if (mouse.bstate & BUTTON1_PRESSED)
        event.kind = EVENT_CLICK;
    else if (mouse.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED))
        event.key = mouse.bstate & BUTTON4_PRESSED ? KEYS_UP : KEYS_DOWN;
    else if (mouse_use == MOUSE_DRAGS && mouse.bstate & (BUTTON1_RELEASED | REPORT_MOUSE_POSITION))
        event.kind = mouse.bstate & BUTTON1_RELEASED ? EVENT_RELEASE : EVENT_DRAG;
    return event;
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
    struct pollfd line = {.fd = fileno(keyboard)}; /* asks for no event, so only a hang-up is reported */
    if (!stop_signal && poll(&line, 1, 0) > 0)
        stop_signal = SIGHUP;
    if (stop_signal || suspend_wanted) {
        *event = (struct event){.kind = stop_signal ? EVENT_STOP : EVENT_SUSPEND, .key = stop_signal};
        suspend_wanted = 0;
        return true;
    }
    if (mouse_waiting || resized) {
        *event = mouse_waiting ? mouse_event() : redraw_all();
        return true;
    }
    wint_t code;
    int kind = get_wch(&code);
    if (kind == ERR)
        return false;
    if (kind == KEY_CODE_YES && code == KEY_MOUSE)
        *event = mouse_event();
    else if (code == (kind == OK ? CONTROL_L : KEY_RESIZE))
        *event = redraw_all();
    else
        *event = (struct event){.kind = EVENT_KEY, .key = translate(code, kind == KEY_CODE_YES)};
    return true;
}

struct event terminal_wait(struct wakeup wakeup)
{
    struct event event = {.kind = EVENT_WAKEUP};
    bool due = false;
    while (!take_event(&event) && !due)
        due = wakeup_sleep(&wakeup, fileno(keyboard), &waiting_mask);
    return event;
}
