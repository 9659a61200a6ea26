/* Opens and runs the program on a terminal, for the commands that have a screen. */
#ifndef CLI_SCREEN_APP_H
#define CLI_SCREEN_APP_H

#include "cli/commands.h"
#include "ui/app.h"

/* A game from the command line has the menu under it, to go back to. The app takes over the bots; with NULL it has
 * those of the settings. */
void screen_app_open(struct app *app, const struct options *options, struct bot_options *bots);

/* Runs until the last screen has gone, and frees the app. */
enum status screen_app_run(struct app *app, const struct options *options);

/* For an app that is not to be run after all. */
void screen_app_free(struct app *app);

#endif
