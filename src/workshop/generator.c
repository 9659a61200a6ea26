#include "workshop/generator.h"

#include "base/word.h"
#include "engine/match.h"
#include "profile/library.h"
#include "workshop/level_check.h"

enum { MAX_TRIES = 2000, MAX_REVIEWS = 200 };

static bool settle(const struct mode *mode, struct generator_options *options, struct error *error)
{
    const struct maker_ops *maker = mode->maker;
    if (!maker || !maker->generate)
        return error_set(error, "there is no generator for %s levels; change a built-in one with --set", mode->name);
    if (!maker->styles && (options->style || options->checkpoints != CHECKPOINTS_DEFAULT))
        return error_set(error, "--style and --checkpoints do not go with %s levels", mode->name);
    if (options->style && word_find(options->style, maker->styles) < 0)
        return word_unknown(error, NULL, NOWHERE, "style", options->style, maker->styles);
    return library_check_overrides(mode, options->overrides, error) && maker->complete_options(options, error);
}

static bool ai_can_win(struct game *game)
{
    struct setup setup = {0};
    struct error ignored;
    setup_add(&setup, game->mode->agent->simulate_ai);
    match_play_out(game, &setup, game->mode->agent->max_ticks, &ignored);
    return game_outcome(game).finished;
}

/* Only where it is quick is par looked for, or in a mode with no solver the AI made to play the level through. */
static bool passes_review(struct level *level, const struct generator_options *options, struct error *error)
{
    library_override(level, options->overrides, error);
    struct game *game = game_new(level_copy(level), error);
    if (!game)
        return false;
    struct level_check review = level_check_run(game, options->is_large ? CHECK_QUICK : CHECK_THOROUGH, NULL);
    bool passes =
        !review.warnings.count && (review.searched ? review.report.moves > 0 : options->is_large || ai_can_win(game));
    error_write(error, NULL, NOWHERE, "%s",
                review.warnings.count ? review.warnings.items[0].text : "no way to finish it was found");
    if (review.searched && solve_is_optimal(&review.report))
        level->par = review.report.moves;
    level_check_free(&review);
    game_free(game);
    return passes;
}

struct level *generator_run(const struct mode *mode, struct generator_options options, struct error *error)
{
    struct rng rng = {rng_mix(options.seed)};
    if (!settle(mode, &options, error))
        return NULL;
    error_write(error, NULL, NOWHERE, "too little room; ask for a larger --size or fewer --checkpoints");
    for (int tries = 0, reviews = 0; tries < MAX_TRIES && reviews < MAX_REVIEWS; tries++) {
        struct level *level = level_new("generate");
        level_put_heading(level, "mode", mode->name);
        bool made = mode->maker->generate(&options, &rng, tries, level);
        if (made && passes_review(level, &options, error)) {
            char *title = text_format("%s %llu", level->title, (unsigned long long)options.seed);
            level_put_heading(level, "title", title);
            free(title);
            return level;
        }
        reviews += made;
        level_free(level);
    }
    error_write(error, NULL, NOWHERE, "no good %dx%d level was found: %s", options.size.x, options.size.y,
                error_cause(error));
    return NULL;
}

struct level *generator_daily(time_t now, struct error *error)
{
    struct tm date;
    char title[40];
    gmtime_r(&now, &date);
    strftime(title, sizeof title, "Daily race %Y-%m-%d", &date);
    int seed = (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
    struct level *level = generator_run(
        mode_default(), (struct generator_options){.seed = (uint64_t)seed, .checkpoints = CHECKPOINTS_DEFAULT}, error);
    if (level)
        level_put_heading(level, "title", title);
    return level;
}
