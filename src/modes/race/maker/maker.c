/* The race's editor palette, and the options for generating a *circuit* to lap or a *rally* of checkpoints to take. */
#include "modes/race/maker/maker.h"

#include "base/word.h"
#include "modes/race/rules/rules.h"

static const struct tile_kind palette[] = {
    /* tile, is_unique, name, glyphs, role, background */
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

static bool is_rally(const struct generator_options *options)
{
    return options->style ? word_equal(options->style, "rally")
                          : options->checkpoints > 0 || options->is_for_rally_json;
}

static bool complete_options(struct generator_options *options, struct error *error)
{
    enum { DEFAULT_CHECKPOINTS = 8, MANY_CHECKPOINTS = 10 };
    const struct vec rally_size = {42, 42}, min_rally_size = {4, 4}, circuit_size = {60, 40},
                     min_circuit_size = {12, 12}, max_size = {GRID_MAX_SIDE, GRID_MAX_SIDE};
    bool wants_rally = is_rally(options);
    if (options->checkpoints == CHECKPOINTS_DEFAULT)
        options->checkpoints = wants_rally ? DEFAULT_CHECKPOINTS : 0;
    options->is_large = options->checkpoints > MANY_CHECKPOINTS;
    int min_checkpoints = wants_rally ? 1 : 0;
    if (options->checkpoints < min_checkpoints || options->checkpoints > TRACK_MAX_CHECKPOINTS)
        return error_set(error, "--checkpoints is %d; it can be from %d to %d", options->checkpoints, min_checkpoints,
                         TRACK_MAX_CHECKPOINTS);
    if (wants_rally)
        return generator_options_complete_size(options, "a rally", rally_size, min_rally_size, max_size, error);
    return generator_options_complete_size(options, "a circuit", circuit_size, min_circuit_size, max_size, error);
}

static bool generate(const struct generator_options *options, struct rng *rng, int tries, struct level *level)
{
    return is_rally(options) ? rally_generate(options, rng, level) : circuit_generate(options, rng, tries, level);
}

static struct vec car_position(const void *state, int seat)
{
    return ((const struct race *)state)->racers[seat].car.at;
}

static bool find_crash(const void *before, const void *after, struct vec *cell)
{
    const struct race *race = after;
    *cell = race->last.move.end;
    return race->racers[0].crash_count > ((const struct race *)before)->racers[0].crash_count;
}

const struct maker_ops race_maker = {
    .palette = palette,
    .new_map = {.size = {28, 20}, .tile = TILE_WALL, .pen = TILE_ROAD, .brush = 4},
    .max_check_kilonodes = 3000,
    .find_warnings = inspect_track,
    .styles = (const char *const[]){"circuit", "rally", NULL},
    .complete_options = complete_options,
    .generate = generate,
    .mishaps = "crashes",
    .find_mishap = find_crash,
    .locate = car_position,
    .draw_svg = illustrate_race,
};
