/* paperchase generate: writes a new random level. */
#include "cli/commands.h"
#include "cli/progress.h"
#include "workshop/generator.h"

static enum status print_json(const struct options *options, struct game *game)
{
    struct error error;
    char *rally = options_have(options, OPTION_RALLY) ? cli_export(options, game, &error) : NULL;
    if (options_have(options, OPTION_RALLY) && !rally)
        return cli_fail(&error);
    cli_print_json(rally ? json_loads(rally, 0, NULL) : level_to_json(game->level, NULL));
    free(rally);
    return STATUS_DONE;
}

enum status command_generate(const struct options *options)
{
    struct error error;
    const struct mode *mode = mode_find(options->operands[0], NULL, NOWHERE, &error);
    struct progress_line progress = progress_line_start();
    struct generator_options wanted = options->generator;
    wanted.watcher = &(struct check_watcher){progress_line_show_search, &progress};
    struct level *level = mode ? generator_run(mode, wanted, &error) : NULL;
    progress_line_clear(&progress);
    struct game *game = level ? game_new(level, &error) : NULL;
    if (!game)
        return cli_fail(&error);
    bool as_line = options_have(options, OPTION_JSON) && !options_have(options, OPTION_OUTPUT);
    enum status status =
        as_line ? print_json(options, game) : cli_write(options, cli_export(options, game, &error), &error);
    game_free(game);
    return status;
}
