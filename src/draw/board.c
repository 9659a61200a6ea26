#include "draw/board.h"

#include <math.h>

#include "draw/dots.h"

enum { QUARTER_COUNT = 4, DOTS_PER_DASH = 3 };

/* Sets of a character's quarters, as glyph_quadrants takes them: one bit each, in reading order. */
enum { TOP_HALF = 1 | 2, BOTTOM_HALF = 4 | 8, RIGHT_HALF = 2 | 8 };

int board_fitting_scale(struct vec available, struct vec grid_size, int max_scale)
{
    struct vec unit = board_point_size(1);
    return int_clamp(int_min(available.x / (unit.x * grid_size.x), available.y / (unit.y * grid_size.y)), 0, max_scale);
}

struct board board_centred(struct canvas canvas, struct vec grid_size, int scale)
{
    struct vec point_size = board_point_size(scale);
    struct vec corner =
        vec((canvas.width - point_size.x * grid_size.x) / 2, (canvas.height - point_size.y * grid_size.y) / 2);
    return (struct board){canvas, vec_add(corner, board_anchor_inset(scale)), scale};
}

struct vec board_anchor_between(struct board board, struct vec from, struct vec to, double phase)
{
    struct vec start = board_anchor(board, from), delta = vec_sub(board_anchor(board, to), start);
    return vec_add(start, vec((int)lround(delta.x * phase), (int)lround(delta.y * phase)));
}

/* Converts columns and rows to whole points, rounding toward minus infinity. */
static struct vec whole_points(struct vec characters, int scale)
{
    struct vec size = board_point_size(scale);
    return vec((characters.x - int_wrap(characters.x, size.x)) / size.x,
               (characters.y - int_wrap(characters.y, size.y)) / size.y);
}

struct vec board_point_at(struct board board, struct vec character)
{
    int scale = int_max(1, board.scale); /* a click can come before the first frame has given the board a scale */
    struct vec grid_corner = vec_sub(board.origin, board_anchor_inset(scale));
    return whole_points(vec_sub(character, grid_corner), scale);
}

