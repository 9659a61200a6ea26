/* paperchase convert: writes a level in another format, or draws a level or a *run* (a replay or a solution). */
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "draw/film.h"
#include "formats/move_list.h"
#include "workshop/export.h"

static bool is_picture_path(const char *path)
{
    return file_has_extension(path, "svg") || file_has_extension(path, "cast");
}

static bool check_output_path(const struct options *options, struct error *error)
{
    const char *path = options->text[OPTION_OUTPUT];
    if (!path)
        return error_set(error, "something is missing; write 'paperchase convert FILE -o FILE'");
    bool is_picture = is_picture_path(path), wants_rally_json = options_have(options, OPTION_RALLY);
    if (is_picture && wants_rally_json)
        return error_at(error, path, NOWHERE, "--rally writes JSON; name a .json file");
    if (!is_picture && options_have(options, OPTION_ANIMATE))
        return error_at(error, path, NOWHERE, "--animate makes a picture move; name a .svg file");
    bool is_format_known = is_picture || wants_rally_json || file_has_extension(path, "ini") ||
                           file_has_extension(path, "json") || strcmp(path, "-") == 0;
    return is_format_known ||
           error_at(error, path, NOWHERE, "the name says what to write; end it in .ini, .json, .svg or .cast");
}

/* `text` is a level, a replay or a solution. The caller reads the file just once, as it may be a pipe. */
static enum verdict game_from_text(const struct options *options, const char *text, struct game **game,
                                   struct error *error)
{
    const char *name = options->operands[0];
    struct json_file file = {0};
    bool may_be_run = json_file_recognise(text) || (!format_recognise(text) && move_list_recognise(text));
    if (may_be_run && !library_parse_run(name, text, &file, error))
        return VERDICT_UNREADABLE;
    bool is_run = json_file_get(file.root, "commands") || json_file_get(file.root, "solution");
    enum verdict verdict = is_run ? cli_load_parsed_run(options, &file, game, error) : VERDICT_UNREADABLE;
    json_file_free(&file);
    if (is_run)
        return verdict;
    if (options_have(options, OPTION_LEVEL)) {
        error_write(error, name, NOWHERE, "--level goes with a solution file, and this is not one");
        return VERDICT_UNREADABLE;
    }
    struct level *level = library_parse(name, text, &options->reading, error);
    *game = level ? game_new(level, error) : NULL;
    return *game ? VERDICT_GOOD : VERDICT_UNREADABLE;
}

static enum status write_picture(const struct options *options, struct game *game)
{
    const char *path = options->text[OPTION_OUTPUT];
    struct picture_options picture = {.theme = THEME_PAPER, .ascii = options_have(options, OPTION_ASCII)};
    if (options_have(options, OPTION_THEME))
        picture.theme = (enum theme)options->theme;
    picture.kind = options_have(options, OPTION_ANIMATE) ? PICTURE_ANIMATED : PICTURE_STILL;
    if (file_has_extension(path, "cast"))
        picture.kind = PICTURE_CAST;
    struct error error;
    if (picture.kind != PICTURE_STILL && !game->log.count) {
        error_write(&error, options->operands[0], NOWHERE,
                    "there are no moves here to show; give a replay, such as 'paperchase simulate LEVEL --record FILE' "
                    "writes, or a solution with --level");
        return cli_fail(&error);
    }
    int speed_factor;
    enum status status = cli_write_output(options, export_picture(game, picture, &speed_factor), &error);
    if (status == STATUS_DONE && speed_factor > 1)
        fprintf(stderr, "paperchase: the game is long, so to fit in %zu MiB and %d frames it runs %d times as fast\n",
                EXPORT_MAX_BYTES / MIB, FILM_MAX_FRAMES, speed_factor);
    return status;
}

enum status command_convert(const struct options *options)
{
    struct error error;
    struct game *game = NULL;
    char *text = NULL;
    if (check_output_path(options, &error))
        text = library_text(options->operands[0], /* may_be_replay */ true, &error);
    enum verdict verdict = text ? game_from_text(options, text, &game, &error) : VERDICT_UNREADABLE;
    enum status status = cli_status_of_verdict(verdict);
    free(text);
    if (verdict == VERDICT_GOOD && is_picture_path(options->text[OPTION_OUTPUT]))
        status = write_picture(options, game);
    else if (verdict == VERDICT_GOOD)
        status = cli_write_output(options, cli_export(options, game, &error), &error);
    else
        cli_print_error(&error);
    game_free(game);
    return status;
}
