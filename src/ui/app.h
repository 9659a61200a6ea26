/* The program on a terminal: a stack of screens, of which the top one takes the keys, and what they share. */
#ifndef UI_APP_H
#define UI_APP_H

#include "base/mem.h"
#include "base/wakeup.h"
#include "draw/canvas.h"
#include "draw/theme.h"
#include "profile/settings.h"
#include "seats/bots.h"

enum { APP_MIN_WIDTH = 60, APP_MIN_HEIGHT = 20, APP_SLICE_NODES = 2000 };

struct app;
struct screen;

typedef ARRAY(struct action_entry) action_list;

struct screen_ops {
    bool floats; /* it is drawn over the screen beneath */
    /* Optional: the screen has just been pushed, and so has its `app`. */
    void (*enter)(struct screen *screen);
    /* Adds the actions that the screen takes now. Back, quit and help are added after them. */
    void (*list_actions)(const struct screen *screen, action_list *actions);
    /* `bar` is the top row, after the program's name. */
    void (*draw)(struct screen *screen, struct canvas bar, struct canvas body);
    void (*act)(struct screen *screen, struct input input);
    /* Optional, for a screen that cannot be left without loss: returns true if it has put a question instead. */
    bool (*ask_before_quit)(struct screen *screen);
    /* Optional: does what is due, and says when to call it again. */
    struct wakeup (*tick)(struct screen *screen, double now);
    /* Optional: tends connections, which cannot wait. It is called even while the screen is covered, and adds what it
     * is waiting for to the wakeup. */
    void (*serve)(struct screen *screen, double now, struct wakeup *wakeup);
    /* Optional: the screen is about to be covered or closed, so it should stop its clock and save. */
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
    struct bot_options bots;
    int forced_theme; /* by the command line or NO_COLOR, or -1 */
    bool forced_ascii;
    char *challenge; /* the ghost of the challenge being raced, or NULL */
    uint64_t seed;   /* of the next game */
    ARRAY(struct screen *) stack;
    ARRAY(struct screen *) closed; /* popped, and not yet freed */
    bool menu_starts_over;         /* the menu should come back at its first row, not where it was left */
    bool dirty;                    /* the window must be drawn again */
    struct text notice;            /* stands in for the footer until the next key */
    struct text exit_message;      /* printed once the terminal is back to normal */
    struct text bot_output;        /* the same: the last of what bots wrote to standard error, and their faults */
    struct text rescued;           /* the same, and only added to: work that could not be kept anywhere */
    bool failed;                   /* something that the player asked for could not be written */
};

static inline struct screen *app_top(const struct app *app)
{
    return array_last(&app->stack);
}

/* Shows the screen, and frees it once it has been popped. */
void app_push(struct app *app, struct screen *screen);
void app_pop(struct app *app);

void app_notify(struct app *app, const char *format, ...) PRINTF_LIKE(2);

/* Takes over the bots, which from now on report to the screen. */
void app_take_bots(struct app *app, struct bot_options *bots);

/* Returns the name of a challenge's ghost, for a setup. It lasts until the next call. */
const char *app_keep_challenge(struct app *app, const char *code);

/* Pops every screen above this one. */
void app_return_to(struct app *app, const struct screen *screen);

/* Pops them all, which ends the main loop. */
void app_quit(struct app *app);

void app_save_settings(struct app *app);

void action_list_add(action_list *actions, const struct action_entry *more);

/* The actions of the top screen, ending with ACTION_NONE. The caller frees the list. */
action_list app_actions(const struct app *app);

/* For the main loop. A screen that has been popped is freed only later, when no call is inside it any more. */
void app_suspend_top(struct app *app);
void app_free_closed(struct app *app);

void app_free(struct app *app);

#endif
