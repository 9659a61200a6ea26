#include "cli/screen_app.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/rng.h"
#include "cli/players.h"
#include "profile/records.h"
#include "ui/main_loop.h"
#include "ui/screens/screens.h"
#include "ui/terminal/terminal.h"

enum { RANDOM_SEED_LIMIT = 1000000000 }; /* keeps a seed short enough to type */

/* Returns the theme that --theme or NO_COLOR demands, or NO_FORCED_THEME to leave the choice to the settings. */
static int forced_theme(const struct options *options)
{
    const char *no_colour = getenv("NO_COLOR");
    if (options_have(options, OPTION_THEME))
        return options->theme;
    return no_colour && *no_colour ? THEME_MONO : NO_FORCED_THEME;
}

void screen_app_open(struct app *app, const struct options *options, struct bot_options *bots)
{
    struct error error;
    *app = (struct app){.forced_theme = forced_theme(options),
                        .forced_ascii = options_have(options, OPTION_ASCII) || terminal_needs_ascii(),
                        .seed = options->seed};
    if (!options_have(options, OPTION_SEED))
        app->seed = rng_combine((uint64_t)time(NULL), (uint64_t)getpid()) % RANDOM_SEED_LIMIT;
    enum settings_status settings_status = settings_load(&app->settings, &error);
    if (settings_status != SETTINGS_READ)
        cli_print_error(&error); /* The message is still on the terminal after the program quits. */
    if (settings_status == SETTINGS_PARTLY_READ)
        app_notify(app, "Line %d of settings.ini was skipped: %s.", error.place.line, error_cause(&error));
    if (settings_status == SETTINGS_UNREAD)
        app_notify(app, "The settings could not be read: %s.", error_cause(&error));
    app->stored_settings = app->settings;
    if (!records_check_and_repair(&error)) {
        cli_print_error(&error);
        app_notify(app, "Some of your records are damaged; more is shown when you quit.");
    }
    struct bot_options settings_bots;
    if (!bots) /* Opening cannot fail, since these options name no bot and no log file. */
        players_open_bots(&settings_bots, &(struct options){.move_ms = options->move_ms}, &error);
    app_take_bots(app, bots ? bots : &settings_bots);
    app_push(app, title_screen_new());
    if (options->operand_count || options_have(options, OPTION_CHALLENGE))
        app_push(app, menu_screen_new("")); /* With no tab named, the menu opens on its first tab. */
}

/* A signal that ended the program is raised again, so that the shell sees what happened. */
enum status screen_app_run(struct app *app, const struct options *options)
{
    const char *level = options->text[OPTION_LEVEL];
    bool stdin_was_read =
        (options->operand_count && strcmp(options->operands[0], "-") == 0) || (level && strcmp(level, "-") == 0);
    struct error error;
    if (!terminal_open(stdin_was_read, &error)) {
        screen_app_free(app);
        return cli_fail(&error);
    }
    int ending_signal = main_loop_run(app);
    terminal_close();
    fputs(text_string(&app->bot_output), stderr);
    fputs(text_string(&app->unsaved_work), stderr);
    fputs(text_string(&app->exit_message), stderr);
    screen_app_free(app);
    if (ending_signal)
        raise(ending_signal);
    return app->has_write_failed ? STATUS_ERROR : STATUS_DONE;
}

void screen_app_free(struct app *app)
{
    app_free(app);
    players_close_bots(&app->bots);
}
