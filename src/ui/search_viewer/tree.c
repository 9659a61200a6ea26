/* Draws a search as a tree of boards, for a puzzle whose states are not places on a map. Only a window onto the tree
 * fits: the path down to the board under the cursor, and then as many of its relatives as there is room for, nearest
 * first. Each leaf gets a column of its own and each parent stands over the middle of its children, so no lines cross.
 */
#include "draw/glyph.h"
#include "ui/search_viewer/viewer.h"

enum { NORTH = 1, EAST = 2, SOUTH = 4, WEST = 8 };

/* A board has g, h and f on its right, one above the other. Under it is a row for branches and marks. */
enum { LEAST_GAP = 1, NUMBERS = 3, NUMBERS_WIDTH = 4, WIDEST_GAP = 2 };

struct tree {
    const struct viewer *viewer;
    const struct lane *lane;
    tree_boxes *boxes;
    struct canvas canvas;
    struct vec board; /* its size in characters */
    int column_width, columns, leaves, levels;
    int path_length; /* the first boxes are the path to the cursor, from the top down */
};

static int level_height(const struct viewer *viewer)
{
    return int_max(viewer->size.y, NUMBERS) + 1;
}

int search_tree_levels(const struct viewer *viewer, int rows)
{
    return (rows + 1) / level_height(viewer);
}

static void draw_board(const struct tree *tree, struct canvas canvas, int node)
{
    const struct game *game = tree->viewer->game;
    game->mode->view->draw_for_search(game, canvas, &(struct camera){0}, vec(0, 0), lane_node(tree->lane, node)->key);
}

/* A board's cells take one column each or two, with a space between. Drawing one with room to spare shows which. */
static struct vec board_size(const struct tree *tree, int node)
{
    struct vec cells = tree->viewer->size;
    struct canvas trial = canvas_new(3 * cells.x - 1, cells.y, true, false);
    int left = trial.width, right = 0;
    draw_board(tree, trial, node);
    for (int i = 0; i < trial.width * trial.height; i++)
        if (trial.cells[i].glyph != ' ') {
            left = int_min(left, i % trial.width);
            right = int_max(right, i % trial.width);
        }
    canvas_free(&trial);
    return vec((right - left < 2 * cells.x - 1 ? 2 : 3) * cells.x - 1, cells.y);
}

static int find_box(const tree_boxes *boxes, int node)
{
    for (int i = 0; i < boxes->count; i++)
        if (boxes->items[i].node == node)
            return i;
    return TRACE_NONE;
}

/* Adds a box for each child of this one while there is room, and counts the rest as hidden. */
static void unfold(struct tree *tree, int index)
{
    struct tree_box box = tree->boxes->items[index];
    struct trace_range children = trace_children(&tree->lane->search.trace, box.node, tree->viewer->step);
    bool is_leaf = index >= tree->path_length - 1;
    for (int child = children.first; child < children.end; child++) {
        if (find_box(tree->boxes, child) != TRACE_NONE)
            continue;
        if (box.level + 1 == tree->levels || (!is_leaf && tree->leaves == tree->columns)) {
            tree->boxes->items[index].hidden++;
            continue;
        }
        array_push(tree->boxes, (struct tree_box){.node = child, .parent = index, .level = box.level + 1});
        tree->leaves += !is_leaf;
        is_leaf = false;
    }
}

static void choose_boxes(struct tree *tree, int focus)
{
    struct trace_range children = trace_children(&tree->lane->search.trace, focus, tree->viewer->step);
    int most = int_max(1, tree->levels - (children.end > children.first));
    for (int node = focus; node != TRACE_NONE && tree->path_length < most; node = lane_node(tree->lane, node)->parent)
        tree->path_length++;
    array_reserve(tree->boxes, tree->path_length);
    tree->boxes->count = tree->path_length;
    for (int level = tree->path_length - 1, node = focus; level >= 0;
         level--, node = lane_node(tree->lane, node)->parent)
        tree->boxes->items[level] = (struct tree_box){.node = node, .parent = level - 1, .level = level};
    tree->leaves = 1;
    for (int i = tree->path_length - 1; i >= 0; i--)
        unfold(tree, i);
    for (int i = tree->path_length; i < tree->boxes->count; i++)
        unfold(tree, i);
}

