/* The constructors of the screens. Each *_new returns a screen for app_push. A screen owns and frees the game that it
 * is given, unless the game is const. A `replay_path` is the file to record the game in (--record), or NULL. */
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
    const char *replay_path;               /* only the first race is recorded */
    const struct reading_options *reading; /* how to read the level files of later races, or NULL */
    bool is_contest;                       /* the mode's prepare_contest sets each race's rules and starts */
};

/* These host and join a network race. Each pushes a screen that waits for the race to start, or returns false.
 * host_screen_open takes ownership of the game even if it fails. */
bool host_screen_open(struct app *app, struct game *game, const struct room_options *room,
                      const struct host_choices *choices, struct error *error);
bool guest_screen_open(struct app *app, const char *address, const char *code, const char *name,
                       const char *replay_path, struct error *error);

/* Shows a summary of a finished game for sending to friends, and offers it to the clipboard. */
struct screen *share_screen_new(const struct game *game);

/* The menu opens on the tab named `tab`, or on the first if there is no such tab, as for "". */
struct screen *menu_screen_new(const char *tab);

/* Asks how to play, and then starts the game or, with `whole_cup`, the cup (set of levels) that its level opens. */
struct screen *setup_screen_new(struct game *game, bool whole_cup);

/* Whether the set-up screen offers bots (external programs that play), and so is needed by a mode with no options. */
bool screens_can_offer_bots(const struct app *app, const struct mode *mode);

/* Starts a new game: on the play screen if the setup has human players, and otherwise on the watch screen. */
void screens_start(struct app *app, struct game *game, const struct setup *setup, const char *replay_path);

/* Whether a game may be started again. A game that counts toward a cup or a season may not. */
bool screens_allow_retry(const struct game *game);

/* Pushes the screen shown between the games of a series, such as a season, unless such a screen is already on top. */
void screens_show_series(struct app *app, const struct series_ops *series);

/* With a setup, plays a new game. With NULL, resumes `game`; `save_path` is the file that it came from, or NULL. */
struct screen *play_screen_new(struct game *game, const struct setup *setup, const char *replay_path,
                               const char *save_path);

/* With a setup, the AIs play live. With NULL, the screen shows the game's log from the start. */
struct screen *watch_screen_new(struct game *game, const struct setup *setup, const char *replay_path);

/* Shows the start of a replay while the rest is still being loaded. The playback is borrowed. */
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

/* Shows the solver at work on the game's present position. */
struct screen *search_viewer_new(struct game *game);

struct screen *editor_new(struct draft *draft);

/* Lists the keys of these actions. `legend`, which may be NULL, explains the symbols on the screen beneath. */
struct screen *help_screen_new(const struct action_entry *actions, const char *legend);
bool is_help_screen(const struct screen *screen);

#endif
