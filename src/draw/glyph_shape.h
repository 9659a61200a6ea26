/* SVG path data for the glyphs that are graphics rather than letters, so that a picture needs no font for them and they
 * join up from cell to cell. */
#ifndef DRAW_GLYPH_SHAPE_H
#define DRAW_GLYPH_SHAPE_H

#include <stdint.h>

#include "base/text.h"
#include "base/vec.h"

/* The size of a cell in SVG units. The paths in glyph_shape.c are written for this size. */
enum { SHAPE_CELL_WIDTH = 8, SHAPE_CELL_HEIGHT = 16 };

/* How a path is to be painted. */
enum shape_paint { PAINT_SHADE, PAINT_FILL, PAINT_LINE, PAINT_DOTS, PAINT_KIND_COUNT };

/* Adds the glyph's shape, for the cell at this column and row, to the path for its kind of paint. Returns false if the
 * glyph has no shape, and must be written as text. */
bool glyph_shape_add(struct text paths[PAINT_KIND_COUNT], uint32_t glyph, struct vec cell);

/* The quarters that a block such as ▚ fills: 1 top left, 2 top right, 4 bottom left, 8 bottom right. 0 for others. */
unsigned glyph_shape_quarters(uint32_t glyph);

#endif
