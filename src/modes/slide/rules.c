#include "modes/slide/rules.h"

#include "base/rng.h"
#include "modes/common/compass.h"

static void *open_board(const struct level *level, int version, struct error *error)
{
    (void)version;
    return slide_board_new(level, error);
}

/* Repeats a Fisher-Yates shuffle until the tiles are solvable and not solved. All such positions are equally likely. */
static packed_tiles shuffle(const struct slide_board *board, struct rng rng)
{
    packed_tiles tiles = board->goal;
    while (tiles == board->goal || !slide_is_solvable(board, tiles))
        for (int cell = board->cells - 1; cell > 0; cell--)
            tiles = tiles_swap(tiles, cell, rng_below(&rng, cell + 1));
    return tiles;
}

static void start(const void *world, const struct setup *setup, void *state)
{
    const struct slide_board *board = world;
    ((struct slide *)state)->board = board->rules.shuffle ? shuffle(board, (struct rng){setup->seed}) : board->start;
}

static bool step(const void *world, void *state, struct command command, struct error *error)
{
    struct slide *slide = state;
    int heading = compass_point(command), gap = tiles_find(slide->board, GAP);
    if (heading < 0 || heading % 2)
        return error_set(error, "the gap moves n, e, s or w");
    int cell = slide_neighbour(world, gap, heading);
    if (cell == NO_CELL)
        return error_set(error, "there is no tile to the %s of the gap", compass_name(heading));
    slide->board = tiles_swap(slide->board, gap, cell);
    slide->moves++;
    return true;
}

static struct vec size(const void *world)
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
    return (struct outcome){.finished = slide->board == ((const struct slide_board *)world)->goal,
                            .count = (int)slide->moves};
}

/* A board of the wrong parity is lost before it begins. */
static int to_move(const void *world, const void *state)
{
    bool solvable = slide_is_solvable(world, ((const struct slide *)state)->board);
    return solvable && !outcome(world, state).finished ? 0 : NOBODY;
}

const struct rules_ops slide_rules = {
    .version = 1,
    .unit = "moves",
    .max_seats = 1,
    .table = slide_rule_table,
    .open = open_board,
    .close = free,
    .size = size,
    .state_size = state_size,
    .start = start,
    .to_move = to_move,
    .step = step,
    .outcome = outcome,
    .write_command = compass_write,
    .read_command = compass_read,
};
