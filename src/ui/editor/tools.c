/* The editor's drawing tools: how the keys and the mouse move the cursor, choose a tool or a tile, and paint. */
#include <string.h>

#include "base/paint.h"
#include "ui/editor/editor.h"
#include "workshop/draft_tiles.h"

enum { LEAP_CELLS = 8 };
enum { NO_KIND = -1 }; /* as maker_find_kind returns */

/* Returns the *kind* (palette index) that a key chooses, or NO_KIND. A key chooses the tile that it types, except for a
 * piece with variants, such as a ghost: the piece's tile steps through them, and their own letters choose nothing. */
static int kind_for_key(const struct editor *editor, int key)
{
    const struct mode *mode = editor->draft->mode;
    const struct piece_varieties *pieces = &mode->maker->pieces;
    if (key && key == pieces->tile) {
        const char *chosen = strchr(pieces->letters, editor_palette(editor)[editor->tile_kind].tile);
        return maker_find_kind(mode->maker, chosen && chosen[1] ? chosen[1] : pieces->letters[0]);
    }
    int kind = maker_find_kind(mode->maker, key);
    return kind >= 0 && draft_tiles_is_piece_variety(mode, (char)key) ? NO_KIND : kind;
}

struct tool_use {
    const struct editor *editor;
    struct vec from;
    char tile;
};

/* A callback for mirror_draw. `context` is a tool_use. */
static void use_tool(const void *context, struct grid *grid, bool is_mirror_image)
{
    const struct tool_use *use = context;
    const struct editor *editor = use->editor;
    char tile = use->tile;
    const struct tile_kind *kind = &editor_palette(editor)[editor->tile_kind];
    int width = editor->brush_widths[editor->tile_kind];
    if (kind->is_unique && is_mirror_image)
        return;
    if (kind->is_unique) {
        paint_replace(grid, kind->tile, editor_palette(editor)[KIND_GROUND].tile);
        paint_cell(grid, editor->cursor, tile);
    } else if (editor->tool == TOOL_FILL) {
        int kind_at_cursor = editor_kind_of(editor, grid_at(grid, editor->cursor));
        char tiles_to_replace[3] = {editor_palette(editor)[kind_at_cursor].tile};
        if (kind_at_cursor == editor_kind_of(editor, ' ')) /* blanks are drawn as this kind, so they are replaced too */
            tiles_to_replace[1] = ' ';
        paint_fill(grid, editor->cursor, tiles_to_replace, tile);
    } else if (editor->tool == TOOL_FRAME) {
        paint_frame(grid, use->from, editor->cursor, width, tile);
    } else if (editor->tool == TOOL_BOX) {
        paint_box(grid, use->from, editor->cursor, tile);
    } else {
        paint_line(grid, use->from, editor->cursor, width, tile);
    }
}

void tools_apply(const struct editor *editor, struct grid *grid, struct vec from, char tile)
{
    mirror_draw(editor->mirror, grid, use_tool, &(struct tool_use){editor, from, tile});
}

static void paint(struct editor *editor, struct vec from)
{
    struct grid grid = paint_copy(editor_grid(editor));
    tools_apply(editor, &grid, from, editor_palette(editor)[editor->tile_kind].tile);
    if (draft_set_grid(editor->draft, grid, editor->stroke_has_undo_step))
        editor->stroke_has_undo_step = true;
}

static bool needs_two_ends(const struct editor *editor)
{
    return editor->tool != TOOL_BRUSH && editor->tool != TOOL_FILL &&
           !editor_palette(editor)[editor->tile_kind].is_unique;
}

static void commit_paste(struct editor *editor)
{
    struct grid grid = paint_copy(editor_grid(editor));
    selection_paste(editor, &grid, NO_TILE);
    draft_set_grid(editor->draft, grid, AS_NEW_UNDO_STEP);
    editor->is_pasting = editor->is_dragging = false;
}

