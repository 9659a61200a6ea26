/* A window onto a grid whose points are two columns wide, so that they look square, and the camera that moves it. */
#ifndef DRAW_SMALL_BOARD_H
#define DRAW_SMALL_BOARD_H

#include "base/grid.h"
#include "draw/canvas.h"

struct small_board {
    struct canvas canvas;
    struct vec corner; /* the grid point at the top left */
};

static inline struct vec small_board_size(struct canvas canvas)
{
    return vec(canvas.width / 2, canvas.height);
}

static inline struct rect small_board_view(struct small_board board)
{
    return (struct rect){board.corner.x, board.corner.y, board.canvas.width / 2, board.canvas.height};
}

/* Returns the grid point under a cell of the canvas. */
static inline struct vec small_board_point(struct vec corner, struct vec cell)
{
    return vec_add(corner, vec(cell.x / 2, cell.y));
}

/* Returns a board that has a grid of `size` in the middle of the canvas. */
static inline struct small_board small_board_centred(struct canvas canvas, struct vec size)
{
    struct vec room = small_board_size(canvas);
    return (struct small_board){canvas, vec((size.x - room.x) / 2, (size.y - room.y) / 2)};
}

/* `half` is 0 for the point's left column and 1 for its right. */
void small_board_put(struct small_board board, struct vec at, int half, uint32_t glyph, struct style style);

/* Draws two glyphs on one point. */
void small_board_text(struct small_board board, struct vec at, struct style style, const char *glyphs);

void small_board_tint(struct small_board board, struct vec at, enum role background);

/* Draws a wall point as a thin solid edge toward the open ground beside it. */
void small_board_wall(struct small_board board, const struct grid *grid, struct vec at, enum role open_ground);

/* Draws a wall point as a line that joins its neighbours. Thick walls come out hollow. */
void small_board_maze_wall(struct small_board board, const struct grid *grid, struct vec at);

/* Draws a letter on a block of colour, centred on the point's left column and moved `shift` columns along. */
void small_board_token(struct small_board board, struct vec at, int shift, uint32_t letter, enum role role);

/* If `at` is out of view, draws a label and an arrow at the nearest edge. */
void small_board_point_to(struct small_board board, struct vec at, uint32_t label, struct style style);

/* What the camera is asked to show: one box of grid points without fail, and another if there is room. */
struct small_camera_target {
    struct rect must, should;
};

/* Returns the new top left corner for a view of `size`. The view stays still for as long as it shows the target. */
struct vec small_camera_aim(struct vec corner, struct vec size, const struct grid *grid,
                            struct small_camera_target target);

#endif