/* Places a box and all below it. `next` is where the next leaf goes. Children stand in the order in which they were
 * opened. */
static void place(struct tree *tree, int index, struct vec *next)
{
    struct tree_box *box = &tree->boxes->items[index];
    struct trace_range children = trace_children(&tree->lane->search.trace, box->node, tree->viewer->step);
    int first = TRACE_NONE, last = TRACE_NONE;
    for (int node = children.first; node < children.end; node++) {
        int child = find_box(tree->boxes, node);
        if (child == TRACE_NONE)
            continue;
        place(tree, child, next);
        last = child;
        if (first == TRACE_NONE)
            first = child;
    }
    box->area = (struct rect){next->x, next->y + box->level * level_height(tree->viewer), tree->board.x, tree->board.y};
    if (first == TRACE_NONE)
        next->x += tree->column_width;
    else
        box->area.x = (tree->boxes->items[first].area.x + tree->boxes->items[last].area.x) / 2;
}

static int middle_of(const struct tree_box *box)
{
    return box->area.x + box->area.width / 2;
}

/* Draws the lines from a box to its children, and how many more it has. */
static void draw_branches(const struct tree *tree, int index)
{
    const struct tree_box *box = &tree->boxes->items[index];
    int y = box->area.y + level_height(tree->viewer) - 1, left = middle_of(box), right = left;
    unsigned *arms = mem_zeroed((size_t)tree->canvas.width + 1, sizeof *arms);
    bool has_children = false;
    for (int i = 0; i < tree->boxes->count; i++)
        if (tree->boxes->items[i].parent == index) {
            int x = middle_of(&tree->boxes->items[i]);
            arms[int_clamp(x, 0, tree->canvas.width)] = SOUTH;
            left = int_min(left, x);
            right = int_max(right, x);
            has_children = true;
        }
    for (int x = int_max(0, left); has_children && x <= int_min(right, tree->canvas.width); x++) {
        unsigned all = arms[x] | (x == middle_of(box) ? NORTH : 0) | (x > left ? WEST : 0) | (x < right ? EAST : 0);
        canvas_put(tree->canvas, x, y, glyph_lines(all), pen(ROLE_DIM));
    }
    if (box->hidden)
        canvas_printf(tree->canvas, right + has_children, y, pen(ROLE_DIM), "↓%d", box->hidden);
    free(arms);
}

/* Tints a board by its state, and makes bold what the move from its parent changed. */
static void shade_board(const struct tree *tree, struct canvas canvas, int node, int tint)
{
    int parent = lane_node(tree->lane, node)->parent;
    struct canvas before = canvas_new(canvas.width, canvas.height, canvas.ascii, canvas.tints);
    draw_board(tree, before, parent == TRACE_NONE ? node : parent);
    for (int y = 0; y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++) {
            struct cell *cell = canvas_cell(canvas, x, y);
            cell->style.background = (uint8_t)tint;
            cell->style.bold = cell->glyph != canvas_cell(before, x, y)->glyph;
        }
    canvas_free(&before);
}

static bool leads_to_current(const struct tree *tree, int node)
{
    int on_path = trace_current(&tree->lane->search.trace, tree->viewer->step);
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
    shade_board(tree, canvas, box->node, !is_open && leads_to_current(tree, box->node) ? PATH_TINT : tint);
    if (is_open)
        canvas_put(tree->canvas, box->area.x, box->area.y - 1, '+', pen_bold(ROLE_WARNING));
    for (int i = 0; i < lane->head_count; i++)
        if (lane->head[i] == box->node)
            canvas_put(tree->canvas, box->area.x, box->area.y - 1, head_letter(i), pen_badge(ROLE_YOLK));
    const int numbers[NUMBERS] = {node->g, node->h, node->g + node->h};
    for (int i = 0; i < NUMBERS; i++) {
        bool is_order = "ghf"[i] == *method_words[lane->search.method].order;
        struct style style = is_order ? pen_bold(ROLE_TEXT) : pen(ROLE_DIM);
        canvas_printf(tree->canvas, box->area.x + box->area.width + 1, box->area.y + i,
                      box->node == lane->inspected ? pen_badge(ROLE_SELECTION) : style, "%c%-2d", "ghf"[i], numbers[i]);
    }
}

