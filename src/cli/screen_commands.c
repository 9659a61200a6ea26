/* The commands that take over the terminal: the menu, play, watch, replay and edit. */
#include "cli/commands.h"
#include "cli/players.h"
#include "cli/screen_app.h"
#include "draw/view.h"
#include "engine/replay.h"
#include "profile/library.h"
#include "ui/screens/screens.h"
#include "workshop/draft.h"

enum status command_menu(const struct options *options)
{
    struct app app;
    struct error error;
    if (options_have(options, OPTION_SET)) {
        error_write(&error, NULL, NOWHERE, "--set needs a level; write 'paperchase play LEVEL --set KEY=VALUE'");
        return cli_fail(&error);
    }
    struct bot_options bots;
    if (!players_open_bots(&bots, options, &error)) {
        players_close_bots(&bots);
        return cli_fail(&error);
    }
    screen_app_open(&app, options, &bots);
    return screen_app_run(&app, options);
}

/* Loads the *ghost*, a recorded run to race against, before the screen opens, so that a bad file fails the command. */
static bool check_ghost(const struct game *game, const char *source, struct error *error)
{
    const struct view_ops *view_ops = game->mode->view;
    if (!view_ops->add_ghost)
        return error_set(error, "a %s level has no ghost to race", game->mode->name);
    void *view = view_ops->open(game);
    bool ok = view_ops->add_ghost(view, game, source, error);
    view_ops->close(view);
    return ok;
}

static enum status run_game_on_screen(const struct options *options, int human_count)
{
    struct error error;
    struct setup setup = {.ghost = options->text[OPTION_GHOST]};
    const char *ai_names = options->text[OPTION_AI], *challenge = options->text[OPTION_CHALLENGE];
    struct game *game = challenge ? mode_default()->competition->read_challenge(challenge, &error)
                                  : library_game(options->operands[0], &options->reading, &error);
    if (!game)
        return cli_fail(&error);
    if (!ai_names && !challenge)
        ai_names = human_count ? game->mode->agent->rival_ai : game->mode->agent->watch_ai;
    struct bot_options bots;
    bool ok = players_open_bots(&bots, options, &error);
    if (ok && setup.ghost)
        ok = check_ghost(game, setup.ghost, &error);
    if (!ok || !players_fill_seats(&bots, game->mode, &setup, human_count, ai_names, &error)) {
        players_close_bots(&bots);
        game_free(game);
        return cli_fail(&error);
    }
    struct app app;
    screen_app_open(&app, options, &bots);
    if (challenge) /* A challenge holds a friend's run, which the player races as a ghost car. */
        setup.ghost = app_challenge_ghost_source(&app, challenge);
    screens_start(&app, game, &setup, options->text[OPTION_RECORD]);
    return screen_app_run(&app, options);
}

enum status command_play(const struct options *options)
{
    return run_game_on_screen(options, options->player_count);
}

enum status command_watch(const struct options *options)
{
    return run_game_on_screen(options, /* human_count */ 0);
}

/* Shows a *run*, a game read from a replay or solution file, and takes ownership of it. `message` is the error if the
 * verdict on the file is bad, and otherwise a notice or empty. */
static enum status show_run_or_error(const struct options *options, struct game *game, enum verdict verdict,
                                     const struct error *message)
{
    if (verdict != VERDICT_GOOD) {
        game_free(game);
        cli_print_error(message);
        return cli_status_of_verdict(verdict);
    }
    struct app app;
    screen_app_open(&app, options, NULL);
    app_push(&app, watch_screen_new(game, NULL, NULL));
    if (*message->text)
        app_notify(&app, "%s", message->text);
    return screen_app_run(&app, options);
}

/* If checking the replay takes longer than `max_wait_seconds`, the screen opens while the check continues. */
static enum status show_replay(const struct options *options, const struct json_file *file)
{
    static const double max_wait_seconds = 0.3;
    struct playback playback;
    struct error error = {0};
    bool is_still_checking =
        replay_begin(&playback, file, &error) && replay_step_for(&playback, max_wait_seconds, &error);
    if (!is_still_checking)
        return show_run_or_error(options, playback.game, playback.verdict, &error);
    struct app app;
    screen_app_open(&app, options, NULL);
    app_push(&app, watch_screen_loading(&playback));
    enum status status = screen_app_run(&app, options);
    game_free(playback.game);
    if (status != STATUS_DONE || playback.verdict == VERDICT_GOOD)
        return status;
    error_write(&error, file->file, NOWHERE, "it does not reproduce; 'paperchase verify' says why");
    cli_print_error(&error);
    return STATUS_ANSWER_IS_NO;
}

static enum status show_runs_together(const struct options *options)
{
    struct game *runs[MAX_SEATS] = {0}, *game = NULL;
    struct error message = {0};
    enum verdict verdict = VERDICT_GOOD;
    if (options->operand_count > MAX_SEATS) {
        error_write(&message, NULL, NOWHERE, "up to %d runs can be shown together", MAX_SEATS);
        verdict = VERDICT_UNREADABLE;
    }
    for (int i = 0; verdict == VERDICT_GOOD && i < options->operand_count; i++)
        verdict = cli_read_run(options, options->operands[i], &runs[i], &message);
    if (verdict == VERDICT_GOOD) {
        const struct mode *mode = runs[0]->mode;
        if (mode->competition)
            game = mode->competition->combine_runs(runs, (const char *const *)options->operands, options->operand_count,
                                                   &message);
        else
            error_write(&message, options->operands[0], NOWHERE, "runs of a %s level cannot be shown together",
                        mode->name);
        verdict = game ? VERDICT_GOOD : VERDICT_UNREADABLE;
    }
    for (int i = 0; i < MAX_SEATS; i++)
        game_free(runs[i]);
    return show_run_or_error(options, game, verdict, &message);
}

enum status command_replay(const struct options *options)
{
    struct error message;
    if (options->operand_count > 1)
        return show_runs_together(options);
    if (options_have(options, OPTION_LEVEL) || options_have(options, OPTION_SET)) {
        struct game *game;
        enum verdict verdict = cli_read_run(options, options->operands[0], &game, &message);
        return show_run_or_error(options, game, verdict, &message);
    }
    struct json_file file;
    if (!library_json_file(options->operands[0], &file, &message))
        return cli_fail(&message);
    enum status status = show_replay(options, &file);
    json_file_free(&file);
    return status;
}

/* Applies --set to a draft. Unlike a game, a draft keeps its par (fewest moves), which is corrected on saving. */
static bool override_rules(struct draft *draft, const char *const *overrides, struct error *error)
{
    if (!library_check_overrides(draft->mode, overrides, error))
        return false;
    const struct level *old_level = draft_current_version(draft)->level;
    struct level *level = level_copy(old_level);
    library_override(level, overrides, error); /* This cannot fail, as the overrides have just been checked. */
    level->par = old_level->par;
    level->is_par_unproved = old_level->is_par_unproved;
    draft_set_level(draft, level, /* amends_last_step */ false);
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
    screen_app_open(&app, options, NULL);
    app_push(&app, editor_new(draft));
    return screen_app_run(&app, options);
}