struct rect board_anchors_in_view(struct board board)
{
    struct vec last_character = vec(board.canvas.width - 1, board.canvas.height - 1);
    struct vec first = vec_scale(whole_points(board.origin, board.scale), -1); /* -origin, rounded up */
    struct vec last = whole_points(vec_sub(last_character, board.origin), board.scale);
    return (struct rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

struct canvas board_block(struct board board, struct vec anchor)
{
    struct vec corner = vec_sub(anchor, board_anchor_inset(board.scale)), size = board_point_size(board.scale);
    return canvas_part(board.canvas, (struct rect){corner.x, corner.y, size.x, size.y});
}

/* Block glyphs, and '#' in ASCII, draw the edges of walls. */
static bool is_block_glyph(const struct cell *cell)
{
    return cell->glyph == '#' || (cell->glyph >= U'▀' && cell->glyph <= U'▟');
}

void board_tint(struct board board, struct vec point, enum role background)
{
    struct canvas block = board_point_block(board, point);
    for (int y = 0; y < block.height; y++)
        for (int x = 0; x < block.width; x++)
            if (!is_block_glyph(canvas_cell(block, x, y)))
                canvas_cell(block, x, y)->style.background = (uint8_t)background;
}

/* A point can be partly in view when its anchor is not, so the view is widened by one point on each side. */
struct rect board_visible(struct board board, struct vec grid_size)
{
    struct rect view = board_anchors_in_view(board);
    int x = int_max(0, view.x - 1), y = int_max(0, view.y - 1);
    return (struct rect){x, y, int_min(grid_size.x, view.x + view.width + 1) - x,
                         int_min(grid_size.y, view.y + view.height + 1) - y};
}

void board_put(struct board board, struct vec point, int column_offset, uint32_t glyph, struct style style)
{
    struct vec anchor = board_anchor(board, point);
    canvas_put(board.canvas, anchor.x + column_offset, anchor.y, glyph, style);
}

static unsigned quarters_coloured(const enum role colours[QUARTER_COUNT], enum role role)
{
    unsigned quarters = 0;
    for (int i = 0; i < QUARTER_COUNT; i++)
        if (colours[i] == role)
            quarters |= 1U << i;
    return quarters;
}

/* A character can show only two colours. If any quarter is a wall, the wall's colour is one of the two, so that no part
 * of a wall is ever shown as open ground. */
static void paint_character(struct canvas canvas, int x, int y, const enum role colours[QUARTER_COUNT], enum role wall)
{
    unsigned wall_quarters = quarters_coloured(colours, wall);
    enum role front = wall_quarters ? wall : colours[0], back = front;
    for (int i = 0; i < QUARTER_COUNT; i++)
        if (colours[i] != front)
            back = colours[i];
    if (canvas.is_ascii) {
        /* Of a wall's two half-filled edge columns, only the left one gets a '#', so the wall keeps its width. */
        bool is_wall = __builtin_popcount(wall_quarters) > 2 || wall_quarters == TOP_HALF ||
                       wall_quarters == BOTTOM_HALF || wall_quarters == RIGHT_HALF;
        canvas_put(canvas, x, y, is_wall ? '#' : ' ',
                   pen_on(wall, canvas.has_tints && back != wall ? back : ROLE_BACKGROUND));
    } else if (!canvas.has_tints) {
        canvas_put(canvas, x, y, glyph_quadrants(wall_quarters), pen_on(wall, ROLE_BACKGROUND));
    } else if (back == front) {
        canvas_put(canvas, x, y, ' ', pen_on(front, back));
    } else if (colours[0] == front) { /* many fonts leave a hairline above a block, so the top is the background */
        canvas_put(canvas, x, y, glyph_quadrants(~quarters_coloured(colours, front)), pen_on(back, front));
    } else {
        canvas_put(canvas, x, y, glyph_quadrants(quarters_coloured(colours, front)), pen_on(front, back));
    }
}

/* Where the middle of a quarter block lies along one axis: in which point, and how far from that point's middle. */
struct sample {
    int point;
    double offset;
};

/* `half` is 0 for the left or top half of the character, and 1 for the other. */
static struct sample sample_at(int character, int half, int origin, int characters_per_point)
{
    double position = (character - origin + (half ? 0.25 : -0.25)) / characters_per_point;
    int point = (int)floor(position + 0.5);
    return (struct sample){point, position - point};
}

void board_paint(struct board board, board_ground *ground, const void *context, enum role wall)
{
    for (int y = 0; y < board.canvas.height; y++) {
        struct sample rows[2] = {sample_at(y, 0, board.origin.y, board.scale),
                                 sample_at(y, 1, board.origin.y, board.scale)};
        for (int x = 0; x < board.canvas.width; x++) {
            enum role colours[QUARTER_COUNT];
            for (int half = 0; half < 2; half++) {
                struct sample column = sample_at(x, half, board.origin.x, board_point_size(board.scale).x);
                for (int row = 0; row < 2; row++)
                    colours[2 * row + half] =
                        ground(context, vec(column.point, rows[row].point), column.offset, rows[row].offset);
            }
            paint_character(board.canvas, x, y, colours, wall);
        }
    }
}

/* An anchor's middle lies between braille dots, so a heavy line plots the dot to the right or below as well. */
void board_line(struct board board, struct vec from, struct vec to, double phase, struct stroke stroke)
{
    const double middle_dot_x = (DOTS_PER_COLUMN - 1) / 2.0, middle_dot_y = (DOTS_PER_ROW - 1) / 2.0;
    struct vec start = board_anchor(board, from), delta = vec_sub(board_anchor(board, to), start);
    int width_in_dots = DOTS_PER_COLUMN * abs(delta.x), height_in_dots = DOTS_PER_ROW * abs(delta.y);
    int step_count = int_max(width_in_dots, height_in_dots);
    bool is_steep = height_in_dots > width_in_dots;
    char ascii_glyph = "|/-\\|/-\\"[vec_bearing(vec_sub(to, from))]; /* clockwise from north */
    for (int i = 1; i < step_count * phase; i++) {
        double x = DOTS_PER_COLUMN * (start.x + (double)delta.x * i / step_count) + middle_dot_x,
               y = DOTS_PER_ROW * (start.y + (double)delta.y * i / step_count) + middle_dot_y;
        const struct cell *cell = dots_cell(board.canvas, x, y);
        if (!cell || is_block_glyph(cell) || (stroke.is_dashed && i / DOTS_PER_DASH % 2))
            continue;
        dots_plot(board.canvas, x, y, stroke.role, ascii_glyph);
        struct vec neighbour_dot = vec((int)x + (is_steep ? 1 : 0), (int)y + (is_steep ? 0 : 1));
        cell = dots_cell(board.canvas, neighbour_dot.x, neighbour_dot.y);
        if (stroke.is_heavy && !board.canvas.is_ascii && cell && !is_block_glyph(cell))
            dots_plot(board.canvas, neighbour_dot.x, neighbour_dot.y, stroke.role, ascii_glyph);
    }
}

void board_draw_offscreen_arrow(struct board board, struct vec point, uint32_t label, struct style style)
{
    enum { MARKER_WIDTH = 2 }; /* the label and the arrow */
    struct vec anchor = board_anchor(board, point);
    if (canvas_cell(board.canvas, anchor.x, anchor.y))
        return;
    struct vec edge =
        vec(int_clamp(anchor.x, 0, board.canvas.width - MARKER_WIDTH), int_clamp(anchor.y, 0, board.canvas.height - 1));
    uint32_t arrow = glyph_arrow(vec(anchor.x - edge.x, 2 * (anchor.y - edge.y))); /* A row is two columns high. */
    canvas_put(board.canvas, edge.x, edge.y, anchor.x < 0 ? arrow : label, style);
    canvas_put(board.canvas, edge.x + 1, edge.y, anchor.x < 0 ? label : arrow, style);
}
