/* paperchase generate: writes a new random level. */
#include "cli/commands.h"
#include "cli/progress.h"
#include "workshop/generator.h"

/* Prints the level as a line of JSON: in the game's own format, or with --rally in another project's (see
 * level/format_rally.c). */
static enum status print_level_json(const struct options *options, struct game *game)
{
    struct error error;
    char *rally_text = options_have(options, OPTION_RALLY) ? cli_export(options, game, &error) : NULL;
    if (options_have(options, OPTION_RALLY) && !rally_text)
        return cli_fail(&error);
    cli_print_json(rally_text ? json_loads(rally_text, 0, NULL) : level_to_json(game->level, NULL));
    free(rally_text);
    return STATUS_DONE;
}

enum status command_generate(const struct options *options)
{
    struct error error;
    const struct mode *mode = mode_find(options->operands[0], NULL, NOWHERE, &error);
    struct progress_line progress = progress_line_start();
    struct generator_options generator_options = options->generator;
    generator_options.watcher = &(struct check_watcher){.keep_going = progress_line_show_search, .context = &progress};
    struct level *level = mode ? generator_run(mode, generator_options, &error) : NULL;
    progress_line_clear(&progress);
    struct game *game = level ? game_new(level, &error) : NULL;
    if (!game)
        return cli_fail(&error);
    bool prints_json_line = options_have(options, OPTION_JSON) && !options_have(options, OPTION_OUTPUT);
    enum status status = prints_json_line ? print_level_json(options, game)
                                          : cli_write_output(options, cli_export(options, game, &error), &error);
    game_free(game);
    return status;
}
