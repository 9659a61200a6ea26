/* Additive pattern databases (Korf and Felner, 2002), which estimate the moves that a sliding puzzle still needs.
 * The tiles are split into disjoint groups. For every placing of a group's tiles, a table gives the fewest moves of
 * those tiles that bring them to their goal cells. No move is counted in two groups, so the sum over the groups is a
 * lower bound. With one tile to a group, it is the Manhattan distance. Boards can have up to 16 cells. */
#ifndef SLIDE_PATTERN_DATABASE_H
#define SLIDE_PATTERN_DATABASE_H

#include "modes/slide/packed.h"

/* Group sizes, in tiles. Their tables take no time, 0.2 s and 2 s to build, and occupy 0, 3 and 32 MiB. */
enum { PDB_MANHATTAN = 1, PDB_SMALL = 5, PDB_LARGE = 6 };

struct pattern_database {
    int width, height, group_size, group_count;
    uint64_t goal;                     /* as slide_pack gives it */
    int gap_goal;                      /* the cell that is empty in the goal */
    uint8_t *tables[PACKED_MAX_CELLS]; /* one for each group, indexed by its tiles' cells, four bits each */
    uint8_t group_of_tile[PACKED_MAX_CELLS];
    uint8_t shift_of_tile[PACKED_MAX_CELLS]; /* the bit at which the tile's cell starts in its group's index */
    /* If the gap's goal is on a diagonal of a square board, a position mirrored in that diagonal is just as far from
     * the goal, which gives a second estimate. */
    bool has_mirror;
    uint8_t mirror_cell[PACKED_MAX_CELLS], mirror_tile[PACKED_MAX_CELLS];
};

/* Tables are made on first use and kept for the life of the program, so that many boards share them. They
 * depend only on the size and on the gap's goal cell, since other goals just give the tiles other names. */
const struct pattern_database *pdb_get(const struct slide_board *board, int group_size);

/* Like pdb_get, but returns NULL if the tables have not been built yet. */
const struct pattern_database *pdb_if_built(const struct slide_board *board, int group_size);

/* A builder makes the same tables as pdb_get, a slice at a time. It borrows the board, and may be freed unfinished. */
struct pdb_builder *pdb_builder_new(const struct slide_board *board, int group_size);
void pdb_builder_free(struct pdb_builder *builder);

/* Expands up to `state_budget` positions on each core. Returns true once the tables are finished, and must not be
 * called again after that; pdb_if_built then returns them. */
bool pdb_builder_advance(struct pdb_builder *builder, int64_t state_budget);

/* Sets each group's table index, for the position or its mirror image. Returns the sum of the entries. */
int pdb_look_up(const struct pattern_database *pdb, const uint8_t *tiles, bool is_mirrored,
                uint32_t indices[PACKED_MAX_CELLS]);

/* Returns the larger of the estimates for the position and for its mirror image. */
int pdb_estimate(const struct pattern_database *pdb, const uint8_t *tiles);

#endif
