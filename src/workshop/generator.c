#include "workshop/generator.h"

#include "base/word.h"
#include "engine/match.h"
#include "profile/library.h"
#include "workshop/level_check.h"

/* A try is one call of the mode's generator. Only a try that yields a level leads to a check, which is far slower. */
enum { MAX_TRIES = 2000, MAX_CHECKS = 200 };

static bool complete_options(const struct mode *mode, struct generator_options *options, struct error *error)
{
    const struct maker_ops *maker = mode->maker;
    if (!maker || !maker->generate)
        return error_set(error, "there is no generator for %s levels; change a built-in one with --set", mode->name);
    if (!maker->styles && (options->style || options->checkpoints != CHECKPOINTS_DEFAULT))
        return error_set(error, "--style and --checkpoints do not go with %s levels", mode->name);
    if (options->style && word_find(options->style, maker->styles) < 0)
        return word_report_unknown(error, NULL, NOWHERE, "style", options->style, maker->styles);
    return library_check_overrides(mode, options->overrides, error) && maker->complete_options(options, error);
}

/* Only for a mode with no solver. Such a mode has one seat, so its `simulate_ai` is a single name. */
static bool ai_can_win(struct game *game)
{
    struct setup setup = {0};
    struct error ignored;
    setup_add(&setup, game->mode->agent->simulate_ai);
    match_play_out(game, &setup, game->mode->agent->max_ticks, &ignored);
    return game_outcome(game).has_reached_goal;
}

/* Applies the overrides, and sets par (the fewest moves) if that is proved. Returns whether the level has no warnings
 * and can be won; if not, the error says why. To save time, a large level gets no search for par and no AI game. */
static bool complete_and_check(struct level *level, const struct generator_options *options, struct error *error)
{
    library_override(level, options->overrides, error); /* complete_options has checked them, so this cannot fail. */
    struct game *game = game_new(level_copy(level), error);
    if (!game)
        return false;
    struct level_check check =
        level_check_run(game, options->is_large ? CHECK_QUICK : CHECK_THOROUGH, options->watcher);
    bool passes = false;
    if (!check.warnings.count && check.has_report)
        passes = check.report.moves > 0; /* A run was found, and the level does not start out finished. */
    else if (!check.warnings.count)
        passes = options->is_large || ai_can_win(game);
    error_write(error, NULL, NOWHERE, "%s",
                check.warnings.count ? check.warnings.items[0].text : "no way to finish it was found");
    if (check.has_report && solve_is_optimal(&check.report))
        level->par = check.report.moves;
    level_check_free(&check);
    game_free(game);
    return passes;
}

struct level *generator_run(const struct mode *mode, struct generator_options options, struct error *error)
{
    struct rng rng = {rng_mix(options.seed)};
    if (!complete_options(mode, &options, error))
        return NULL;
    /* This cause stands only if no try yields a level; each failed check replaces it. */
    error_write(error, NULL, NOWHERE, "too little room; ask for a larger --size or fewer --checkpoints");
    for (int try_count = 0, check_count = 0; try_count < MAX_TRIES && check_count < MAX_CHECKS; try_count++) {
        struct level *level = level_new("generate");
        level_set_heading(level, "mode", mode->name);
        bool is_made = mode->maker->generate(&options, &rng, try_count, level);
        if (is_made && complete_and_check(level, &options, error)) {
            char *title = text_format("%s %llu", level->title, (unsigned long long)options.seed);
            level_set_heading(level, "title", title);
            free(title);
            return level;
        }
        if (is_made)
            check_count++;
        level_free(level);
    }
    error_write(error, NULL, NOWHERE, "no good %dx%d level was found: %s", options.size.x, options.size.y,
                error_cause(error));
    return NULL;
}
