/* paperchase generate */
#include "cli/commands.h"
#include "workshop/generator.h"
#include "workshop/review.h"

/* Under other rules it may no longer be a good level. */
static bool check_again(struct game *game, struct error *error)
{
    struct review review = review_level(game, REVIEW_QUICK, NULL);
    bool good = !review.warnings.count ||
                error_at(error, "--set", NOWHERE, "with these rules, %s", review.warnings.items[0].text);
    review_free(&review);
    return good;
}

static struct game *generate(const struct options *options, struct error *error)
{
    const struct mode *mode = mode_find(options->operands[0], NULL, NOWHERE, error);
    struct level *level = mode ? generator_run(mode, options->recipe, error) : NULL;
    if (!level || !library_override(level, options->reading.overrides, error)) {
        level_free(level);
        return NULL;
    }
    struct game *game = game_new(level, error);
    if (!game || !options_have(options, OPTION_SET) || check_again(game, error))
        return game;
    game_free(game);
    return NULL;
}

enum status command_generate(const struct options *options)
{
    const char *path = options->text[OPTION_OUTPUT];
    struct error error;
    struct game *game = generate(options, &error);
    enum status status = STATUS_DONE;
    if (!game)
        return cli_fail(&error);
    if (!path && options_have(options, OPTION_JSON))
        cli_print_json(level_to_json(game->level, NULL));
    else
        status = cli_write(options, cli_export(options, game, &error), &error);
    game_free(game);
    return status;
}