static void set_selection_corner(struct editor *editor)
{
    editor->has_selection = editor->is_anchored; /* The second corner completes the selection. */
    editor->far_corner = editor->cursor;
    if (!editor->is_anchored)
        editor->anchor = editor->cursor;
    editor->is_anchored = !editor->is_anchored;
}

/* Paints at the cursor. With a tool that needs two ends, the first press only sets the anchor. */
static void press_at_cursor(struct editor *editor)
{
    editor->stroke_has_undo_step = false;
    if (editor->is_pasting) {
        commit_paste(editor);
        return;
    }
    if (editor->tool == TOOL_SELECT) {
        set_selection_corner(editor);
        return;
    }
    if (!needs_two_ends(editor) || editor->is_anchored)
        paint(editor, editor->is_anchored ? editor->anchor : editor->cursor);
    editor->is_anchored = needs_two_ends(editor) && !editor->is_anchored;
    editor->anchor = editor->cursor;
}

/* The cursor stays on the map. It paints on its way if the pen or the mouse button is down. */
static void move_cursor(struct editor *editor, struct vec to)
{
    struct vec from = editor->cursor;
    editor->cursor =
        vec(int_clamp(to.x, 0, editor_grid(editor)->width - 1), int_clamp(to.y, 0, editor_grid(editor)->height - 1));
    if (editor->tool == TOOL_BRUSH && !editor->is_pasting && (editor->is_pen_down || editor->is_dragging))
        paint(editor, from);
}

static void clear_cell(const void *context, struct grid *grid, bool is_mirror_image)
{
    (void)is_mirror_image;
    const struct editor *editor = context;
    paint_cell(grid, editor->cursor, editor_palette(editor)[KIND_GROUND].tile);
}

static void erase(struct editor *editor)
{
    struct grid grid = paint_copy(editor_grid(editor));
    mirror_draw(editor->mirror, &grid, clear_cell, editor);
    editor->stroke_has_undo_step = false;
    draft_set_grid(editor->draft, grid, AS_NEW_UNDO_STEP);
}

static void reset_stroke_and_selection(struct editor *editor)
{
    editor->is_anchored = editor->is_pen_down = editor->is_dragging = editor->stroke_has_undo_step = false;
    editor->has_selection = editor->is_pasting = false;
}

/* A player who chooses a tile means to draw with it, so the select tool gives way to the brush. */
static void choose_kind(struct editor *editor, int kind)
{
    int kind_count = 1;
    while (editor_palette(editor)[kind_count].tile)
        kind_count++;
    editor->tile_kind = int_wrap(kind, kind_count);
    if (editor->tool == TOOL_SELECT)
        editor->tool = TOOL_BRUSH;
    reset_stroke_and_selection(editor);
}

static void choose_tool(struct editor *editor, int tool)
{
    editor->tool = (enum tool)(tool % TOOL_COUNT);
    reset_stroke_and_selection(editor);
}

static void change_brush_width(struct editor *editor, int change)
{
    editor->brush_widths[editor->tile_kind] =
        int_clamp(editor->brush_widths[editor->tile_kind] + change, 1, GRID_MAX_SIDE);
}

static void next_mirror(struct editor *editor)
{
    editor->mirror = (enum mirror)((editor->mirror + 1) % MIRROR_COUNT);
}

static void click_panel(struct editor *editor, struct vec at)
{
    for (int tool = 0; tool < TOOL_COUNT; tool++)
        if (rect_contains(editor->tool_areas[tool], at))
            choose_tool(editor, tool);
    for (int kind = 0; editor_palette(editor)[kind].tile; kind++)
        if (rect_contains(editor->kind_areas[kind], at))
            choose_kind(editor, kind);
    if (rect_contains(editor->mirror_area, at))
        next_mirror(editor);
    if (rect_contains(editor->width_area, at)) {
        bool is_on_left_half = 2 * (at.x - editor->width_area.x) < editor->width_area.width;
        change_brush_width(editor, is_on_left_half ? -1 : 1);
    }
}

