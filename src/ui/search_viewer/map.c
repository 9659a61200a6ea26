/* Draws a search on the level's map, and moves the cursor there. Many states can share a cell, as a car's do at
 * different speeds. Such a cell shows the state that the search ranks first. A state is *open* while it waits to be
 * expanded, and *closed* afterwards. A *lane* is the panel of one search (viewer.h). */
#include <stdio.h>

#include "ui/search_viewer/viewer.h"

/* A map cell's mark (such as + or -) goes this far right of the cell's middle character. Its digits end just before. */
enum { MARK_COLUMN = 1 };

struct cell_states {
    int best_node; /* the node that the search ranks first; TRACE_NONE if the cell has no state */
    bool has_open, has_closed;
};

/* Returns what is in each cell of a part of the map, row after row. The caller frees it. */
static struct cell_states *gather_states(const struct viewer *viewer, const struct lane *lane, struct rect region)
{
    struct cell_states *cells = mem_zeroed((size_t)int_max(1, region.width * region.height), sizeof *cells);
    for (int i = 0; i < int_max(1, region.width * region.height); i++)
        cells[i].best_node = TRACE_NONE;
    struct trace_range range = trace_nodes_at(&lane->search.trace, viewer->step);
    for (int i = range.first; i < range.end; i++) {
        const struct trace_node *node = lane_node(lane, i);
        if (!rect_contains(region, vec(node->x, node->y)))
            continue;
        struct cell_states *cell = &cells[(node->y - region.y) * region.width + node->x - region.x];
        bool is_open = trace_is_open(node, viewer->step), is_closed = trace_is_closed(node, viewer->step);
        cell->has_open |= is_open;
        cell->has_closed |= is_closed;
        if ((is_open || is_closed) &&
            (cell->best_node == TRACE_NONE || node->priority < lane_node(lane, cell->best_node)->priority))
            cell->best_node = i;
    }
    return cells;
}

/* Whether a character on the screen shows only the ground, so that a mark there hides no piece, gate or wall. */
static bool is_ground(const struct cell *character)
{
    enum role role = character->style.foreground;
    return role != ROLE_INK && (character->glyph == ' ' || role == ROLE_GRID || role == ROLE_GRID_LINE);
}

static void put_on_ground(struct board board, struct vec at, int column_offset, uint32_t glyph, struct style style)
{
    struct vec middle = board_anchor(board, at);
    const struct cell *character = canvas_cell(board.canvas, middle.x + column_offset, middle.y);
    if (character && is_ground(character))
        board_put(board, at, column_offset, glyph, style);
}

static void tint_ground(struct board board, struct vec at, int tint)
{
    struct canvas block = board_point_block(board, at);
    for (int y = 0; y < block.height; y++)
        for (int x = 0; x < block.width; x++)
            if (is_ground(canvas_cell(block, x, y)))
                canvas_cell(block, x, y)->style.background = (uint8_t)tint;
}

/* Marks a cell as open or closed. If there is room, it also shows the value by which the search sorts. */
static void draw_cell(const struct lane *lane, struct board board, struct vec at, struct cell_states states)
{
    const struct trace_node *node = lane_node(lane, states.best_node);
    const int sort_values[SEARCH_METHODS] = {
        [SEARCH_ASTAR] = node->g + node->h, [SEARCH_BREADTH_FIRST] = node->g, [SEARCH_GREEDY] = node->h};
    char digits[16];
    int length = snprintf(digits, sizeof digits, "%d", sort_values[lane->search.method]);
    tint_ground(board, at, states.has_closed ? CLOSED_TINT : OPEN_TINT);
    for (int i = 0; board.scale > 1 && length <= board.scale && i < length; i++)
        put_on_ground(board, at, MARK_COLUMN - length + i, (uint32_t)digits[i], pen(ROLE_TEXT));
    put_on_ground(board, at, MARK_COLUMN, states.has_open ? '+' : '-',
                  pen(states.has_open ? ROLE_WARNING : ROLE_BOOST));
}

static void draw_path(const struct lane *lane, struct board board, int node)
{
    for (; node != TRACE_NONE; node = lane_node(lane, node)->parent) {
        int parent = lane_node(lane, node)->parent;
        struct vec at = lane_cell(lane, node);
        if (parent != TRACE_NONE && vec_chebyshev(vec_sub(at, lane_cell(lane, parent))) > 1)
            board_line(board, at, lane_cell(lane, parent), 1, (struct stroke){ROLE_GOOD, .is_heavy = true});
        board_put(board, at, MARK_COLUMN, U'●', pen_bold(ROLE_GOOD));
    }
}

