#include "modes/slide/rules.h"

#include <string.h>

#include "modes/common/compass.h"

static void *open_board(const struct level *level, int version, struct error *error)
{
    (void)version;
    return slide_board_new(level, error);
}

/* A shuffle is repeated until the tiles are solvable and not solved. All such positions are equally likely. */
static void start(const void *world, const struct setup *setup, void *state)
{
    const struct slide_board *board = world;
    uint8_t *tiles = ((struct slide *)state)->tiles;
    struct rng rng = {setup->seed};
    memcpy(tiles, board->rules.is_shuffled ? board->goal : board->start, SLIDE_MAX_CELLS);
    while (board->rules.is_shuffled && (slide_is_goal(board, tiles) || !slide_is_solvable(board, tiles)))
        tiles_shuffle(tiles, board->cell_count, &rng);
}

static bool step(const void *world, void *state, struct command command, struct error *error)
{
    struct slide *slide = state;
    int heading = compass_heading(command), gap = tiles_find(slide->tiles, GAP);
    if (heading < 0 || heading % COMPASS_RIGHT_ANGLE) /* no direction, or a diagonal */
        return error_set(error, "the gap moves n, e, s or w");
    int cell = slide_neighbour(world, gap, heading);
    if (cell == NO_CELL)
        return error_set(error, "there is no tile to the %s of the gap", compass_name(heading));
    tiles_swap(slide->tiles, gap, cell);
    slide->move_count++;
    return true;
}

static struct vec board_size(const void *world)
{
    const struct slide_board *board = world;
    return vec(board->width, board->height);
}

static size_t state_size(const void *world)
{
    (void)world;
    return sizeof(struct slide);
}

static struct outcome outcome(const void *world, const void *state)
{
    const struct slide *slide = state;
    return (struct outcome){.has_reached_goal = slide_is_goal(world, slide->tiles), .length = (int)slide->move_count};
}

/* The player has seat 0. Nobody is to move on an unsolvable board, so such a game is over before it begins. */
static int to_move(const void *world, const void *state)
{
    bool is_solvable = slide_is_solvable(world, ((const struct slide *)state)->tiles);
    return is_solvable && !outcome(world, state).has_reached_goal ? 0 : NOBODY;
}

const struct rules_ops slide_rules_ops = {
    .version = 1,
    .unit = "moves",
    .max_seats = 1,
    .table = slide_rule_table,
    .open = open_board,
    .close = free,
    .size = board_size,
    .state_size = state_size,
    .start = start,
    .to_move = to_move,
    .step = step,
    .outcome = outcome,
    .write_command = compass_format,
    .read_command = compass_parse,
};
