#include "draw/small_board.h"

#include "base/utf8.h"
#include "draw/glyph.h"

void small_board_put(struct small_board board, struct vec at, int half, uint32_t glyph, struct style style)
{
    if (rect_contains(small_board_view(board), at))
        canvas_put(board.canvas, 2 * (at.x - board.corner.x) + half, at.y - board.corner.y, glyph, style);
}

void small_board_text(struct small_board board, struct vec at, struct style style, const char *glyphs)
{
    for (int half = 0; half < 2 && *glyphs; half++)
        small_board_put(board, at, half, utf8_next(&glyphs), style);
}

void small_board_tint(struct small_board board, struct vec at, enum role background)
{
    for (int half = 0; half < 2; half++) {
        struct cell *cell = canvas_cell(board.canvas, 2 * (at.x - board.corner.x) + half, at.y - board.corner.y);
        if (cell && rect_contains(small_board_view(board), at))
            cell->style.background = (uint8_t)background;
    }
}

static bool is_open(const struct grid *grid, struct vec at, int dx, int dy)
{
    return grid_at(grid, vec_add(at, vec(dx, dy))) != GRID_OUTSIDE;
}

/* A grid point is drawn as four square pixels, two to a character. A pixel is painted if it touches open ground. One
 * with open ground on both outer sides is an outside corner, and is left out to round it if the wall is thick
 * enough. */
void small_board_wall(struct small_board board, const struct grid *grid, struct vec at, enum role open_ground)
{
    for (int half = 0; half < 2; half++) {
        int dx = 2 * half - 1;
        bool edge[2], rounded[2];
        for (int row = 0; row < 2; row++) {
            int dy = 2 * row - 1;
            edge[row] = is_open(grid, at, dx, 0) || is_open(grid, at, 0, dy) || is_open(grid, at, dx, dy);
            rounded[row] = board.canvas.tints && !board.canvas.ascii && is_open(grid, at, dx, 0) &&
                           is_open(grid, at, 0, dy) && !is_open(grid, at, -dx, 0) && !is_open(grid, at, 0, -dy);
        }
        unsigned quarters = (edge[0] && !rounded[0] ? 3U : 0U) | (edge[1] && !rounded[1] ? 12U : 0U);
        small_board_put(board, at, half, glyph_quadrants(quarters),
                        pen_on(ROLE_WALL, rounded[0] || rounded[1] ? open_ground : ROLE_BACKGROUND));
    }
}

static bool is_open_inside(const struct grid *grid, struct vec at)
{
    return grid_contains(grid, at) && grid_at(grid, at) != GRID_OUTSIDE;
}

/* An arm is drawn toward a neighbouring wall only if open ground lies beside it, so thick walls show just their
 * outline. */
void small_board_maze_wall(struct small_board board, const struct grid *grid, struct vec at)
{
    unsigned arms = 0;
    bool exposed = false;
    for (int point = 0; point < COMPASS_POINTS; point += 2) {
        struct vec next = vec_add(at, vec_compass(point));
        bool borders_open = false;
        for (int turn = -2; turn <= 2; turn++)
            borders_open |=
                turn && is_open_inside(grid, vec_add(at, vec_compass(int_wrap(point + turn, COMPASS_POINTS))));
        exposed |= borders_open;
        if (borders_open && grid_contains(grid, next) && grid_at(grid, next) == GRID_OUTSIDE)
            arms |= 1U << point / 2;
    }
    if (exposed)
        small_board_put(board, at, 0, board.canvas.ascii && !arms ? '+' : glyph_lines(arms), pen_bold(ROLE_MAZE));
    if (arms & 2) /* The east arm runs on through the point's right column. */
        small_board_put(board, at, 1, U'─', pen_bold(ROLE_MAZE));
}

void small_board_token(struct small_board board, struct vec at, int shift, uint32_t letter, enum role role)
{
    small_board_put(board, at, shift, letter, pen_badge(role));
    if (board.canvas.ascii)
        return;
    small_board_put(board, at, shift - 1, U'▐', pen(role));
    small_board_put(board, at, shift + 1, U'▌', pen(role));
}

void small_board_point_to(struct small_board board, struct vec at, uint32_t label, struct style style)
{
    struct rect view = small_board_view(board);
    if (rect_contains(view, at))
        return;
    struct vec edge =
        vec(int_clamp(at.x, view.x, view.x + view.width - 1), int_clamp(at.y, view.y, view.y + view.height - 1));
    int arrow_half = at.x < view.x ? 0 : 1;
    small_board_put(board, edge, arrow_half, glyph_arrow(vec_sub(at, edge)), style);
    small_board_put(board, edge, 1 - arrow_half, label, style);
}

struct span {
    int start, length;
};

/* Aims the camera along one axis, where the view is `size` long and the grid `side`. It recentres only when `should`
 * leaves the view. One point beyond each end of the grid is in range, since an open map's wall is drawn there. */
static int aim_axis(int corner, int size, int side, struct span must, struct span should)
{
    if (side <= size)
        return (side - size) / 2;
    int start = int_max(should.start, -1), end = int_min(should.start + should.length, side + 1);
    if (start < corner || end > corner + size)
        corner = (start + end - size) / 2;
    corner = int_clamp(corner, must.start + must.length - size, must.start);
    return int_clamp(corner, -1, side + 1 - size);
}

struct vec small_camera_aim(struct vec corner, struct vec size, const struct grid *grid,
                            struct small_camera_target target)
{
    return vec(aim_axis(corner.x, size.x, grid->width, (struct span){target.must.x, target.must.width},
                        (struct span){target.should.x, target.should.width}),
               aim_axis(corner.y, size.y, grid->height, (struct span){target.must.y, target.must.height},
                        (struct span){target.should.y, target.should.height}));
}
