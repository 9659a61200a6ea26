/* The program on a terminal: a stack of screens and the loop that runs the top one. */
#ifndef UI_APP_H
#define UI_APP_H

#include "base/mem.h"
#include "base/wakeup.h"
#include "draw/canvas.h"
#include "draw/theme.h"
#include "profile/settings.h"

enum { APP_MIN_WIDTH = 60, APP_MIN_HEIGHT = 20, APP_SLICE_NODES = 2000 };

struct app;
struct screen;

typedef ARRAY(struct action_entry) action_list;

struct screen_ops {
    bool floats; /* it is drawn over the screen beneath */
    /* Help, back and quit are offered everywhere, after these. */
    void (*list_actions)(const struct screen *screen, action_list *actions);
    /* `bar` is the top row, after the program's name. */
    void (*draw)(struct screen *screen, struct canvas bar, struct canvas body);
    void (*act)(struct screen *screen, struct input input);
    /* Optional: does what is due, and returns when it next has something to do. */
    struct wakeup (*tick)(struct screen *screen, double now);
    /* Optional: the player is about to look away. Stop the clock and save. */
    void (*suspend)(struct screen *screen);
    /* Optional: the screen above has gone. */
    void (*resume)(struct screen *screen);
    /* Optional: frees what it holds. */
    void (*close)(struct screen *screen);
};

/* The first member of each screen's own struct. */
struct screen {
    const struct screen_ops *ops;
    struct app *app;
    const char *legend; /* for the help, or NULL */
    bool wants_any_key; /* the next key comes as ACTION_NONE, whatever it is bound to */
    bool wants_drags;
};

struct app {
    struct settings settings, stored_settings;
    int forced_theme; /* by the command line or NO_COLOR, or -1 */
    bool forced_ascii;
    const char *cards_shown[16]; /* so that each is shown once */
    uint64_t seed;               /* of the next game */
    ARRAY(struct screen *) stack;
    ARRAY(struct screen *) leaving; /* freed when no call is inside them */
    bool dirty;
    struct text notice;       /* stands in for the footer until the next key */
    struct text exit_message; /* printed once the terminal is back to normal */
    struct text rescued;      /* the same, and only added to: work that could not be kept anywhere */
    bool failed;              /* something that the player asked for could not be written */
};

/* Takes over the screen. */
void app_push(struct app *app, struct screen *screen);
void app_pop(struct app *app);

void app_notify(struct app *app, const char *format, ...) PRINTF_LIKE(2);

void app_save_settings(struct app *app);

void action_list_add(action_list *actions, const struct action_entry *more);

/* What the top screen offers, ending with ACTION_NONE. The caller frees the list. */
action_list app_actions(const struct app *app);

/* Runs until the stack is empty, on a terminal that is open. Returns the signal that ended it, or 0. */
int app_run(struct app *app);

void app_free(struct app *app);

#endif
