/* Turns a level's map into the grid that the editor draws on, and back. The two differ in two ways. The grid has a tile
 * for each variety of piece (such as each variety of ghost), where the level has one tile and a rule that lists the
 * varieties; see struct piece_varieties. And the grid can have blank edges, which a level would lose. */
#ifndef WORKSHOP_DRAFT_TILES_H
#define WORKSHOP_DRAFT_TILES_H

#include "engine/mode.h"
#include "workshop/maker.h"

/* Makes the grid for a level, or the mode's blank grid if the level has no map. */
bool draft_tiles_read(const struct mode *mode, const struct level *level, struct grid *grid, struct error *error);

/* Stores the grid as the level's map, without changing the rules. */
void draft_tiles_write(const struct mode *mode, const struct grid *grid, struct level *level);

/* Returns a copy of the grid in which every piece is the level's one tile. The caller frees its tiles. */
struct grid draft_tiles_without_varieties(const struct mode *mode, const struct grid *grid);

/* Gives each piece on the grid the variety that the level's rule says. */
void draft_tiles_apply_rule(const struct mode *mode, const struct level *level, struct grid *grid);

/* Changes the level's rule to list the varieties that are on the grid, unless it does so already. A rule has a limited
 * length and repeats, so if there are more pieces than it can list, the later pieces are changed to match it. */
void draft_tiles_update_rule(const struct mode *mode, struct grid *grid, struct level *level);

/* Whether a tile of the palette stands for one variety of the mode's piece. */
bool draft_tiles_is_piece_variety(const struct mode *mode, char tile);

#endif
