/* Draws a search as a tree of boards, for a puzzle whose states are not places on a map. Only a window onto the tree
 * fits: the path down to the board under the cursor, and then as many of its relatives as there is room for, nearest
 * first. Each leaf gets a column of its own and each parent stands over the middle of its children, so no lines cross.
 * A *box* is a board that has been given a place in the window. viewer.h explains lanes and nodes. */
#include "draw/glyph.h"
#include "ui/search_viewer/viewer.h"

/* The arms of a box-drawing glyph, with the values that glyph_lines expects. */
enum { NORTH = 1, EAST = 2, SOUTH = 4, WEST = 8 };

/* On a board's right are A*'s numbers g, h and f, one above the other. Under it is a row for branches and marks. */
enum { MIN_GAP = 1, NUMBER_ROWS = 3, NUMBERS_WIDTH = 4, MAX_EXTRA_GAP = 2 };

struct tree {
    const struct viewer *viewer;
    const struct lane *lane;
    tree_boxes *boxes;
    struct canvas canvas;
    struct vec board_size;                                /* in characters */
    int column_width, max_leaves, leaf_count, max_levels; /* a level is one row of boards */
    int path_length; /* the first boxes are the path to the cursor, from the top down */
};

static int level_height(const struct viewer *viewer)
{
    return int_max(viewer->map_size.y, NUMBER_ROWS) + 1;
}

int search_tree_levels(const struct viewer *viewer, int rows)
{
    return (rows + 1) / level_height(viewer); /* the last level can do without its row of branches */
}

static void draw_board(const struct tree *tree, struct canvas canvas, int node)
{
    const struct game *game = tree->viewer->game;
    game->mode->view->draw_for_search(game, canvas, &(struct camera){0}, vec(0, 0), lane_node(tree->lane, node)->key);
}

/* Returns a board's size in characters. The mode draws each cell one or two columns wide, with a space between cells. A
 * trial drawing on a canvas wide enough for either shows which. */
static struct vec measure_board(const struct tree *tree, int node)
{
    struct vec size_in_cells = tree->viewer->map_size;
    int narrow_width = 2 * size_in_cells.x - 1, wide_width = 3 * size_in_cells.x - 1;
    struct canvas trial = canvas_new(wide_width, size_in_cells.y, true /* ASCII */, false /* no tints */);
    int left = trial.width, right = 0;
    draw_board(tree, trial, node);
    for (int i = 0; i < trial.width * trial.height; i++)
        if (trial.cells[i].glyph != ' ') {
            left = int_min(left, i % trial.width);
            right = int_max(right, i % trial.width);
        }
    canvas_free(&trial);
    return vec(right - left < narrow_width ? narrow_width : wide_width, size_in_cells.y);
}

/* Returns the index of the node's box, or TRACE_NONE. */
static int find_box(const tree_boxes *boxes, int node)
{
    for (int i = 0; i < boxes->count; i++)
        if (boxes->items[i].node == node)
            return i;
    return TRACE_NONE;
}

/* Adds a box for each child of the box at `index` while there is room, and counts the other children as hidden. The
 * first child of a leaf takes over its parent's column, so it adds no leaf. */
static void add_children(struct tree *tree, int index)
{
    struct tree_box box = tree->boxes->items[index];
    struct trace_range children = trace_children(&tree->lane->search.trace, box.node, tree->viewer->step);
    bool is_leaf = index >= tree->path_length - 1; /* Each earlier box already has a child: the next on the path. */
    for (int child = children.first; child < children.end; child++) {
        if (find_box(tree->boxes, child) != TRACE_NONE)
            continue;
        if (box.depth + 1 == tree->max_levels || (!is_leaf && tree->leaf_count == tree->max_leaves)) {
            tree->boxes->items[index].hidden_children++;
            continue;
        }
        array_push(tree->boxes, (struct tree_box){.node = child, .parent = index, .depth = box.depth + 1});
        if (!is_leaf)
            tree->leaf_count++;
        is_leaf = false;
    }
}

static void choose_boxes(struct tree *tree, int focus_node)
{
    struct trace_range children = trace_children(&tree->lane->search.trace, focus_node, tree->viewer->step);
    int levels_for_children = children.end > children.first ? 1 : 0;
    int max_path_length = int_max(1, tree->max_levels - levels_for_children);
    for (int node = focus_node; node != TRACE_NONE && tree->path_length < max_path_length;
         node = lane_node(tree->lane, node)->parent)
        tree->path_length++;
    array_reserve(tree->boxes, tree->path_length);
    tree->boxes->count = tree->path_length;
    for (int depth = tree->path_length - 1, node = focus_node; depth >= 0;
         depth--, node = lane_node(tree->lane, node)->parent)
        tree->boxes->items[depth] = (struct tree_box){.node = node, .parent = depth - 1, .depth = depth};
    tree->leaf_count = 1;
    for (int i = tree->path_length - 1; i >= 0; i--)
        add_children(tree, i);
    for (int i = tree->path_length; i < tree->boxes->count; i++)
        add_children(tree, i);
}

