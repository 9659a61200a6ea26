/* A *board* maps a game's grid of points onto a canvas. At scale n a point is 2n columns wide and n rows high, so it
 * looks square.
 *
 * One character, the point's *anchor*, lies exactly at the point's middle, and marks go there. The point's edges can
 * therefore fall half way through a character, and the ground is painted in quarter blocks to match. */
#ifndef DRAW_BOARD_H
#define DRAW_BOARD_H

#include "draw/canvas.h"

struct board {
    struct canvas canvas;
    struct vec origin; /* the anchor of point (0, 0), which may be off the canvas */
    int scale;
};

/* The largest scale up to `max_scale` at which a grid of `grid_size` points fits in `available` columns and rows; 0 if
 * the grid does not fit even at scale 1. */
int board_fitting_scale(struct vec available, struct vec grid_size, int max_scale);

struct board board_centred(struct canvas canvas, struct vec grid_size, int scale);

/* The columns and rows that one point takes. */
static inline struct vec board_point_size(int scale)
{
    return vec(2 * scale, scale);
}

/* The columns and rows from a point's top left character to its anchor. */
static inline struct vec board_anchor_inset(int scale)
{
    return vec(scale - 1, (scale - 1) / 2);
}

/* Returns the column and row of the character at a point's middle, which may be off the canvas. */
static inline struct vec board_anchor(struct board board, struct vec point)
{
    struct vec point_size = board_point_size(board.scale);
    return vec_add(board.origin, vec(point_size.x * point.x, point_size.y * point.y));
}

/* The column and row of something that is a fraction `phase`, from 0 to 1, of the way from one point to another. */
struct vec board_anchor_between(struct board board, struct vec from, struct vec to, double phase);

/* The point that a character of the canvas belongs to. */
struct vec board_point_at(struct board board, struct vec character);

/* The points whose anchors are on the canvas. */
struct rect board_anchors_in_view(struct board board);

/* The part of the canvas that belongs to the point with this anchor, in whole characters, for a sprite or a tile.
 * Rounding to characters shifts the part half a column to the right and, at an even scale, half a row down. */
struct canvas board_block(struct board board, struct vec anchor);

static inline struct canvas board_point_block(struct board board, struct vec point)
{
    return board_block(board, board_anchor(board, point));
}

/* Changes the background of a point's characters, except for those that show a block glyph or '#', as walls do. */
void board_tint(struct board board, struct vec point, enum role background);

/* The points of the grid that are at least partly on the canvas. */
struct rect board_visible(struct board board, struct vec grid_size);

/* Draws a glyph `column_offset` columns to the right of a point's anchor. */
void board_put(struct board board, struct vec point, int column_offset, uint32_t glyph, struct style style);

/* A callback that returns the ground's colour at an offset (dx, dy), each from -0.5 to 0.5, from a point's middle. */
typedef enum role board_ground(const void *context, struct vec point, double dx, double dy);

/* Paints the ground over the whole canvas. Without `has_tints` a canvas shows only `wall`, as blocks or '#'. */
void board_paint(struct board board, board_ground *ground, const void *context, enum role wall);

struct stroke {
    enum role role;
    bool is_heavy, is_dashed;
};

/* Draws a line in braille dots, from one point to `phase` of the way to another. It does not overwrite walls' edges. */
void board_line(struct board board, struct vec from, struct vec to, double phase, struct stroke stroke);

/* If a point is out of view, draws a label and an arrow that points toward it, at the nearest edge of the canvas. */
void board_draw_offscreen_arrow(struct board board, struct vec point, uint32_t label, struct style style);

#endif
