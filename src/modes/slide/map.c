#include "modes/slide/map.h"

#include <string.h>

#include "base/word.h"

const struct rule slide_rule_table[] = {
    {"goal", RULE_CHOICE, offsetof(struct slide_rules, goal), "rows",
     .choices = (const char *const[]){"rows", "gap-first", "ring", NULL}},
    {"shuffle", RULE_SWITCH, offsetof(struct slide_rules, shuffle), .default_value = "off"},
    {0},
};

int slide_neighbour(const struct slide_board *board, int cell, int heading)
{
    struct vec at = vec_add(slide_point(board, cell), vec_compass(heading));
    return rect_contains((struct rect){0, 0, board->width, board->height}, at) ? at.y * board->width + at.x : NO_CELL;
}

int slide_distance(const struct slide_board *board, int a, int b)
{
    struct vec gap = vec_sub(slide_point(board, a), slide_point(board, b));
    return abs(gap.x) + abs(gap.y);
}

bool slide_is_solvable(const struct slide_board *board, packed_tiles tiles)
{
    int parity = slide_distance(board, tiles_find(tiles, GAP), tiles_find(board->goal, GAP));
    for (int cell = 0; cell < board->cells; cell++) {
        int holder = tiles_find(tiles, tiles_at(board->goal, cell));
        if (holder != cell)
            parity++;
        tiles = tiles_swap(tiles, cell, holder);
    }
    return parity % 2 == 0;
}

struct reader {
    const struct level *level;
    struct slide_board *board;
    struct vec places[SLIDE_MAX_CELLS];
    int tiles[SLIDE_MAX_CELLS];
};

static bool read_row(struct reader *reader, int y, struct error *error)
{
    static const char separators[] = " \t,";
    const char *row = reader->level->rows.items[y].tiles;
    struct slide_board *board = reader->board;
    int count = 0;
    for (size_t at = strspn(row, separators); row[at]; at += strspn(row + at, separators), count++) {
        size_t length = strcspn(row + at, separators);
        char *word = text_format("%.*s", (int)length, row + at);
        int tile = GAP;
        bool known = strcmp(word, "_") == 0 || word_to_int(word, 0, SLIDE_MAX_CELLS - 1, &tile);
        free(word);
        if (!known)
            return level_error(reader->level, vec((int)at, y), error,
                               "not a tile; use 1 to 15, and _ or 0 for the gap");
        if (count == SLIDE_MAX_SIDE)
            return level_error(reader->level, vec((int)at, y), error, "the row is too long; the limit is 4 tiles");
        reader->places[board->cells] = vec((int)at, y);
        reader->tiles[board->cells++] = tile;
        at += length;
    }
    if (y == 0)
        board->width = count;
    if (count != board->width)
        return level_error(reader->level, vec(0, y), error, "this row has %d tiles; it should have %d like the first",
                           count, board->width);
    return true;
}

static bool read_tiles(struct slide_board *board, const struct level *level, struct error *error)
{
    struct reader reader = {.level = level, .board = board};
    board->height = level->rows.count;
    for (int y = 0; y < int_min(board->height, SLIDE_MAX_SIDE); y++)
        if (!read_row(&reader, y, error))
            return false;
    if (board->width < 2 || board->height < 2 || board->height > SLIDE_MAX_SIDE)
        return level_error(level, vec(0, 0), error, "the board is %dx%d; it can be from 2x2 to 4x4", board->width,
                           board->height);
    unsigned seen = 0;
    for (int cell = 0; cell < board->cells; cell++) {
        int tile = reader.tiles[cell];
        if (tile >= board->cells || seen >> tile & 1)
            return level_error(level, reader.places[cell], error,
                               "%d is %s; the board needs one gap, and each of 1 to %d once", tile,
                               tile >= board->cells ? "too large" : "there twice", board->cells - 1);
        seen |= 1U << tile;
        board->start |= (packed_tiles)tile << 4 * cell;
    }
    return true;
}

static bool set_goal(struct slide_board *board, const struct level *level, struct error *error)
{
    static const int ring[] = {1, 2, 3, 8, GAP, 4, 7, 6, 5};
    if (board->rules.goal == GOAL_RING && (board->width != 3 || board->height != 3))
        return error_at(error, level->source, level_find_rule(level, "goal")->value_place,
                        "the ring goal is for a 3x3 board only");
    for (int cell = 0; cell < board->cells; cell++) {
        int tile = cell;
        if (board->rules.goal == GOAL_RING)
            tile = ring[cell];
        else if (board->rules.goal == GOAL_ROWS)
            tile = (cell + 1) % board->cells;
        board->goal |= (packed_tiles)tile << 4 * cell;
    }
    return true;
}

struct slide_board *slide_board_new(const struct level *level, struct error *error)
{
    struct slide_board board = {0};
    if (!rules_read(slide_rule_table, level, &board.rules, error) || !read_tiles(&board, level, error) ||
        !set_goal(&board, level, error))
        return NULL;
    return mem_copy(&board, sizeof board);
}
