/* What the commands share: printing errors and JSON, playing a *run* (a replay or solution file), and exporting. */
#include <langinfo.h>
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/progress.h"
#include "engine/replay.h"
#include "profile/library.h"
#include "workshop/export.h"

enum status status_worse(enum status a, enum status b)
{
    static const int severity[] = {
        [STATUS_DONE] = 0, [STATUS_ANSWER_IS_NO] = 1, [STATUS_LIMIT_REACHED] = 2, [STATUS_ERROR] = 3};
    return severity[a] > severity[b] ? a : b;
}

void cli_print_error(const struct error *error)
{
    fflush(stdout);
    fprintf(stderr, "paperchase: %s\n", error->text);
}

enum status cli_fail(const struct error *error)
{
    cli_print_error(error);
    return STATUS_ERROR;
}

void cli_print_json(json_t *object)
{
    struct text line = {0};
    json_file_dump(&line, object);
    puts(text_string(&line));
    fflush(stdout);
    text_free(&line);
    json_decref(object);
}

void cli_print_result(const struct options *options, const struct game *game, json_t *result)
{
    if (options_have(options, OPTION_JSON)) {
        cli_print_json(result);
        return;
    }
    struct text summary = {0};
    game->mode->report->summary(game, &summary);
    fputs(text_string(&summary), stdout);
    fflush(stdout);
    text_free(&summary);
    json_decref(result);
}

bool cli_wants_ascii(const struct options *options)
{
    return options_have(options, OPTION_ASCII) || strcmp(nl_langinfo(CODESET), "UTF-8") != 0;
}

static enum verdict play_replay(const struct json_file *file, struct game **game, struct error *error)
{
    static const double slice_seconds = 0.05;
    struct progress_line progress = progress_line_start();
    struct playback playback;
    if (replay_begin(&playback, file, error))
        while (replay_step_for(&playback, slice_seconds, error))
            progress_line_show(&progress, "playing command %d of %d", playback.game->turn, playback.command_count);
    progress_line_clear(&progress);
    *game = playback.game;
    return playback.verdict;
}

static enum verdict play_replay_or_solution(const struct options *options, const struct json_file *file,
                                            struct game **game, struct error *message)
{
    const char *level_name = options->text[OPTION_LEVEL];
    bool is_replay = !level_name || json_file_get(file->root, "commands");
    if (is_replay) {
        if (!level_name && !options_have(options, OPTION_SET))
            return play_replay(file, game, message);
        error_write(
            message, file->file, NOWHERE,
            "a replay holds its own level and rules; --level and --set are for a solution, which needs --level");
        return VERDICT_UNREADABLE;
    }
    *game = library_game(level_name, &options->reading, message);
    if (*game && (*game)->mode->solver)
        return (*game)->mode->solver->read_solution(*game, file, message);
    if (*game)
        error_write(message, level_name, NOWHERE, "this %s level has no solution files", (*game)->mode->name);
    return VERDICT_UNREADABLE;
}

enum verdict cli_load_parsed_run(const struct options *options, const struct json_file *file, struct game **game,
                                 struct error *message)
{
    *game = NULL;
    message->text[0] = '\0';
    enum verdict verdict = play_replay_or_solution(options, file, game, message);
    if (verdict == VERDICT_UNREADABLE) {
        game_free(*game);
        *game = NULL;
    }
    return verdict;
}

enum verdict cli_read_run(const struct options *options, const char *path, struct game **game, struct error *message)
{
    struct json_file file;
    *game = NULL;
    if (!library_json_file(path, &file, message))
        return VERDICT_UNREADABLE;
    enum verdict verdict = cli_load_parsed_run(options, &file, game, message);
    json_file_free(&file);
    return verdict;
}

enum status cli_write_output(const struct options *options, char *text, struct error *error)
{
    const char *path = options->text[OPTION_OUTPUT];
    bool is_written = text && file_write(path ? path : "-", text, error);
    free(text);
    return is_written ? STATUS_DONE : cli_fail(error);
}

char *cli_export(const struct options *options, struct game *game, struct error *error)
{
    const char *path = options_have(options, OPTION_OUTPUT) ? options->text[OPTION_OUTPUT] : "-";
    if (options_have(options, OPTION_RALLY) && (file_has_extension(path, "ini") || file_has_extension(path, "svg"))) {
        error_write(error, path, NOWHERE, "--rally writes JSON; name a .json file");
        return NULL;
    }
    if (options_have(options, OPTION_RALLY))
        return export_rally(game, error);
    int unused_speed;
    if (file_has_extension(path, "svg"))
        return export_picture(game, (struct picture_options){.kind = PICTURE_STILL, .theme = THEME_PAPER},
                              &unused_speed);
    return level_to_file_text(game->level, format_for_path(path), /* old_text */ NULL, error);
}
