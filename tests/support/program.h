/* Runs the real program, with pipes or on a pseudo-terminal whose screen libvterm keeps, and acts as its player. */
#ifndef TESTS_PROGRAM_H
#define TESTS_PROGRAM_H

#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

#include "support.h"

struct run {
    int status;
    const char *out, *err; /* valid until the next run */
};

/* `arguments` are split at spaces. `input` is standard input. */
struct run program_run(const char *arguments, const char *input);

/* Starts it in the background, writing to NAME.out and NAME.err. */
pid_t program_spawn(const char *arguments, const char *name);

/* Fails the test on 0 (a session that has ended) or -1 (a fork that failed), which to kill() mean many processes. */
void program_signal(pid_t pid, int signal);

/* Waits for it to end. Returns its exit status, or minus the signal that ended it. */
int program_wait(pid_t pid);

/* Waits until a file holds the text, and returns the file as support_read does. */
const char *program_await_text(const char *path, const char *text);

#define KEY_UP "\033OA"
#define KEY_DOWN "\033OB"
#define KEY_RIGHT "\033OC"
#define KEY_LEFT "\033OD"
#define KEY_ESCAPE "\033"
#define KEY_ENTER "\r"
#define KEY_TAB "\t"

/* The default keys, by what they do. They are spelt out, not looked up, so that a change to one fails the tests.
 * Unlike the arrow keys, the four letters for directions are the same on every terminal. */
#define GO_UP "k"
#define GO_DOWN "j"
#define GO_LEFT "h"
#define GO_RIGHT "l"
#define QUIT "q"
#define HELP "?"
#define UNDO "z"
#define REDO "x"
#define HINT "i"
#define PAUSE "p"
#define RESTART "r"
#define FASTER "+"
#define FULL_SPEED "+++++"
#define TO_FIRST "g"
#define TO_LAST "G"
#define TAKE_OVER "t"
#define WATCH_SEARCH "a"
#define TIME_TRIAL "t"
#define EDIT "e"

/* The editor's keys. A tile is chosen by typing its own character. */
#define CHOOSE_TILE(tile) tile
#define DRAW " "
#define ERASE "d"
#define TOGGLE_PEN "p"
#define NEXT_TOOL "b"
#define NARROWER "["
#define LEAP_LEFT "H"
#define LEAP_RIGHT "L"
#define NEXT_WARNING "w"
#define OPEN_FORM "r"
#define TEST_DRIVE "t"
#define SAVE "s"

struct session {
    pid_t pid;
    int master, slave;
    VTerm *terminal;
    struct termios modes; /* before the program started */
    bool alternate_screen, cursor_visible;
    size_t bytes; /* that it has written */
    struct text screen;
};

/* Called in the child just before it becomes the program, if it is set; for limits, and for changing user. */
extern void (*program_prepare)(void);

/* `environment` is space-separated NAME=VALUE, on top of a 256-colour UTF-8 terminal. */
struct session *session_start(const char *arguments, const char *environment, int width, int height);
void session_type(struct session *session, const char *keys);
void session_click(struct session *session, int x, int y);
void session_drag(struct session *session, struct vec from, struct vec to);
void session_resize(struct session *session, int width, int height);

/* Takes in output for up to this long, and returns the screen as text. */
const char *session_read(struct session *session, int milliseconds);

/* Whether any cell is in a colour other than the terminal's own. */
bool session_has_colour(const struct session *session);

/* Lets the last frame arrive, and then checks that nothing more is written. */
void session_expect_silence(struct session *session);

/* Each waits for the screen to come round, and fails the test if it does not. */
void session_expect(struct session *session, const char *text);
void session_expect_gone(struct session *session, const char *text);

/* Waits for the program to stop or end, checks that the terminal is as it was, and returns the wait status. */
int session_wait(struct session *session);

/* Quits, expecting success, unless the program has ended; and frees the session. */
void session_end(struct session *session);

/* The same by kill -9. */
void session_kill(struct session *session);

/* A player's steps. Those that take a label step the selection on with the keys until the screen shows it on that
 * label, so they do not depend on the order or the number of the entries. */
void press_button(struct session *session, const char *label);
void open_tab(struct session *session, const char *label);
void select_menu_row(struct session *session, const char *label); /* looks downward from the selected row */
void open_menu_row(struct session *session, const char *label);
void change_dialog_row(struct session *session, const char *label); /* presses Enter on it */
void fill_in_dialog_row(struct session *session, const char *label, const char *value);
void answer_prompt(struct session *session, const char *answer);
void press_times(struct session *session, const char *key, int times);

/* In a race: moves the aim one step and drives, or drives with the aim where it is. */
void accelerate(struct session *session, const char *direction);
void drive(struct session *session);

#endif
