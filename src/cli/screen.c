/* The commands that take over the terminal: the menu, play, watch, replay and edit. */
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/rng.h"
#include "cli/commands.h"
#include "draw/view.h"
#include "engine/replay.h"
#include "profile/library.h"
#include "profile/records.h"
#include "ui/main_loop.h"
#include "ui/screens/screens.h"
#include "ui/terminal/terminal.h"
#include "workshop/draft.h"

static int forced_theme(const struct options *options)
{
    const char *no_colour = getenv("NO_COLOR");
    if (options_have(options, OPTION_THEME))
        return options->theme;
    return no_colour && *no_colour ? THEME_MONO : -1;
}

/* A game from the command line has the menu under it, to go back to. */
static void open_app(struct app *app, const struct options *options)
{
    struct error error;
    *app = (struct app){.forced_theme = forced_theme(options),
                        .forced_ascii = options_have(options, OPTION_ASCII) || terminal_needs_ascii(),
                        .seed = options->seed};
    if (!options_have(options, OPTION_SEED))
        app->seed = rng_combine((uint64_t)time(NULL), (uint64_t)getpid()) % 1000000000;
    enum settings_status settings = settings_load(&app->settings, &error);
    if (settings != SETTINGS_READ)
        cli_fail(&error); /* which is still on the terminal afterward */
    if (settings == SETTINGS_PARTLY_READ)
        app_notify(app, "Line %d of settings.ini was skipped: %s.", error.place.line, error_cause(&error));
    if (settings == SETTINGS_UNREAD)
        app_notify(app, "The settings could not be read: %s.", error_cause(&error));
    app->stored_settings = app->settings;
    if (!records_repair(&error)) {
        cli_fail(&error);
        app_notify(app, "Some of your records are damaged; more is shown when you quit.");
    }
    app_push(app, title_screen_new());
    if (options->operand_count)
        app_push(app, menu_screen_new(""));
}

/* A signal that ended the program is raised again, so that the shell sees what happened. */
static enum status run_app(struct app *app, const struct options *options)
{
    const char *level = options->text[OPTION_LEVEL];
    bool stdin_was_read =
        (options->operand_count && strcmp(options->operands[0], "-") == 0) || (level && strcmp(level, "-") == 0);
    struct error error;
    if (!terminal_open(stdin_was_read, &error)) {
        app_free(app);
        return cli_fail(&error);
    }
    int ended_by = main_loop_run(app);
    terminal_close();
    fputs(text_string(&app->rescued), stderr);
    fputs(text_string(&app->exit_message), stderr);
    app_free(app);
    if (ended_by)
        raise(ended_by);
    return app->failed ? STATUS_BAD_INPUT : STATUS_DONE;
}

enum status command_menu(const struct options *options)
{
    struct app app;
    struct error error;
    if (options_have(options, OPTION_SET)) {
        error_write(&error, NULL, NOWHERE, "--set needs a level; write 'paperchase play LEVEL --set KEY=VALUE'");
        return cli_fail(&error);
    }
    open_app(&app, options);
    return run_app(&app, options);
}

/* The ghost is tried before the screen opens, while a bad file can still give an exit status. */
static bool check_ghost(const struct game *game, const char *source, struct error *error)
{
    const struct view_ops *ops = game->mode->view;
    if (!ops->add_ghost)
        return error_set(error, "a %s level has no ghost to race", game->mode->name);
    void *view = ops->open(game);
    bool good = ops->add_ghost(view, game, source, error);
    ops->close(view);
    return good;
}

static enum status start_game(const struct options *options, int people)
{
    struct error error;
    struct setup setup = {.ghost = options->text[OPTION_GHOST]};
    struct game *game = library_game(options->operands[0], &options->reading, &error);
    if (!game)
        return cli_fail(&error);
    const char *ais = options->text[OPTION_AI];
    if (!ais)
        ais = people ? game->mode->agent->rival_ai : game->mode->agent->watch_ai;
    if ((setup.ghost && !check_ghost(game, setup.ghost, &error)) ||
        !mode_fill_seats(game->mode, &setup, people, ais, &error)) {
        game_free(game);
        return cli_fail(&error);
    }
    struct app app;
    open_app(&app, options);
    screens_start(&app, game, &setup, options->text[OPTION_RECORD]);
    return run_app(&app, options);
}

enum status command_play(const struct options *options)
{
    return start_game(options, options->players);
}

enum status command_watch(const struct options *options)
{
    return start_game(options, 0);
}

static enum status show_run(const struct options *options, struct game *game, enum verdict verdict,
                            const struct error *message)
{
    if (verdict != VERDICT_GOOD) {
        game_free(game);
        cli_fail(message);
        return cli_status_of(verdict);
    }
    struct app app;
    open_app(&app, options);
    app_push(&app, watch_screen_new(game, NULL, NULL));
    if (*message->text)
        app_notify(&app, "%s", message->text);
    return run_app(&app, options);
}

/* A replay that takes more than a moment to play through is shown meanwhile. */
static enum status show_replay(const struct options *options, const struct json_file *file)
{
    static const double moment_seconds = 0.3;
    struct playback playback;
    struct error error = {0};
    if (!replay_begin(&playback, file, &error) || !replay_step_for(&playback, moment_seconds, &error))
        return show_run(options, playback.game, playback.verdict, &error);
    struct app app;
    open_app(&app, options);
    app_push(&app, watch_screen_loading(&playback));
    enum status status = run_app(&app, options);
    game_free(playback.game);
    if (status != STATUS_DONE || playback.verdict == VERDICT_GOOD)
        return status;
    error_write(&error, file->file, NOWHERE, "it does not reproduce; 'paperchase verify' says why");
    cli_fail(&error);
    return STATUS_NO;
}

enum status command_replay(const struct options *options)
{
    struct error message;
    if (options_have(options, OPTION_LEVEL) || options_have(options, OPTION_SET)) {
        struct game *game;
        enum verdict verdict = cli_read_run(options, options->operands[0], &game, &message);
        return show_run(options, game, verdict, &message);
    }
    struct json_file file;
    if (!library_json_file(options->operands[0], &file, &message))
        return cli_fail(&message);
    enum status status = show_replay(options, &file);
    json_file_free(&file);
    return status;
}

/* Unlike a game, a draft keeps its par, to be put right when it is saved. */
static bool override_rules(struct draft *draft, const char *const *overrides, struct error *error)
{
    if (!library_check_overrides(draft->mode, overrides, error))
        return false;
    const struct level *old = draft_now(draft)->level;
    struct level *level = level_copy(old);
    library_override(level, overrides, error);
    level->par = old->par;
    level->unproved = old->unproved;
    draft_set_level(draft, level, false);
    return true;
}

static struct draft *open_draft(const struct options *options, struct error *error)
{
    const char *name = options->operands[0], *mode_name = options->text[OPTION_MODE];
    const struct mode *mode = mode_name ? mode_find(mode_name, "--mode", NOWHERE, error) : mode_default();
    struct draft *draft = mode ? draft_open(name, mode, options->reading.format, error) : NULL;
    if (draft && mode_name && draft->mode != mode)
        error_write(error, name, NOWHERE, "this is a %s level; --mode is for a new file", draft->mode->name);
    else if (draft && override_rules(draft, options->reading.overrides, error))
        return draft;
    draft_free(draft);
    return NULL;
}

enum status command_edit(const struct options *options)
{
    struct error error;
    struct draft *draft = open_draft(options, &error);
    if (!draft)
        return cli_fail(&error);
    struct app app;
    open_app(&app, options);
    app_push(&app, editor_new(draft));
    return run_app(&app, options);
}
