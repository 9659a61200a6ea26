/* paperchase convert: writes a level in another format, or draws a level or a run. */
#include <string.h>

#include "cli/commands.h"
#include "formats/move_list.h"

static bool check_target(const struct options *options, struct error *error)
{
    const char *path = options->text[OPTION_OUTPUT];
    if (!path)
        return error_set(error, "something is missing; write 'paperchase convert FILE -o FILE'");
    return file_has_extension(path, "ini") || file_has_extension(path, "json") || file_has_extension(path, "svg") ||
           strcmp(path, "-") == 0 || options_have(options, OPTION_RALLY) ||
           error_at(error, path, NOWHERE, "the name says what to write; end it in .ini, .json or .svg");
}

/* The file is read only once, as it may be a pipe. */
static enum verdict read_source(const struct options *options, const char *text, struct game **game,
                                struct error *error)
{
    const char *name = options->operands[0];
    struct json_file file = {0};
    bool may_be_run = json_file_recognise(text) || (!format_recognise(text) && move_list_recognise(text));
    if (may_be_run && !library_parse_run(name, text, &file, error))
        return VERDICT_UNREADABLE;
    bool is_run = json_file_get(file.root, "commands") || json_file_get(file.root, "solution");
    enum verdict verdict = is_run ? cli_play_run(options, &file, game, error) : VERDICT_UNREADABLE;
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

enum status command_convert(const struct options *options)
{
    struct error error;
    struct game *game = NULL;
    char *text = check_target(options, &error) ? library_text(options->operands[0], true, &error) : NULL;
    enum verdict verdict = text ? read_source(options, text, &game, &error) : VERDICT_UNREADABLE;
    enum status status = cli_status_of(verdict);
    free(text);
    if (verdict == VERDICT_GOOD)
        status = cli_write(options, cli_export(options, game, &error), &error);
    else
        cli_fail(&error);
    game_free(game);
    return status;
}
