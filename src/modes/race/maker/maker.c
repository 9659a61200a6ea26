#include "modes/race/maker/maker.h"

#include "base/word.h"
#include "modes/race/rules/race.h"

static const struct tile_kind palette[] = {
    {TILE_ROAD, "road", "· ", ROLE_GRID, ROLE_PAPER, false},
    {TILE_WALL, "wall", "██", ROLE_WALL, ROLE_KEEP, false},
    {TILE_START, "start", NULL, ROLE_INK, ROLE_PLAYER, false},
    {TILE_FINISH, "finish", "▀▄", ROLE_TEXT, ROLE_PAPER, false},
    {TILE_CHECKPOINT, "checkpoint", "◆ ", ROLE_PRIZE, ROLE_PAPER, false},
    {TILE_STONE, "stone", "▲ ", ROLE_STONE, ROLE_PAPER, false},
    {TILE_SNOW, "snow", NULL, ROLE_SNOW, ROLE_SNOW_TINT, false},
    {TILE_ICE, "ice", NULL, ROLE_ICE, ROLE_ICE_TINT, false},
    {'>', "one-way finish", "→ ", ROLE_TEXT, ROLE_GOOD_TINT, false},
    {'<', "one-way finish", "← ", ROLE_TEXT, ROLE_GOOD_TINT, false},
    {'^', "one-way finish", "↑ ", ROLE_TEXT, ROLE_GOOD_TINT, false},
    {'v', "one-way finish", "↓ ", ROLE_TEXT, ROLE_GOOD_TINT, false},
    {'1', "gate", NULL, ROLE_GATE, ROLE_PAPER, false},
    {'2', "gate", NULL, ROLE_GATE, ROLE_PAPER, false},
    {'3', "gate", NULL, ROLE_GATE, ROLE_PAPER, false},
    {'4', "gate", NULL, ROLE_GATE, ROLE_PAPER, false},
    {'5', "gate", NULL, ROLE_GATE, ROLE_PAPER, false},
    {'6', "gate", NULL, ROLE_GATE, ROLE_PAPER, false},
    {'7', "gate", NULL, ROLE_GATE, ROLE_PAPER, false},
    {'8', "gate", NULL, ROLE_GATE, ROLE_PAPER, false},
    {'9', "gate", NULL, ROLE_GATE, ROLE_PAPER, false},
    {0},
};

static bool is_rally(const struct recipe *recipe)
{
    return recipe->style ? word_equal(recipe->style, "rally") : recipe->checkpoints > 0;
}

static bool settle(struct recipe *recipe, struct error *error)
{
    enum { USUAL_CHECKPOINTS = 8 };
    const struct vec most = {GRID_MAX_SIDE, GRID_MAX_SIDE};
    bool rally = is_rally(recipe);
    if (recipe->checkpoints == RECIPE_ANY)
        recipe->checkpoints = rally ? USUAL_CHECKPOINTS : 0;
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