/* Positions a box and its descendants. `next_leaf` is where the next leaf goes. Children stand in the order in which
 * they were opened. */
static void place_subtree(struct tree *tree, int index, struct vec *next_leaf)
{
    struct tree_box *box = &tree->boxes->items[index];
    struct trace_range children = trace_children(&tree->lane->search.trace, box->node, tree->viewer->step);
    int first_child = TRACE_NONE, last_child = TRACE_NONE;
    for (int node = children.first; node < children.end; node++) {
        int child = find_box(tree->boxes, node);
        if (child == TRACE_NONE)
            continue;
        place_subtree(tree, child, next_leaf);
        last_child = child;
        if (first_child == TRACE_NONE)
            first_child = child;
    }
    box->area = (struct rect){next_leaf->x, next_leaf->y + box->depth * level_height(tree->viewer), tree->board_size.x,
                              tree->board_size.y};
    if (first_child == TRACE_NONE)
        next_leaf->x += tree->column_width;
    else
        box->area.x = (tree->boxes->items[first_child].area.x + tree->boxes->items[last_child].area.x) / 2;
}

static int centre_x(const struct tree_box *box)
{
    return box->area.x + box->area.width / 2;
}

/* Draws the lines from a box to its children, and the number of its hidden children. */
static void draw_branches(const struct tree *tree, int index)
{
    const struct tree_box *box = &tree->boxes->items[index];
    int y = box->area.y + level_height(tree->viewer) - 1, left = centre_x(box), right = left;
    unsigned *arms_at_column = mem_zeroed((size_t)tree->canvas.width + 1, sizeof *arms_at_column);
    bool has_children = false;
    for (int i = 0; i < tree->boxes->count; i++)
        if (tree->boxes->items[i].parent == index) {
            int x = centre_x(&tree->boxes->items[i]);
            arms_at_column[int_clamp(x, 0, tree->canvas.width)] = SOUTH;
            left = int_min(left, x);
            right = int_max(right, x);
            has_children = true;
        }
    for (int x = int_max(0, left); has_children && x <= int_min(right, tree->canvas.width); x++) {
        unsigned all_arms =
            arms_at_column[x] | (x == centre_x(box) ? NORTH : 0) | (x > left ? WEST : 0) | (x < right ? EAST : 0);
        canvas_put(tree->canvas, x, y, glyph_lines(all_arms), pen(ROLE_DIM));
    }
    if (box->hidden_children)
        canvas_printf(tree->canvas, has_children ? right + 1 : right, y, pen(ROLE_DIM), "↓%d", box->hidden_children);
    free(arms_at_column);
}

/* Gives a board the background `tint`, and makes bold what the move from its parent changed. */
static void shade_board(const struct tree *tree, struct canvas canvas, int node, int tint)
{
    int parent = lane_node(tree->lane, node)->parent;
    struct canvas parent_board = canvas_new(canvas.width, canvas.height, canvas.is_ascii, canvas.has_tints);
    draw_board(tree, parent_board, parent == TRACE_NONE ? node : parent);
    for (int y = 0; y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++) {
            struct cell *cell = canvas_cell(canvas, x, y);
            cell->style.background = (uint8_t)tint;
            cell->style.bold = cell->glyph != canvas_cell(parent_board, x, y)->glyph;
        }
    canvas_free(&parent_board);
}

static bool is_on_path_to_current(const struct tree *tree, int node)
{
    int on_path = trace_current(&tree->lane->search.trace, tree->viewer->step);
    /* A parent always has a lower index than its children. */
    while (on_path > node)
        on_path = lane_node(tree->lane, on_path)->parent;
    return on_path == node;
}

static void draw_box(const struct tree *tree, const struct tree_box *box)
{
    const struct lane *lane = tree->lane;
    const struct trace_node *node = lane_node(lane, box->node);
    struct canvas canvas = canvas_part(tree->canvas, box->area);
    bool is_open = trace_is_open(node, tree->viewer->step);
    int tint = is_open ? OPEN_TINT : CLOSED_TINT;
    draw_board(tree, canvas, box->node);
    shade_board(tree, canvas, box->node, !is_open && is_on_path_to_current(tree, box->node) ? PATH_TINT : tint);
    if (is_open)
        canvas_put(tree->canvas, box->area.x, box->area.y - 1, '+', pen_bold(ROLE_WARNING));
    for (int i = 0; i < lane->head_count; i++)
        if (lane->head_nodes[i] == box->node)
            canvas_put(tree->canvas, box->area.x, box->area.y - 1, head_letter(i), pen_badge(ROLE_YELLOW));
    const int numbers[NUMBER_ROWS] = {node->g, node->h, node->g + node->h};
    for (int i = 0; i < NUMBER_ROWS; i++) {
        bool is_sort_key = "ghf"[i] == *method_texts[lane->search.method].sort_key;
        struct style style = is_sort_key ? pen_bold(ROLE_TEXT) : pen(ROLE_DIM);
        canvas_printf(tree->canvas, box->area.x + box->area.width + 1, box->area.y + i,
                      box->node == lane->inspected_node ? pen_badge(ROLE_SELECTION) : style, "%c%-2d", "ghf"[i],
                      numbers[i]);
    }
}

