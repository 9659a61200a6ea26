/* The shapes of the glyphs that are drawing and not lettering, as SVG path data, so that a picture needs no font for
 * them and they join up from cell to cell. */
#ifndef DRAW_GLYPH_SHAPE_H
#define DRAW_GLYPH_SHAPE_H

#include <stdint.h>

#include "base/text.h"
#include "base/vec.h"

/* The size of a cell, in the units of the paths. */
enum { SHAPE_WIDTH = 8, SHAPE_HEIGHT = 16 };

/* How a path is to be painted. */
enum shape_paint { PAINT_SHADE, PAINT_FILL, PAINT_LINE, PAINT_DOTS, PAINT_KINDS };

/* Adds the glyph's shape, for the cell at this column and row, to the path for its kind of paint. Returns false if it
 * has none, and must be set in a font. */
bool glyph_shape_add(struct text paths[PAINT_KINDS], uint32_t glyph, struct vec cell);

/* Which quarters of its cell a block fills, as for glyph_quadrants; 0 for any other glyph. */
unsigned glyph_shape_quarters(uint32_t glyph);

#endif
