/* A position of a small sliding puzzle as one number, which can be the key of a search. Each cell's tile takes a
 * nibble, in reading order from the low end. */
#ifndef SLIDE_PACKED_H
#define SLIDE_PACKED_H

#include "modes/slide/map.h"

enum { PACKED_MAX_CELLS = 16, NIBBLE_BITS = 4, NIBBLE_MASK = 15 };

static inline bool slide_is_packable(const struct slide_board *board)
{
    return board->cell_count <= PACKED_MAX_CELLS;
}

static inline uint64_t slide_pack(const struct slide_board *board, const uint8_t *tiles)
{
    uint64_t key = 0;
    for (int cell = 0; cell < board->cell_count; cell++)
        key |= (uint64_t)tiles[cell] << NIBBLE_BITS * cell;
    return key;
}

static inline void slide_unpack(uint64_t key, uint8_t *tiles)
{
    for (int cell = 0; cell < PACKED_MAX_CELLS; cell++)
        tiles[cell] = key >> NIBBLE_BITS * cell & NIBBLE_MASK;
}

#endif
