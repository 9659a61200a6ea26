#include "modes/slide/map.h"

#include <string.h>

#include "base/word.h"

static const char *const goal_names[] = {"rows", "gap-first", "ring", NULL};

const struct rule slide_rule_table[] = {
    {"goal", RULE_CHOICE, offsetof(struct slide_rules, goal), "rows", .choices = goal_names,
     .accepts_other_text = true},
    {"shuffle", RULE_SWITCH, offsetof(struct slide_rules, is_shuffled), .default_value = "off"},
    {0},
};

/* This is the Fisher-Yates shuffle, which makes every order equally likely. */
void tiles_shuffle(uint8_t *tiles, int cell_count, struct rng *rng)
{
    for (int cell = cell_count - 1; cell > 0; cell--)
        tiles_swap(tiles, cell, rng_below(rng, cell + 1));
}

int slide_neighbour(const struct slide_board *board, int cell, int heading)
{
    struct vec point = vec_add(slide_point(board, cell), vec_compass(heading));
    return rect_contains((struct rect){0, 0, board->width, board->height}, point) ? slide_cell(board, point) : NO_CELL;
}

int slide_distance(const struct slide_board *board, int a, int b)
{
    struct vec offset = vec_sub(slide_point(board, a), slide_point(board, b));
    return abs(offset.x) + abs(offset.y);
}

bool slide_is_goal(const struct slide_board *board, const uint8_t *tiles)
{
    return memcmp(tiles, board->goal, (size_t)board->cell_count) == 0;
}

/* This is the parity test. It adds the number of swaps that would sort the tiles to the gap's distance from its goal
 * cell. A move changes each term by one, so the sum stays odd or stays even. The sum is 0 at the goal, so a position
 * with an odd sum is unsolvable. Every position with an even sum is solvable. */
bool slide_is_solvable(const struct slide_board *board, const uint8_t *tiles)
{
    uint8_t sorted[SLIDE_MAX_CELLS] = {0};
    int swaps = 0;
    memcpy(sorted, tiles, (size_t)board->cell_count);
    for (int cell = 0; cell < board->cell_count; cell++)
        if (sorted[cell] != board->goal[cell]) {
            tiles_swap(sorted, cell, tiles_find(sorted, board->goal[cell]));
            swaps++;
        }
    return (swaps + slide_distance(board, tiles_find(tiles, GAP), tiles_find(board->goal, GAP))) % 2 == 0;
}

/* The tiles of the map or of the goal, as far as they have been read, and where each was written. */
struct tile_list {
    const char *file;
    int count;
    uint8_t tiles[SLIDE_MAX_CELLS];
    struct place places[SLIDE_MAX_CELLS];
};

/* Appends the tiles in one line of text, which begins at `start` in the file. If the line has more than `max_tiles`,
 * the error is `too_many_message`. */
static bool read_tiles(struct tile_list *list, const char *line, struct place start, int max_tiles,
                       const char *too_many_message, struct error *error)
{
    static const char separators[] = " \t,";
    int tiles_in_line = 0;
    for (size_t offset = strspn(line, separators); line[offset]; offset += strspn(line + offset, separators)) {
        /* Text that is not from a file has a line number of 0. */
        struct place place = start.line ? (struct place){start.line, start.column + (int)offset} : NOWHERE;
        size_t length = strcspn(line + offset, separators);
        char *word = text_format("%.*s", (int)length, line + offset);
        int tile = GAP;
        bool is_tile = strcmp(word, "_") == 0 || word_to_int(word, 0, SLIDE_MAX_CELLS - 1, &tile);
        free(word);
        if (!is_tile)
            return error_at(error, list->file, place, "not a tile; use 1 to %d, and _ or 0 for the gap",
                            SLIDE_MAX_CELLS - 1);
        if (tiles_in_line++ == max_tiles)
            return error_at(error, list->file, place, "%s; the limit is %d tiles", too_many_message, max_tiles);
        list->places[list->count] = place;
        list->tiles[list->count++] = (uint8_t)tile;
        offset += length;
    }
    return true;
}

