#include "modes/chase/maker.h"

#include "engine/game.h"
#include "modes/chase/generator.h"
#include "modes/chase/illustrate.h"
#include "modes/chase/state.h"

/* Each entry is: the tile, whether a level has only one, its name, its glyphs, its colour and its background.
 * The game calls the four kinds of ghost Dog, Seer, Hawk and Moth. Their tiles are those initials, and their colours
 * match sprites.c. */
static const struct tile_kind palette[] = {
    {MAZE_DOT, false, "dot", "· ", ROLE_TEXT, ROLE_PAPER},
    {MAZE_WALL, false, "wall", "██", ROLE_MAZE, ROLE_KEEP},
    {MAZE_PLAYER, true, "player", NULL, ROLE_INK, ROLE_PRIZE},
    {'D', false, "pure ghost", NULL, ROLE_INK, ROLE_PLAYER_RED},
    {'S', false, "predictive ghost", NULL, ROLE_INK, ROLE_PLAYER_PINK},
    {'H', false, "intercept ghost", NULL, ROLE_INK, ROLE_PLAYER_BLUE},
    {'M', false, "random ghost", NULL, ROLE_INK, ROLE_PLAYER_GREEN},
    {MAZE_PELLET, false, "pellet", "● ", ROLE_PRIZE, ROLE_PAPER},
    {' ', false, "floor", NULL, ROLE_TEXT, ROLE_PAPER},
    {MAZE_DOOR, false, "ghost door", "══", ROLE_GATE, ROLE_PAPER},
    {0},
};

static bool complete_options(struct generator_options *options, struct error *error)
{
    struct vec default_size = vec(27, 19);
    return generator_options_complete_size(options, "a maze", default_size, vec(MAZE_MIN_WIDTH, MAZE_MIN_HEIGHT),
                                           vec(GRID_MAX_SIDE, GRID_MAX_SIDE), error);
}

/* Returns whether the player was caught between two states, and sets the cell where. */
static bool find_catch(const void *before, const void *after, struct vec *cell)
{
    const struct chase *chase = after;
    *cell = chase->player.at;
    return chase->catch_count > ((const struct chase *)before)->catch_count;
}

static void find_warnings(const struct game *game, warning_list *warnings)
{
    const struct maze *maze = game->world;
    for (int i = 0; i < maze->ghost_count; i++)
        if (paths_distance(maze->through_doors, maze->ghost_starts[i], maze->player_start) == PATHS_FAR)
            warn_at(warnings, game->level, maze->ghost_starts[i],
                    "this ghost is walled in and can never get out; give it a door ('-'), or remove it");
}

const struct maker_ops chase_maker = {.palette = palette,
                                      .pieces = {.tile = MAZE_GHOST, .rule = "ghosts", .letters = "DSHM"},
                                      .visible_floor = MAZE_VISIBLE_FLOOR,
                                      .new_map = {.size = {25, 17}, .tile = MAZE_WALL, .pen = MAZE_DOT, .brush = 1},
                                      .max_check_kilonodes = 3000,
                                      .find_warnings = find_warnings,
                                      .complete_options = complete_options,
                                      .generate = maze_generate,
                                      .mishaps = "catches",
                                      .find_mishap = find_catch,
                                      .draw_svg = illustrate_chase};
