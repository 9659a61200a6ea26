/* Estimates for the sliding puzzle. The tiles are split into groups, and a table gives the fewest moves of a group's
 * own tiles that bring it home. No move is counted in two groups, so the sum is a lower bound. With one tile to a group
 * it is the Manhattan distance. */
#ifndef SLIDE_PATTERNS_H
#define SLIDE_PATTERNS_H

#include "modes/slide/rules.h"

/* Group sizes. The tables take no time, a fifth of a second and two seconds to make, and 0, 3 and 32 MiB to keep. */
enum { PATTERNS_MANHATTAN = 1, PATTERNS_SMALL = 5, PATTERNS_LARGE = 6 };

struct patterns {
    int width, height, group_size, groups;
    tile_board goal;
    uint8_t *tables[TRAY_MAX_CELLS];                      /* by the cells of the group's tiles, four bits each */
    uint8_t group[TRAY_MAX_CELLS], shift[TRAY_MAX_CELLS]; /* of each tile */
    /* A square board mirrored in its diagonal is as far from the goal, which gives a second opinion. */
    bool has_mirror;
    uint8_t mirror_cell[TRAY_MAX_CELLS], mirror_tile[TRAY_MAX_CELLS];
};

/* Tables are made on first use and kept for the life of the program, so that many boards share them. */
const struct patterns *patterns_for(const struct tray *tray, int group_size);

/* The same, but NULL if they have not been made yet. */
const struct patterns *patterns_at_hand(const struct tray *tray, int group_size);

/* Each group's index into its table, for the board or its mirror image. Returns the sum of their moves. */
int patterns_index(const struct patterns *patterns, tile_board board, bool mirrored, uint32_t indices[TRAY_MAX_CELLS]);

int patterns_estimate(const struct patterns *patterns, tile_board board);

/* Nilsson's estimate for the ring goal: Manhattan distance plus three times a score for tiles out of sequence.
 * It can be more than the truth. */
int patterns_sequence(const struct tray *tray, tile_board board);

#endif
