/* Picks glyphs (Unicode code points) for arrows, blocks and lines, and ASCII stand-ins for glyphs. */
#ifndef DRAW_GLYPH_H
#define DRAW_GLYPH_H

#include <stdint.h>

#include "base/vec.h"

/* A braille character is GLYPH_BRAILLE_BLANK plus one bit for each of its eight dots. */
enum { GLYPH_BRAILLE_BLANK = 0x2800 };

enum { GLYPH_RIGHT_HALF = 0 }; /* a placeholder in the second screen cell of a double-width glyph */

static inline bool glyph_is_braille(uint32_t glyph)
{
    return (glyph & ~0xffU) == GLYPH_BRAILLE_BLANK;
}

/* Returns the ASCII stand-in for a glyph that is not ASCII, or '?' if it has none. */
uint32_t glyph_ascii(uint32_t glyph);

/* Returns an arrow along a direction, to the nearest eighth of a turn. */
uint32_t glyph_arrow(struct vec direction);

/* Returns a block with these quarters filled: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
uint32_t glyph_quadrants(unsigned quarters);

/* Returns a box-drawing glyph with these arms: 1 north, 2 east, 4 south, 8 west. */
uint32_t glyph_lines(unsigned arms);

#endif
