/* The screens. Each constructor returns one for app_push, and takes over the game that it is given unless that is
 * const. */
#ifndef UI_SCREENS_SCREENS_H
#define UI_SCREENS_SCREENS_H

#include "engine/game.h"
#include "ui/app.h"

struct screen *title_screen_new(void);
struct screen *settings_screen_new(void);

/* Opens on the tab of this title, or else the first. */
struct screen *menu_screen_new(const char *tab);

struct screen *coach_screen_new(const struct game *game, int seat);

/* Asks how to play a level, or the cup that it opens, then starts it. */
struct screen *setup_screen_new(struct game *game, bool whole_cup);

/* Starts a new game: to play if the setup has people, and otherwise to watch. `record` is a path or NULL. */
void screens_start(struct app *app, struct game *game, const struct setup *setup, const char *record);

/* With a setup, a new game. Without, it goes on from where the game stands; `save` is the file that it came from. */
struct screen *play_screen_new(struct game *game, const struct setup *setup, const char *record, const char *save);

/* With a setup, AIs play live. Without, it shows the game's log from the start. */
struct screen *watch_screen_new(struct game *game, const struct setup *setup, const char *record);

/* Floats over the screen that owns `game`, and closes that screen too when it goes. */
struct screen *result_screen_new(const struct game *game, const struct setup *rematch, const char *record);

/* Shows the solver at work on the position that the game is in. */
struct screen *search_viewer_new(struct game *game);

struct draft;
struct screen *editor_new(struct draft *draft);

struct screen *help_screen_new(const struct action_entry *actions, const char *legend);
bool is_help_screen(const struct screen *screen);

#endif
