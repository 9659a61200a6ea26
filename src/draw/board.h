/* A grid of points on a canvas, at some scale. At scale n a point is 2n columns wide and n rows high, so it looks
 * square.
 *
 * One character, the point's *anchor*, lies exactly at its middle, and marks go there. The point's edges can therefore
 * fall half way through a character, and the ground is painted in quarter blocks to match. */
#ifndef DRAW_BOARD_H
#define DRAW_BOARD_H

#include "draw/canvas.h"

struct board {
    struct canvas canvas;
    struct vec origin; /* the anchor of point (0, 0), which may be off the canvas */
    int scale;
};

/* The largest scale, from 1 to `most`, at which a grid of `size` points fits in `room` characters; 0 if none does. */
int board_fitting_scale(struct vec room, struct vec size, int most);

/* With the grid in the middle of the canvas. */
struct board board_centred(struct canvas canvas, struct vec size, int scale);

static inline struct vec board_anchor(struct board board, struct vec at)
{
    return vec_add(board.origin, vec(2 * board.scale * at.x, board.scale * at.y));
}

/* The character for something that is `phase` of the way from one point to another. */
struct vec board_anchor_between(struct board board, struct vec from, struct vec to, double phase);

/* The point that a character of the canvas belongs to. */
struct vec board_point_at(struct board board, struct vec character);

/* The points whose anchors are on the canvas. */
struct rect board_view(struct board board);

/* The whole characters around an anchor that are a point's own, for a sprite or a tile. At an even scale they lie half
 * a row low, and always half a column to the right. */
struct canvas board_block(struct board board, struct vec anchor);

static inline struct canvas board_cell(struct board board, struct vec at)
{
    return board_block(board, board_anchor(board, at));
}

/* Changes the background of a point's characters, but for those that are drawn in blocks. */
void board_tint(struct board board, struct vec at, enum role background);

/* The points of a grid of `size` of which some part is on the canvas. */
struct rect board_visible(struct board board, struct vec size);

/* Draws a glyph `shift` columns to the right of a point's anchor. */
void board_put(struct board board, struct vec at, int shift, uint32_t glyph, struct style style);

/* Says what colour the ground is at a spot within a point, (dx, dy) from its middle; each is between -0.5 and 0.5. */
typedef enum role board_ground(const void *context, struct vec at, double dx, double dy);

/* Paints the whole canvas. Where backgrounds cannot carry meaning, only the colour `wall` is drawn, as blocks or '#'.
 */
void board_paint(struct board board, board_ground *ground, const void *context, enum role wall);

struct stroke {
    enum role role;
    bool is_heavy, is_dashed;
};

/* A pen line in braille dots, from one point to `phase` of the way to another. It leaves the edges of walls alone. */
void board_line(struct board board, struct vec from, struct vec to, double phase, struct stroke stroke);

/* If a point is out of view, draws a label and an arrow at the nearest edge. */
void board_point_to(struct board board, struct vec at, uint32_t label, struct style style);

#endif
