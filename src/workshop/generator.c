#include "workshop/generator.h"

#include "base/word.h"
#include "game/library.h"
#include "game/setup.h"
#include "workshop/review.h"

enum { MAX_TRIES = 2000, MAX_REVIEWS = 200 };

static bool settle(const struct mode *mode, struct recipe *recipe, struct error *error)
{
    const struct maker_ops *maker = mode->maker;
    if (!maker || !maker->generate)
        return error_set(error, "there is no generator for %s levels; change a built-in one with --set", mode->name);
    if (!maker->styles && (recipe->style || recipe->checkpoints != RECIPE_ANY))
        return error_set(error, "--style and --checkpoints do not go with %s levels", mode->name);
    if (recipe->style && word_find(recipe->style, maker->styles) < 0)
        return word_unknown(error, NULL, NOWHERE, "style", recipe->style, maker->styles);
    return library_check_overrides(mode, recipe->overrides, error) && maker->settle(recipe, error);
}

static bool ai_can_win(struct game *game)
{
    const struct agent_ops *ops = game->mode->agent;
    struct setup setup = {0};
    struct error ignored;
    void *agent = ops->open(game->world, setup.seed);
    setup_add(&setup, ops->lone);
    game_begin_with(game, setup, agent);
    while (!game_is_over(game) && game->turn < ops->patience && game_play_agent(game, agent, &ignored))
        continue;
    ops->close(agent);
    return game_outcome(game).finished;
}

/* Only where it is quick is par looked for, or in a mode with no solver the AI made to play the level through. */
static bool passes_review(struct level *level, const struct recipe *recipe, struct error *error)
{
    library_override(level, recipe->overrides, error);
    struct game *game = game_new(level_copy(level), error);
    if (!game)
        return false;
    struct review review = review_level(game, recipe->is_large ? REVIEW_QUICK : REVIEW_THOROUGH, NULL);
    bool passes =
        !review.warnings.count && (review.searched ? review.report.moves > 0 : recipe->is_large || ai_can_win(game));
    error_write(error, NULL, NOWHERE, "%s",
                review.warnings.count ? review.warnings.items[0].text : "no way to finish it was found");
    if (review.searched && solve_is_optimal(&review.report))
        level->par = review.report.moves;
    review_free(&review);
    game_free(game);
    return passes;
}

struct level *generator_run(const struct mode *mode, struct recipe recipe, struct error *error)
{
    struct rng rng = {rng_mix(recipe.seed)};
    if (!settle(mode, &recipe, error))
        return NULL;
    error_write(error, NULL, NOWHERE, "too little room; ask for a larger --size or fewer --checkpoints");
    for (int tries = 0, reviews = 0; tries < MAX_TRIES && reviews < MAX_REVIEWS; tries++) {
        struct level *level = level_new("generate");
        level_put_heading(level, "mode", mode->name);
        bool made = mode->maker->generate(&recipe, &rng, tries, level);
        if (made && passes_review(level, &recipe, error)) {
            char *title = text_format("%s %llu", level->title, (unsigned long long)recipe.seed);
            level_put_heading(level, "title", title);
            free(title);
            return level;
        }
        reviews += made;
        level_free(level);
    }
    error_write(error, NULL, NOWHERE, "no good %dx%d level was found: %s", recipe.size.x, recipe.size.y,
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
    struct level *level =
        generator_run(mode_usual(), (struct recipe){.seed = (uint64_t)seed, .checkpoints = RECIPE_ANY}, error);
    if (level)
        level_put_heading(level, "title", title);
    return level;
}
