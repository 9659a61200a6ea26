#include "modes/slide/rules.h"

#include <string.h>

#include "base/rng.h"
#include "base/word.h"
#include "modes/common/compass.h"

static const struct rule rule_table[] = {
    {"goal", RULE_CHOICE, offsetof(struct slide_rules, goal), "rows",
     .choices = (const char *const[]){"rows", "gap-first", "ring", NULL}},
    {"shuffle", RULE_SWITCH, offsetof(struct slide_rules, shuffle), .default_value = "off"},
    {0},
};

int tray_neighbour(const struct tray *tray, int cell, int heading)
{
    struct vec at = vec_add(tray_point(tray, cell), vec_compass(heading));
    return rect_contains((struct rect){0, 0, tray->width, tray->height}, at) ? at.y * tray->width + at.x : NO_CELL;
}

int tray_distance(const struct tray *tray, int a, int b)
{
    struct vec gap = vec_sub(tray_point(tray, a), tray_point(tray, b));
    return abs(gap.x) + abs(gap.y);
}

bool tray_is_solvable(const struct tray *tray, tile_board board)
{
    int parity = tray_distance(tray, tiles_find(board, GAP), tiles_find(tray->goal, GAP));
    for (int cell = 0; cell < tray->cells; cell++) {
        int holder = tiles_find(board, tiles_at(tray->goal, cell));
        parity += holder != cell;
        board = tiles_swap(board, cell, holder);
    }
    return parity % 2 == 0;
}

struct reader {
    const struct level *level;
    struct tray *tray;
    struct vec places[TRAY_MAX_CELLS];
    int tiles[TRAY_MAX_CELLS];
};

static bool read_row(struct reader *reader, int y, struct error *error)
{
    static const char separators[] = " \t,";
    const char *row = reader->level->rows.items[y].tiles;
    struct tray *tray = reader->tray;
    int count = 0;
    for (size_t at = strspn(row, separators); row[at]; at += strspn(row + at, separators), count++) {
        size_t length = strcspn(row + at, separators);
        char *word = text_format("%.*s", (int)length, row + at);
        int tile = GAP;
        bool known = strcmp(word, "_") == 0 || word_to_int(word, 0, TRAY_MAX_CELLS - 1, &tile);
        free(word);
        if (!known || count == TRAY_MAX_SIDE)
            return level_error(reader->level, vec((int)at, y), error, "%s",
                               known ? "the row is too long; the limit is 4 tiles"
                                     : "not a tile; use 1 to 15, and _ or 0 for the gap");
        reader->places[tray->cells] = vec((int)at, y);
        reader->tiles[tray->cells++] = tile;
        at += length;
    }
    if (y == 0)
        tray->width = count;
    return count == tray->width ||
           level_error(reader->level, vec(0, y), error, "this row has %d tiles; it should have %d like the first",
                       count, tray->width);
}

static bool read_board(struct tray *tray, const struct level *level, struct error *error)
{
    struct reader reader = {.level = level, .tray = tray};
    tray->height = level->rows.count;
    for (int y = 0; y < int_min(tray->height, TRAY_MAX_SIDE); y++)
        if (!read_row(&reader, y, error))
            return false;
    if (tray->width < 2 || tray->height < 2 || tray->height > TRAY_MAX_SIDE)
        return level_error(level, vec(0, 0), error, "the board is %dx%d; it can be from 2x2 to 4x4", tray->width,
                           tray->height);
    unsigned seen = 0;
    for (int cell = 0; cell < tray->cells; cell++) {
        int tile = reader.tiles[cell];
        if (tile >= tray->cells || seen >> tile & 1)
            return level_error(level, reader.places[cell], error,
                               "%d is %s; the board needs one gap, and each of 1 to %d once", tile,
                               tile >= tray->cells ? "too large" : "there twice", tray->cells - 1);
        seen |= 1U << tile;
        tray->start |= (tile_board)tile << 4 * cell;
    }
    return true;
}

static bool set_goal(struct tray *tray, const struct level *level, struct error *error)
{
    static const int ring[] = {1, 2, 3, 8, GAP, 4, 7, 6, 5};
    if (tray->rules.goal == GOAL_RING && (tray->width != 3 || tray->height != 3))
        return error_at(error, level->source, level_find_rule(level, "goal")->value_place,
                        "the ring goal is for a 3x3 board only");
    for (int cell = 0; cell < tray->cells; cell++) {
        int tile = tray->rules.goal == GOAL_RING ? ring[cell] : (cell + (tray->rules.goal == GOAL_ROWS)) % tray->cells;
        tray->goal |= (tile_board)tile << 4 * cell;
    }
    return true;
}

static void *open_tray(const struct level *level, int version, struct error *error)
{
    (void)version;
    struct tray tray = {0};
    bool good = rules_read(rule_table, level, &tray.rules, error) && read_board(&tray, level, error) &&
                set_goal(&tray, level, error);
    return good ? mem_copy(&tray, sizeof tray) : NULL;
}

/* Every board that can be solved, but for the goal itself, is as likely. */
static tile_board shuffle(const struct tray *tray, struct rng rng)
{
    tile_board board = tray->goal;
    while (board == tray->goal || !tray_is_solvable(tray, board))
        for (int cell = tray->cells - 1; cell > 0; cell--)
            board = tiles_swap(board, cell, rng_below(&rng, cell + 1));
    return board;
}

static void start(const void *world, const struct setup *setup, void *state)
{
    const struct tray *tray = world;
    ((struct slide *)state)->board = tray->rules.shuffle ? shuffle(tray, (struct rng){setup->seed}) : tray->start;
}

static bool step(const void *world, void *state, struct command command, struct error *error)
{
    struct slide *slide = state;
    int heading = compass_point(command), gap = tiles_find(slide->board, GAP);
    if (heading < 0 || heading % 2)
        return error_set(error, "the gap moves n, e, s or w");
    int cell = tray_neighbour(world, gap, heading);
    if (cell == NO_CELL)
        return error_set(error, "there is no tile to the %s of the gap", compass_name(heading));
    slide->board = tiles_swap(slide->board, gap, cell);
    slide->moves++;
    return true;
}

static struct vec size(const void *world)
{
    const struct tray *tray = world;
    return vec(tray->width, tray->height);
}

static size_t state_size(const void *world)
{
    (void)world;
    return sizeof(struct slide);
}

static struct outcome outcome(const void *world, const void *state)
{
    const struct slide *slide = state;
    return (struct outcome){.finished = slide->board == ((const struct tray *)world)->goal, .count = (int)slide->moves};
}

/* A board of the wrong parity is lost before it begins. */
static int to_move(const void *world, const void *state)
{
    return outcome(world, state).finished || !tray_is_solvable(world, ((const struct slide *)state)->board) ? NOBODY
                                                                                                            : 0;
}

const struct rules_ops slide_rules = {
    .version = 1,
    .unit = "moves",
    .max_seats = 1,
    .table = rule_table,
    .open = open_tray,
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