/* After a step back, the board under the cursor may not have been reached yet. Its nearest ancestor then stands in. */
static int focus_of(const struct viewer *viewer, const struct lane *lane)
{
    if (!viewer->cursor_is_free || lane != &viewer->lanes[viewer->chosen])
        return trace_current(&lane->search.trace, viewer->step);
    int node = viewer->cursor_node;
    while (lane_node(lane, node)->opened > viewer->step && lane_node(lane, node)->parent != TRACE_NONE)
        node = lane_node(lane, node)->parent;
    return node;
}

void search_tree_draw(const struct viewer *viewer, struct lane *lane, struct canvas canvas)
{
    lane->inspected = focus_of(viewer, lane);
    lane->boxes.count = 0;
    if (lane->inspected == TRACE_NONE) {
        viewer->game->mode->view->picture(viewer->game, canvas);
        return;
    }
    struct tree tree = {viewer, lane, &lane->boxes, canvas,
                        .levels = int_max(1, search_tree_levels(viewer, canvas.height))};
    tree.board = board_size(&tree, lane->inspected);
    int box_width = LEAST_GAP + tree.board.x + NUMBERS_WIDTH;
    tree.columns = int_max(1, canvas.width / box_width);
    choose_boxes(&tree, lane->inspected);
    tree.column_width = int_min(canvas.width / tree.leaves, box_width + WIDEST_GAP);
    int above = lane_node(lane, lane->boxes.items[0].node)->g;
    bool has_spare_row = canvas.height >= tree.levels * level_height(viewer);
    int width = (tree.leaves - 1) * tree.column_width + box_width;
    struct vec next = vec((canvas.width - width) / 2 + LEAST_GAP, has_spare_row);
    place(&tree, 0, &next);
    if (above && has_spare_row)
        canvas_printf(canvas, middle_of(&lane->boxes.items[0]), 0, pen(ROLE_DIM), "↑ %d more", above);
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

/* The next brother or sister on one side; failing that, the nearest board drawn on that side. */
static int node_beside(const struct viewer *viewer, const struct lane *lane, int node, int side)
{
    int parent = lane_node(lane, node)->parent, index = find_box(&lane->boxes, node);
    if (parent == TRACE_NONE)
        return TRACE_NONE;
    struct trace_range family = trace_children(&lane->search.trace, parent, viewer->step);
    if (node + side >= family.first && node + side < family.end)
        return node + side;
    const struct tree_box *nearest = NULL;
    for (int i = 0; index != TRACE_NONE && i < lane->boxes.count; i++) {
        const struct tree_box *box = &lane->boxes.items[i], *from = &lane->boxes.items[index];
        if (box->level == from->level && side * box->area.x > side * from->area.x &&
            (!nearest || side * box->area.x < side * nearest->area.x))
            nearest = box;
    }
    return nearest ? nearest->node : TRACE_NONE;
}

void search_tree_move(struct viewer *viewer, struct vec step)
{
    const struct lane *lane = &viewer->lanes[viewer->chosen];
    int node = focus_of(viewer, lane);
    if (node == TRACE_NONE)
        return;
    struct trace_range children = trace_children(&lane->search.trace, node, viewer->step);
    if (step.x)
        put_cursor(viewer, node_beside(viewer, lane, node, step.x));
    else if (step.y < 0)
        put_cursor(viewer, lane_node(lane, node)->parent);
    else if (children.end > children.first)
        put_cursor(viewer, children.first);
}

void search_tree_click(struct viewer *viewer, struct vec at)
{
    const tree_boxes *boxes = &viewer->lanes[viewer->chosen].boxes;
    for (int i = 0; i < boxes->count; i++)
        if (rect_contains(boxes->items[i].area, at))
            put_cursor(viewer, boxes->items[i].node);
}
