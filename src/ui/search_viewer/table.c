/* The table in a lane (one search's panel) of the search viewer. For the state under the cursor and those at the
 * head of the open list, it shows g (the moves so far), h (the estimate of the moves left) and f = g + h. */
#include <stdio.h>
#include <string.h>

#include "draw/glyph.h"
#include "ui/search_viewer/viewer.h"

enum { NUMBER_COLUMNS = 3, MIN_COLUMN_WIDTH = 3, MAX_TABLE_WIDTH = 34 };
enum { LABEL_X = 2 };          /* after a node's letter */
enum { CURSOR_Y, HEADINGS_Y }; /* the rows above the list; TABLE_HEADER_ROWS counts them */

static const char column_headings[] = "ghf";

/* The numbers g, h and f stand at the right of the table, in columns as wide as the largest needs. */
struct table {
    const struct lane *lane;
    struct canvas canvas;
    int column_width;
};

static int width_of_f(const struct lane *lane, int node)
{
    return node == TRACE_NONE ? 0 : snprintf(NULL, 0, " %d", lane_node(lane, node)->g + lane_node(lane, node)->h);
}

static struct canvas label_area(const struct table *table)
{
    return canvas_part(table->canvas, (struct rect){0, 0, table->canvas.width - NUMBER_COLUMNS * table->column_width,
                                                    table->canvas.height});
}

static struct style column_style(const struct table *table, int column, enum role plain_role)
{
    bool is_sort_key = column_headings[column] == *method_texts[table->lane->search.method].sort_key;
    return is_sort_key ? pen_bold(ROLE_ACCENT) : pen(plain_role);
}

static void draw_numbers(const struct table *table, int y, const struct trace_node *node)
{
    const int numbers[NUMBER_COLUMNS] = {node->g, node->h, node->g + node->h};
    for (int column = 0; column < NUMBER_COLUMNS; column++)
        canvas_printf(table->canvas, label_area(table).width + column * table->column_width, y,
                      column_style(table, column, ROLE_TEXT), "%*d", table->column_width, numbers[column]);
}

/* A state on a map is labelled with its column, its row and the direction of its last move. A state in a tree is
 * labelled with the step that opened it. */
static void draw_state_label(const struct viewer *viewer, const struct table *table, int y, int node)
{
    const struct lane *lane = table->lane;
    struct canvas labels = label_area(table);
    int parent = lane_node(lane, node)->parent;
    if (viewer_shows_tree(viewer)) {
        canvas_printf(labels, LABEL_X, y, pen(ROLE_DIM), "step %d", lane_node(lane, node)->opened_step);
        return;
    }
    struct vec at = lane_cell(lane, node);
    struct vec last_move = parent == TRACE_NONE ? vec(0, 0) : vec_sub(at, lane_cell(lane, parent));
    int x = canvas_printf(labels, LABEL_X, y, pen(ROLE_TEXT), "%d,%d", at.x + 1, at.y + 1);
    if (!vec_is_zero(last_move))
        canvas_put(labels, x + 1, y, glyph_arrow(last_move), pen(ROLE_DIM));
}

static void draw_cursor_row(const struct viewer *viewer, const struct table *table, int y)
{
    const struct lane *lane = table->lane;
    struct canvas labels = label_area(table);
    struct style style = pen_badge(ROLE_SELECTION);
    int x = viewer_shows_tree(viewer)
                ? canvas_text(labels, 0, y, style, "cursor")
                : canvas_printf(labels, 0, y, style, "%d,%d", viewer->cursor.x + 1, viewer->cursor.y + 1);
    if (lane->inspected_node == TRACE_NONE) {
        canvas_text_right(table->canvas, y, pen(ROLE_DIM), "not reached");
        return;
    }
    const struct trace_node *node = lane_node(lane, lane->inspected_node);
    const char *status = trace_is_open(node, viewer->step) ? "open" : "closed";
    if (x + (int)strlen(status) < labels.width)
        canvas_text(labels, x + 1, y, pen(ROLE_DIM), status);
    draw_numbers(table, y, node);
}

void search_table_draw(const struct viewer *viewer, const struct lane *lane, struct canvas canvas)
{
    struct table table = {.lane = lane,
                          .canvas = canvas_part(canvas, (struct rect){0, 0, MAX_TABLE_WIDTH, canvas.height}),
                          .column_width = int_max(MIN_COLUMN_WIDTH, width_of_f(lane, lane->inspected_node))};
    for (int i = 0; i < lane->head_count; i++)
        table.column_width = int_max(table.column_width, width_of_f(lane, lane->head_nodes[i]));
    draw_cursor_row(viewer, &table, CURSOR_Y);
    canvas_text(label_area(&table), 0, HEADINGS_Y, pen(ROLE_DIM), "open list");
    for (int column = 0; column < NUMBER_COLUMNS; column++)
        canvas_printf(table.canvas, label_area(&table).width + column * table.column_width, HEADINGS_Y,
                      column_style(&table, column, ROLE_DIM), "%*c", table.column_width, column_headings[column]);
    for (int i = 0; i < lane->head_count; i++) {
        canvas_put(canvas, 0, TABLE_HEADER_ROWS + i, head_letter(i), pen_badge(ROLE_YELLOW));
        draw_state_label(viewer, &table, TABLE_HEADER_ROWS + i, lane->head_nodes[i]);
        draw_numbers(&table, TABLE_HEADER_ROWS + i, lane_node(lane, lane->head_nodes[i]));
    }
}
