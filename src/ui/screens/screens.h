/* The constructors of the screens. Each returns a screen for app_push. A screen owns and frees the game that it is
 * given, unless that is const. */
#ifndef UI_SCREENS_SCREENS_H
#define UI_SCREENS_SCREENS_H

#include "engine/game.h"
#include "ui/app.h"

struct draft;    /* a level being edited */
struct playback; /* a replay being read */
struct reading_options;
struct room_options;

struct screen *title_screen_new(void);
struct screen *settings_screen_new(void);
struct screen *records_screen_new(void);

/* Asks whether to host a race, join one, or take up a challenge. */
struct screen *friends_screen_new(void);

struct host_choices {
    const char *replay_path;               /* for the first race, or NULL */
    const struct reading_options *reading; /* for the tracks that follow it, or NULL */
    bool is_contest;                       /* the races are run as the menu's races with rivals are */
};

/* Each function pushes a waiting screen, or returns false. host_screen_open takes ownership of the game even if it
 * fails. */
bool host_screen_open(struct app *app, struct game *game, const struct room_options *room,
                      const struct host_choices *choices, struct error *error);
bool guest_screen_open(struct app *app, const char *address, const char *code, const char *name,
                       const char *replay_path, struct error *error);

/* Shows the lines to paste about a finished game, and offers them to the clipboard. */
struct screen *share_screen_new(const struct game *game);

/* The menu opens on the tab named `tab`, or on the first if there is no such tab, as for "". */
struct screen *menu_screen_new(const char *tab);

/* Asks how to play a level, or the whole cup whose first level it is, and then starts the game. */
struct screen *setup_screen_new(struct game *game, bool whole_cup);

/* Whether the set-up screen has a line for bots, which makes it worth showing even for a mode with no options. */
bool screens_offer_bots(const struct app *app, const struct mode *mode);

/* Starts a new game: on the play screen if the setup has human players, and otherwise on the watch screen. Here and
 * below, `replay_path` is the file for --record, or NULL. */
void screens_start(struct app *app, struct game *game, const struct setup *setup, const char *replay_path);

/* Whether a game may be started again. A game that counts toward a cup or a season may not. */
bool screens_allow_retry(const struct game *game);

/* Opens the page of a series, unless it is the top screen already. */
void screens_show_series(struct app *app, const struct series_ops *series);

/* With a setup, plays a new game. Without, goes on from where the game stands; `save_path` is the file that it came
 * from. */
struct screen *play_screen_new(struct game *game, const struct setup *setup, const char *replay_path,
                               const char *save_path);

/* With a setup, the AIs play live. Without, the screen shows the game's log from the start. */
struct screen *watch_screen_new(struct game *game, const struct setup *setup, const char *replay_path);

/* Shows a replay while the rest of it is still being played through. The playback is borrowed. */
struct screen *watch_screen_loading(struct playback *playback);

/* A dialog over the screen that owns `game` and `view`. Leaving it closes that screen too. `rematch` is the setup for
 * playing again, or NULL after a replay. */
struct screen *result_screen_new(const struct game *game, void *view, const struct setup *rematch);

/* A dialog that asks the player to choose one of the mode's AIs. `on_answer` gets the AI's name, or NULL if the player
 * goes back. */
struct screen *driver_dialog_new(const struct mode *mode, const char *question,
                                 void (*on_answer)(void *context, const char *driver), void *context);

/* Shows the coach's review of how one player, by its seat number, played a finished game. */
struct screen *coach_screen_new(const struct game *game, int seat);

/* Shows the solver at work on the position that the game is in. */
struct screen *search_viewer_new(struct game *game);

struct screen *editor_new(struct draft *draft);

/* Lists the keys of these actions, under a legend of the symbols on the screen beneath, which may be NULL. */
struct screen *help_screen_new(const struct action_entry *actions, const char *legend);
bool is_help_screen(const struct screen *screen);

#endif