static void draw_cursor(struct board board, struct vec at)
{
    struct vec middle = board_anchor(board, at);
    int mark_x = middle.x + MARK_COLUMN, digit_count = int_min(board.scale, 2);
    for (int x = mark_x - digit_count; x <= mark_x; x++) {
        const struct cell *old = canvas_cell(board.canvas, x, middle.y);
        bool would_hide_highlight = old && old->glyph >= U'▀' && old->glyph <= U'▟'; /* the block glyphs */
        if (old)
            canvas_put(board.canvas, x, middle.y, would_hide_highlight ? ' ' : old->glyph, pen_badge(ROLE_SELECTION));
    }
}

/* Each lane's camera follows its own search, until the player moves the cursor. */
static void draw_close_up(const struct viewer *viewer, struct lane *lane, struct canvas canvas)
{
    int current_node = trace_current(&lane->search.trace, viewer->step);
    struct vec focus =
        viewer->cursor_is_free || current_node == TRACE_NONE ? viewer->cursor : lane_cell(lane, current_node);
    struct board board = viewer->game->mode->view->draw_for_search(viewer->game, canvas, &lane->camera, focus, 0);
    struct rect visible = board_visible(board, viewer->map_size);
    struct cell_states *cells = gather_states(viewer, lane, visible);
    for (int i = 0; i < visible.width * visible.height; i++)
        if (cells[i].best_node != TRACE_NONE)
            draw_cell(lane, board, vec(visible.x + i % visible.width, visible.y + i / visible.width), cells[i]);
    free(cells);
    draw_path(lane, board, current_node);
    draw_cursor(board, viewer->cursor);
    bool is_over = watched_search_is_over(&lane->search, viewer->step);
    for (int i = lane->head_count - 1; i >= 0 && !is_over; i--) /* letter the next nodes to be expanded */
        board_put(board, lane_cell(lane, lane->head_nodes[i]), MARK_COLUMN, head_letter(i), pen_badge(ROLE_YELLOW));
    lane->whole_map_area = (struct rect){0}; /* tells search_map_click that this is a close-up */
}

void search_map_draw(struct viewer *viewer, struct lane *lane, struct canvas canvas)
{
    const struct lane *chosen_lane = &viewer->lanes[viewer->chosen_lane];
    int followed_node = trace_current(&chosen_lane->search.trace, viewer->step);
    if (!viewer->cursor_is_free && followed_node != TRACE_NONE)
        viewer->cursor = lane_cell(chosen_lane, followed_node);
    struct cell_states *under_cursor =
        gather_states(viewer, lane, (struct rect){viewer->cursor.x, viewer->cursor.y, 1, 1});
    lane->inspected_node = under_cursor->best_node;
    free(under_cursor);
    if (lane == chosen_lane && !viewer->cursor_is_free)
        lane->inspected_node = followed_node;
    bool fits = board_fitting_scale(vec(canvas.width, canvas.height), viewer->map_size, 1) > 0;
    viewer->shows_whole_map = viewer->whole_map_choice == CHOICE_AUTO ? !fits : viewer->whole_map_choice == CHOICE_YES;
    if (viewer->shows_whole_map)
        whole_map_draw(viewer, lane, canvas);
    else
        draw_close_up(viewer, lane, canvas);
}

static void put_cursor(struct viewer *viewer, struct vec at)
{
    if (!rect_contains((struct rect){0, 0, viewer->map_size.x, viewer->map_size.y}, at))
        return;
    viewer->cursor = at;
    viewer->cursor_is_free = true;
}

void search_map_move(struct viewer *viewer, struct vec direction)
{
    put_cursor(viewer, vec_add(viewer->cursor, direction));
}

void search_map_click(struct viewer *viewer, const struct lane *lane, struct vec at)
{
    struct rect overview = lane->whole_map_area;
    if (overview.width) /* The whole map is shown. Its height is in pixels, two to a row of the screen. */
        put_cursor(viewer, vec((at.x - overview.x) * viewer->map_size.x / overview.width,
                               2 * (at.y - overview.y) * viewer->map_size.y / overview.height));
    else if (rect_contains((struct rect){0, 0, lane->camera.board.canvas.width, lane->camera.board.canvas.height}, at))
        put_cursor(viewer, board_point_at(lane->camera.board, at));
}