/* Copies the list to `position` if it has each tile once. `list_name` names the list in an error. */
static bool copy_checked_position(const struct tile_list *list, const char *list_name, uint8_t *position,
                                  struct error *error)
{
    bool seen[SLIDE_MAX_CELLS] = {0};
    for (int cell = 0; cell < list->count; cell++) {
        int tile = list->tiles[cell];
        if (tile == GAP && seen[tile])
            return error_at(error, list->file, list->places[cell], "a second gap; the %s needs exactly one", list_name);
        if (tile >= list->count || seen[tile])
            return error_at(error, list->file, list->places[cell],
                            "%d is %s; the %s needs one gap, and each of 1 to %d once", tile,
                            tile >= list->count ? "too large" : "there twice", list_name, list->count - 1);
        seen[tile] = true;
        position[cell] = (uint8_t)tile;
    }
    return true;
}

static bool read_size_and_start(struct slide_board *board, const struct level *level, struct error *error)
{
    struct tile_list list = {.file = level->source};
    board->height = level->rows.count;
    for (int y = 0; y < int_min(board->height, SLIDE_MAX_SIDE); y++) {
        if (!read_tiles(&list, level->rows.items[y].tiles, level_place(level, vec(0, y)), SLIDE_MAX_SIDE,
                        "the row is too long", error))
            return false;
        if (y == 0)
            board->width = list.count;
        int row_length = list.count - y * board->width;
        if (row_length != board->width)
            return level_error(level, vec(0, y), error, "this row has %d tiles; it should have %d like the first",
                               row_length, board->width);
    }
    if (board->width < 2 || board->height < 2 || board->height > SLIDE_MAX_SIDE)
        return level_error(level, vec(0, 0), error, "the board is %dx%d; it can be from 2x2 to %dx%d", board->width,
                           board->height, SLIDE_MAX_SIDE, SLIDE_MAX_SIDE);
    board->cell_count = list.count;
    return copy_checked_position(&list, "board", board->start, error);
}

static bool read_listed_goal(struct slide_board *board, const struct level *level, struct error *error)
{
    const struct level_setting *goal = level_find_rule(level, "goal");
    struct tile_list list = {.file = level_setting_source(level, goal)};
    if (!strpbrk(goal->value, "0123456789"))
        return error_at(error, list.file, goal->value_place,
                        "goal is '%.60s'; it should be rows, gap-first, ring, or the tiles in reading order, such as "
                        "3 2 1 _",
                        goal->value);
    if (!read_tiles(&list, goal->value, goal->value_place, board->cell_count, "the goal is larger than the board",
                    error))
        return false;
    if (list.count < board->cell_count)
        return error_at(error, list.file, goal->value_place,
                        "the goal lists %d tile%s; it should list %d like the board, with _ for the gap", list.count,
                        text_plural(list.count), board->cell_count);
    return copy_checked_position(&list, "goal", board->goal, error);
}

static bool read_goal(struct slide_board *board, const struct level *level, struct error *error)
{
    static const uint8_t ring[] = {1, 2, 3, 8, GAP, 4, 7, 6, 5};
    if (board->rules.goal == GOAL_LISTED)
        return read_listed_goal(board, level, error);
    if (board->rules.goal == GOAL_RING && (board->width != 3 || board->height != 3))
        return level_rule_error(level, "goal", error, "the ring goal is for a 3x3 board only");
    for (int cell = 0; cell < board->cell_count; cell++) {
        int tile = cell; /* for GOAL_GAP_FIRST */
        if (board->rules.goal == GOAL_RING)
            tile = ring[cell];
        else if (board->rules.goal == GOAL_ROWS)
            tile = (cell + 1) % board->cell_count; /* The last cell gets 0, the gap. */
        board->goal[cell] = (uint8_t)tile;
    }
    return true;
}

struct slide_board *slide_board_new(const struct level *level, struct error *error)
{
    struct slide_board board = {0};
    if (!rules_read(slide_rule_table, level, &board.rules, error) || !read_size_and_start(&board, level, error) ||
        !read_goal(&board, level, error))
        return NULL;
    return mem_duplicate(&board, sizeof board);
}
