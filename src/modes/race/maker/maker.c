#include "modes/race/maker/maker.h"

#include "base/word.h"
#include "modes/race/rules/race.h"

static const struct tile_kind palette[] = {
    {TILE_ROAD, false, "road", "· ", ROLE_GRID, ROLE_PAPER},
    {TILE_WALL, false, "wall", "██", ROLE_WALL, ROLE_KEEP},
    {TILE_START, false, "start", NULL, ROLE_INK, ROLE_PLAYER},
    {TILE_FINISH, false, "finish", "▀▄", ROLE_TEXT, ROLE_PAPER},
    {TILE_CHECKPOINT, false, "checkpoint", "◆ ", ROLE_PRIZE, ROLE_PAPER},
    {TILE_STONE, false, "stone", "▲ ", ROLE_STONE, ROLE_PAPER},
    {TILE_SNOW, false, "snow", NULL, ROLE_SNOW, ROLE_SNOW_TINT},
    {TILE_ICE, false, "ice", NULL, ROLE_ICE, ROLE_ICE_TINT},
    {'>', false, "one-way finish", "→ ", ROLE_TEXT, ROLE_GOOD_TINT},
    {'<', false, "one-way finish", "← ", ROLE_TEXT, ROLE_GOOD_TINT},
    {'^', false, "one-way finish", "↑ ", ROLE_TEXT, ROLE_GOOD_TINT},
    {'v', false, "one-way finish", "↓ ", ROLE_TEXT, ROLE_GOOD_TINT},
    {'1', false, "gate", NULL, ROLE_GATE, ROLE_PAPER},
    {'2', false, "gate", NULL, ROLE_GATE, ROLE_PAPER},
    {'3', false, "gate", NULL, ROLE_GATE, ROLE_PAPER},
    {'4', false, "gate", NULL, ROLE_GATE, ROLE_PAPER},
    {'5', false, "gate", NULL, ROLE_GATE, ROLE_PAPER},
    {'6', false, "gate", NULL, ROLE_GATE, ROLE_PAPER},
    {'7', false, "gate", NULL, ROLE_GATE, ROLE_PAPER},
    {'8', false, "gate", NULL, ROLE_GATE, ROLE_PAPER},
    {'9', false, "gate", NULL, ROLE_GATE, ROLE_PAPER},
    {0},
};

static bool is_rally(const struct recipe *recipe)
{
    return recipe->style ? word_equal(recipe->style, "rally") : recipe->checkpoints > 0;
}

static bool settle(struct recipe *recipe, struct error *error)
{
    enum { USUAL_CHECKPOINTS = 8, MANY_CHECKPOINTS = 10 };
    const struct vec most = {GRID_MAX_SIDE, GRID_MAX_SIDE};
    bool rally = is_rally(recipe);
    if (recipe->checkpoints == RECIPE_ANY)
        recipe->checkpoints = rally ? USUAL_CHECKPOINTS : 0;
    recipe->is_large = recipe->checkpoints > MANY_CHECKPOINTS;
    if (recipe->checkpoints < rally || recipe->checkpoints > TRACK_MAX_CHECKPOINTS)
        return error_set(error, "--checkpoints is %d; it can be from %d to %d", recipe->checkpoints, rally,
                         TRACK_MAX_CHECKPOINTS);
    return rally ? recipe_settle_size(recipe, "a rally", vec(42, 42), vec(4, 4), most, error)
                 : recipe_settle_size(recipe, "a circuit", vec(60, 40), vec(12, 12), most, error);
}

static bool generate(const struct recipe *recipe, struct rng *rng, int tries, struct level *level)
{
    return is_rally(recipe) ? rally_generate(recipe, rng, level) : circuit_generate(recipe, rng, tries, level);
}

static struct vec locate(const void *state, int seat)
{
    return ((const struct race *)state)->racers[seat].car.at;
}

const struct maker_ops race_maker = {
    .palette = palette,
    .blank = {{28, 20}, TILE_WALL, TILE_ROAD, 4},
    .patience = 3000,
    .inspect = inspect_track,
    .styles = (const char *const[]){"circuit", "rally", NULL},
    .settle = settle,
    .generate = generate,
    .locate = locate,
    .illustrate = illustrate_race,
};
