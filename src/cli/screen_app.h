/* Opens and runs the program on a terminal, for the commands that have a screen. */
#ifndef CLI_SCREEN_APP_H
#define CLI_SCREEN_APP_H

#include "cli/commands.h"
#include "ui/app.h"

/* Sets up the app with the title screen and, if the command line names something to open, the menu to go back to. The
 * app takes ownership of `bots`, the external programs that can play; NULL means those that the settings define. */
void screen_app_open(struct app *app, const struct options *options, struct bot_options *bots);

/* Runs until the last screen has closed, and frees the app. */
enum status screen_app_run(struct app *app, const struct options *options);
void screen_app_free(struct app *app); /* for an app that will not be run */

#endif