/* A line or a box is made by dragging, or by a click at each end. What is being pasted is put down where the
 * button is let go. When zoomed out, a click zooms in to that place. */
static void use_mouse(struct editor *editor, struct input input)
{
    struct vec map_point = editor_map_point_at(editor, input.at);
    if (input.action == ACTION_DRAG || input.action == ACTION_RELEASE) {
        if (editor->is_dragging)
            move_cursor(editor, map_point);
        bool has_two_ends = editor->is_anchored && !vec_equal(editor->anchor, editor->cursor);
        if (editor->is_dragging && input.action == ACTION_RELEASE && (has_two_ends || editor->is_pasting))
            press_at_cursor(editor);
        if (input.action == ACTION_RELEASE)
            editor->is_dragging = false;
    } else if (!rect_contains(editor->map_area, input.at)) {
        click_panel(editor, input.at);
    } else if (grid_contains(editor_grid(editor), map_point)) {
        editor->cursor = map_point;
        editor->is_dragging = !editor->is_zoomed_out;
        editor->is_pen_down = editor->is_zoomed_out = false;
        if (editor->is_dragging && !editor->is_pasting)
            press_at_cursor(editor);
    }
}

static void toggle_pen(struct editor *editor)
{
    bool is_down = !editor->is_pen_down;
    choose_tool(editor, TOOL_BRUSH);
    editor->is_pen_down = is_down;
    if (is_down)
        press_at_cursor(editor);
}

static void begin_selection(struct editor *editor)
{
    choose_tool(editor, TOOL_SELECT);
    set_selection_corner(editor);
}

static struct vec cursor_step(enum action action)
{
    if (action == ACTION_LEAP_UP || action == ACTION_LEAP_DOWN)
        return vec(0, action == ACTION_LEAP_UP ? -LEAP_CELLS : LEAP_CELLS);
    if (action == ACTION_LEAP_LEFT || action == ACTION_LEAP_RIGHT)
        return vec(action == ACTION_LEAP_LEFT ? -LEAP_CELLS : LEAP_CELLS, 0);
    return action_direction(action);
}

void tools_act(struct editor *editor, struct input input)
{
    struct vec step = cursor_step(input.action);
    editor->is_using_mouse =
        input.action == ACTION_CLICK || input.action == ACTION_DRAG || input.action == ACTION_RELEASE;
    if (selection_act(editor, input.action))
        return;
    if (editor->is_using_mouse)
        use_mouse(editor, input);
    else if (input.action == ACTION_CONFIRM)
        press_at_cursor(editor);
    else if (kind_for_key(editor, input.key) != NO_KIND)
        choose_kind(editor, kind_for_key(editor, input.key));
    else if (!vec_is_zero(step))
        move_cursor(editor, vec_add(editor->cursor, step));
    else if (input.action == ACTION_NEXT || input.action == ACTION_PREVIOUS)
        choose_kind(editor, editor->tile_kind + (input.action == ACTION_NEXT ? 1 : -1));
    else if (input.action == ACTION_PICK)
        choose_kind(editor, editor_kind_of(editor, grid_at(editor_grid(editor), editor->cursor)));
    else if (input.action == ACTION_TOOL)
        choose_tool(editor, (int)editor->tool + 1);
    else if (input.action == ACTION_SEEK_ON || input.action == ACTION_SEEK_BACK) /* [ and ], as in a replay */
        change_brush_width(editor, input.action == ACTION_SEEK_ON ? 1 : -1);
    else if (input.action == ACTION_PEN)
        toggle_pen(editor);
    else if (input.action == ACTION_MIRROR)
        next_mirror(editor);
    else if (input.action == ACTION_SELECT)
        begin_selection(editor);
    else if (input.action == ACTION_DELETE)
        erase(editor);
}

void tools_cancel(struct editor *editor)
{
    reset_stroke_and_selection(editor);
    move_cursor(editor, editor->cursor); /* This clamps the cursor to the map. */
}
