#include "modes/slide/estimates.h"

#include "engine/game.h"
#include "modes/slide/packed.h"

static bool has_pattern_database(const struct game *game)
{
    const struct slide_board *board = game->world;
    return board->cell_count > SMALL_BOARD_CELLS && board->cell_count <= PACKED_MAX_CELLS;
}

static bool has_ring_goal(const struct game *game)
{
    return ((const struct slide_board *)game->world)->rules.goal == GOAL_RING;
}

const struct estimate_info slide_estimates[] = {
    {"manhattan", "The rows and columns between each tile and its place, added up.", .is_admissible = true,
     .algorithm = SOLVE_ASTAR, .heuristic = "manhattan"},
    {"patterns", "The exact moves for each group of tiles, from a pattern database, added up.", .is_admissible = true,
     .algorithm = SOLVE_ASTAR, .heuristic = "auto", .needs_tables = true, .suits = has_pattern_database},
    {"sequence", "Nilsson's: manhattan, plus three times a score for the tiles out of sequence.",
     .algorithm = SOLVE_ASTAR, .heuristic = "sequence", .suits = has_ring_goal},
    {0},
};
