#include "modes/slide/estimator.h"

struct estimator estimator_for(const struct slide_board *board)
{
    struct estimator estimator = {.board = board};
    for (int cell = 0; cell < board->cell_count; cell++)
        estimator.goal_points[board->goal[cell]] = slide_point(board, cell);
    estimator.goal_points[GAP] = vec(-1, -1);
    return estimator;
}

int estimate_manhattan(const struct estimator *estimator, const uint8_t *tiles)
{
    int moves = 0;
    for (int y = 0; y < estimator->board->height; y++)
        for (int x = 0; x < estimator->board->width; x++, tiles++)
            if (*tiles != GAP)
                moves += abs(estimator->goal_points[*tiles].x - x) + abs(estimator->goal_points[*tiles].y - y);
    return moves;
}

/* The tiles that can stay in a row or column are its longest increasing subsequence, which is found by patience
 * sorting: each tile goes on the first pile whose top is higher, or else starts a new pile. There are then as many
 * piles as tiles that can stay. A tile's `rank` is its goal position along the line, and `*pile_tops` has a bit for the
 * rank on top of each pile. Returns the conflicts added: 1 if the tile went on an existing pile, or else 0. */
static inline int add_to_piles(unsigned *pile_tops, int rank)
{
    unsigned higher_tops = *pile_tops >> rank << rank, lowest_higher_top = higher_tops & -higher_tops;
    *pile_tops = (*pile_tops ^ lowest_higher_top) | 1U << rank;
    return higher_tops != 0;
}

/* Counts the conflicts in the row or column of `length` cells that starts at `first` and runs along `step`. */
static inline int line_conflicts(const struct estimator *estimator, const uint8_t *tiles, struct vec first,
                                 struct vec step, int length)
{
    int conflicts = 0;
    unsigned pile_tops = 0;
    for (int i = 0; i < length; i++) {
        struct vec point = vec_add(first, vec_scale(step, i));
        struct vec home = estimator->goal_points[tiles[slide_cell(estimator->board, point)]];
        bool has_goal_in_line = step.x ? home.y == point.y : home.x == point.x;
        if (has_goal_in_line)
            conflicts += add_to_piles(&pile_tops, vec_dot(home, step));
    }
    return conflicts;
}

int estimate_row_conflicts(const struct estimator *estimator, const uint8_t *tiles, int y)
{
    return line_conflicts(estimator, tiles, vec(0, y), vec(1, 0), estimator->board->width);
}

int estimate_column_conflicts(const struct estimator *estimator, const uint8_t *tiles, int x)
{
    return line_conflicts(estimator, tiles, vec(x, 0), vec(0, 1), estimator->board->height);
}

int estimate_with_conflicts(const struct estimator *estimator, const uint8_t *tiles)
{
    int conflicts = 0;
    for (int y = 0; y < estimator->board->height; y++)
        conflicts += estimate_row_conflicts(estimator, tiles, y);
    for (int x = 0; x < estimator->board->width; x++)
        conflicts += estimate_column_conflicts(estimator, tiles, x);
    return estimate_manhattan(estimator, tiles) + MOVES_PER_CONFLICT * conflicts;
}

/* A tile in the centre scores 1, and a tile on the rim scores 2 unless its successor is the next tile clockwise. */
int estimate_sequence(const struct estimator *estimator, const uint8_t *tiles)
{
    enum { CENTRE_CELL = 4, RIM_CELLS = 8 };
    static const int rim_cells_clockwise[RIM_CELLS] = {0, 1, 2, 5, 8, 7, 6, 3};
    int score = tiles[CENTRE_CELL] != GAP;
    for (int i = 0; i < RIM_CELLS; i++) {
        int tile = tiles[rim_cells_clockwise[i]], successor = tile % RIM_CELLS + 1;
        if (tile != GAP && tiles[rim_cells_clockwise[(i + 1) % RIM_CELLS]] != successor)
            score += 2;
    }
    return estimate_manhattan(estimator, tiles) + 3 * score;
}