/* After a step back, the board under the cursor may not have been reached yet. Its nearest ancestor then stands in. */
static int focused_node(const struct viewer *viewer, const struct lane *lane)
{
    if (!viewer->cursor_is_free || lane != &viewer->lanes[viewer->chosen_lane])
        return trace_current(&lane->search.trace, viewer->step);
    int node = viewer->cursor_node;
    while (lane_node(lane, node)->opened_step > viewer->step && lane_node(lane, node)->parent != TRACE_NONE)
        node = lane_node(lane, node)->parent;
    return node;
}

void search_tree_draw(const struct viewer *viewer, struct lane *lane, struct canvas canvas)
{
    lane->inspected_node = focused_node(viewer, lane);
    lane->boxes.count = 0;
    if (lane->inspected_node == TRACE_NONE) {
        viewer->game->mode->view->picture(viewer->game, canvas);
        return;
    }
    struct tree tree = {.viewer = viewer,
                        .lane = lane,
                        .boxes = &lane->boxes,
                        .canvas = canvas,
                        .max_levels = int_max(1, search_tree_levels(viewer, canvas.height))};
    tree.board_size = measure_board(&tree, lane->inspected_node);
    int box_width = MIN_GAP + tree.board_size.x + NUMBERS_WIDTH;
    tree.max_leaves = int_max(1, canvas.width / box_width);
    choose_boxes(&tree, lane->inspected_node);
    tree.column_width = int_min(canvas.width / tree.leaf_count, box_width + MAX_EXTRA_GAP);
    int hidden_ancestors = lane_node(lane, lane->boxes.items[0].node)->g; /* Every move costs 1. */
    bool has_spare_row = canvas.height >= tree.max_levels * level_height(viewer);
    int width = (tree.leaf_count - 1) * tree.column_width + box_width;
    struct vec next_leaf = vec((canvas.width - width) / 2 + MIN_GAP, has_spare_row ? 1 : 0);
    place_subtree(&tree, 0, &next_leaf);
    if (hidden_ancestors && has_spare_row)
        canvas_printf(canvas, centre_x(&lane->boxes.items[0]), 0, pen(ROLE_DIM), "↑ %d more", hidden_ancestors);
    for (int i = 0; i < lane->boxes.count; i++) {
        draw_branches(&tree, i);
        draw_box(&tree, &lane->boxes.items[i]);
    }
}

static void put_cursor(struct viewer *viewer, int node)
{
    if (node == TRACE_NONE)
        return;
    viewer->cursor_node = node;
    viewer->cursor_is_free = true;
}

/* Returns the next sibling to the left (`side` is -1) or right (+1); failing that, the nearest board drawn on that
 * side; or TRACE_NONE. */
static int node_beside(const struct viewer *viewer, const struct lane *lane, int node, int side)
{
    int parent = lane_node(lane, node)->parent, index = find_box(&lane->boxes, node);
    if (parent == TRACE_NONE)
        return TRACE_NONE;
    struct trace_range siblings = trace_children(&lane->search.trace, parent, viewer->step);
    if (node + side >= siblings.first && node + side < siblings.end)
        return node + side;
    const struct tree_box *nearest = NULL;
    for (int i = 0; index != TRACE_NONE && i < lane->boxes.count; i++) {
        const struct tree_box *box = &lane->boxes.items[i], *from = &lane->boxes.items[index];
        if (box->depth == from->depth && side * box->area.x > side * from->area.x &&
            (!nearest || side * box->area.x < side * nearest->area.x))
            nearest = box;
    }
    return nearest ? nearest->node : TRACE_NONE;
}

void search_tree_move(struct viewer *viewer, struct vec direction)
{
    const struct lane *lane = &viewer->lanes[viewer->chosen_lane];
    int node = focused_node(viewer, lane);
    if (node == TRACE_NONE)
        return;
    struct trace_range children = trace_children(&lane->search.trace, node, viewer->step);
    if (direction.x)
        put_cursor(viewer, node_beside(viewer, lane, node, direction.x));
    else if (direction.y < 0)
        put_cursor(viewer, lane_node(lane, node)->parent);
    else if (children.end > children.first)
        put_cursor(viewer, children.first);
}

void search_tree_click(struct viewer *viewer, struct vec at)
{
    array_each (const struct tree_box, box, &viewer->lanes[viewer->chosen_lane].boxes)
        if (rect_contains(box->area, at))
            put_cursor(viewer, box->node);
}
