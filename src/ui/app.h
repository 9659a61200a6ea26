/* The interactive program: a stack of screens, of which the top one takes the keys, and their shared state. */
#ifndef UI_APP_H
#define UI_APP_H

#include "base/mem.h"
#include "base/wakeup.h"
#include "draw/canvas.h"
#include "draw/theme.h"
#include "profile/settings.h"
#include "seats/bots.h"

enum { APP_MIN_WIDTH = 60, APP_MIN_HEIGHT = 20 };
enum { APP_AI_SLICE_NODES = 2000 }; /* how many search nodes an AI may expand between checks for a key */
enum { NO_FORCED_THEME = -1 };

struct app;
struct screen;

typedef ARRAY(struct action_entry) action_list;

struct screen_ops {
    bool is_floating; /* the screen is a dialog, drawn over the screen beneath */
    /* Optional: called once the screen has been pushed and its `app` is set. */
    void (*enter)(struct screen *screen);
    /* Adds the actions that the screen accepts now. Back, quit and help are added after them. */
    void (*list_actions)(const struct screen *screen, action_list *actions);
    /* `bar` is the top row, after the program's name. */
    void (*draw)(struct screen *screen, struct canvas bar, struct canvas body);
    void (*act)(struct screen *screen, struct input input);
    /* Optional, for a screen that cannot be left without loss: returns true if it has asked for confirmation, in which
     * case the program does not quit yet. */
    bool (*ask_before_quit)(struct screen *screen);
    /* Optional: does the top screen's timed work, and returns when to call it again. */
    struct wakeup (*tick)(struct screen *screen, double now);
    /* Optional: serves network connections. Unlike `tick`, it is called even while the screen is covered. It adds the
     * times and descriptors that it is waiting for to the wakeup. */
    void (*serve)(struct screen *screen, double now, struct wakeup *wakeup);
    /* Optional: the screen is about to be covered or closed, so it should stop its clock and save. */
    void (*suspend)(struct screen *screen);
    /* Optional: the screen above has gone. */
    void (*resume)(struct screen *screen);
    /* Optional: frees what the screen holds, but not the screen's own struct. */
    void (*close)(struct screen *screen);
};

/* The first member of each screen's own struct. */
struct screen {
    const struct screen_ops *ops;
    struct app *app;
    const char *legend;  /* explains the screen's symbols in the help; or NULL */
    bool wants_raw_keys; /* the next key comes as ACTION_NONE, whatever it is bound to */
    bool wants_drags;    /* the screen also gets ACTION_DRAG and ACTION_RELEASE */
};

struct app {
    struct settings settings, stored_settings; /* as they are now, and as last read or saved */
    struct bot_options bots;
    int forced_theme;  /* an enum theme set by the command line or NO_COLOR, or NO_FORCED_THEME */
    bool forced_ascii; /* by --ascii or by the terminal, whatever the settings say */
    char *challenge;   /* the string that app_challenge_ghost_source last returned, or NULL */
    uint64_t seed;     /* of the next game */
    ARRAY(struct screen *) stack;
    ARRAY(struct screen *) closed; /* popped, and not yet freed */
    bool menu_resets_selection;    /* the menu should come back at its first row, not where it was left */
    bool needs_redraw;
    struct text notice;       /* stands in for the footer until the next key */
    struct text exit_message; /* this and the next two are printed once the terminal is restored */
    struct text bot_output;   /* the end of what bots wrote to standard error, and their faults */
    struct text unsaved_work; /* the player's work that could not be saved to any file; never cleared */
    bool has_write_failed;    /* something that the player asked for could not be written */
};

static inline struct screen *app_top(const struct app *app)
{
    return array_last(&app->stack);
}

/* Shows the screen, and frees it once it has been popped. */
void app_push(struct app *app, struct screen *screen);
void app_pop(struct app *app);

/* Sets the notice that the footer shows. */
void app_notify(struct app *app, const char *format, ...) PRINTF_LIKE(2);

/* Takes ownership of the bots' options. From now on, the bots' faults are shown as notices. */
void app_take_bots(struct app *app, struct bot_options *bots);

/* A challenge code holds a friend's run, to be raced as a ghost car. Returns the value of setup.ghost for the code. The
 * app owns the string, which is valid until the next call. */
const char *app_challenge_ghost_source(struct app *app, const char *code);

/* Pops every screen above `screen`. */
void app_return_to(struct app *app, const struct screen *screen);

/* Pops every screen, which ends the main loop. */
void app_quit(struct app *app);

void app_save_settings(struct app *app);

/* Appends the entries of `more`, which ends with ACTION_NONE or is NULL. */
void action_list_add(action_list *actions, const struct action_entry *more);

/* The main loop offers this action by itself. A screen lists it only to give it a label in the footer. */
#define PICTURE_ACTION(label)                                      \
    {                                                              \
        ACTION_PICTURE, label, "Save the screen as an SVG picture" \
    }

/* The actions of the top screen, ending with ACTION_NONE. The caller frees the list. */
action_list app_actions(const struct app *app);

void app_suspend_top(struct app *app);

/* Frees the popped screens. A screen may pop itself, so the main loop calls this once its functions have returned. */
void app_free_closed(struct app *app);
void app_free(struct app *app);

#endif
