/* The editor's selection and clipboard: copy, cut, clear and paste, and the flipping and turning of what is pasted. */
#include <string.h>

#include "base/paint.h"
#include "ui/editor/editor.h"

/* The clipboard outlives an editor, so that a part of one level can be pasted into another. */
static struct {
    const struct mode *mode; /* whose tiles it holds; NULL while it is empty */
    struct grid grid;
    struct vec grab_point; /* the cell of `grid` that lies under the cursor while pasting */
} clipboard;

bool selection_find(const struct editor *editor, struct rect *box)
{
    struct vec corner = editor->has_selection ? editor->far_corner : editor->cursor;
    *box = rect_include((struct rect){editor->anchor.x, editor->anchor.y, 1, 1}, corner);
    return editor->tool == TOOL_SELECT && (editor->is_anchored || editor->has_selection);
}

/* The grab point is where the cursor is, so a cut and a paste put the tiles back unless the cursor has moved. */
static void copy(const struct editor *editor, struct rect box)
{
    free(clipboard.grid.tiles);
    clipboard.mode = editor->draft->mode;
    clipboard.grid = paint_resize(editor_grid(editor), vec(box.width, box.height), vec(-box.x, -box.y), ' ');
    clipboard.grab_point = vec(int_clamp(editor->cursor.x - box.x, 0, box.width - 1),
                               int_clamp(editor->cursor.y - box.y, 0, box.height - 1));
}

static void clear(struct editor *editor, struct rect box)
{
    struct grid grid = paint_copy(editor_grid(editor));
    paint_box(&grid, vec(box.x, box.y), vec(box.x + box.width - 1, box.y + box.height - 1),
              editor_palette(editor)[KIND_GROUND].tile);
    draft_set_grid(editor->draft, grid, AS_NEW_UNDO_STEP);
}

static void copy_cut_or_clear(struct editor *editor, enum action action)
{
    struct rect box;
    if (!selection_find(editor, &box)) {
        app_notify(editor->screen.app, "Nothing is selected. Press e at one corner of a box, and move to the other.");
        return;
    }
    if (action != ACTION_DELETE) {
        copy(editor, box);
        app_notify(editor->screen.app, "%s %d×%d cells. V pastes them.", action == ACTION_CUT ? "Cut" : "Copied",
                   box.width, box.height);
    }
    if (action != ACTION_COPY)
        clear(editor, box);
    tools_cancel(editor);
}

static void begin_paste(struct editor *editor)
{
    tools_cancel(editor);
    if (!clipboard.mode)
        app_notify(editor->screen.app, "There is nothing to paste. Select a box with e, and copy it with c.");
    else if (clipboard.mode != editor->draft->mode)
        app_notify(editor->screen.app, "What you copied is from a %s level.", clipboard.mode->name);
    else
        editor->is_pasting = true;
}

/* The clipboard turns about its grab point, so the cell under the cursor stays there. */
static void flip_or_turn_clipboard(const struct editor *editor, enum action action)
{
    struct vec grab_point = clipboard.grab_point;
    if (!editor->is_pasting) {
        app_notify(editor->screen.app, "That key flips or turns what is being pasted; V pastes.");
    } else if (action == ACTION_FLIP) {
        mirror_flip_left_right(&clipboard.grid);
        clipboard.grab_point.x = clipboard.grid.width - 1 - grab_point.x;
    } else {
        mirror_turn_clockwise(&clipboard.grid);
        clipboard.grab_point = vec(clipboard.grid.width - 1 - grab_point.y, grab_point.x);
    }
}

bool selection_act(struct editor *editor, enum action action)
{
    struct rect box;
    if (action == ACTION_COPY || action == ACTION_CUT || (action == ACTION_DELETE && selection_find(editor, &box)))
        copy_cut_or_clear(editor, action);
    else if (action == ACTION_PASTE)
        begin_paste(editor);
    else if (action == ACTION_FLIP || action == ACTION_ROTATE)
        flip_or_turn_clipboard(editor, action);
    else
        return false;
    return true;
}

struct paste {
    const struct editor *editor;
    char tile; /* to paint instead of the clipboard's tiles, or NO_TILE */
};

/* A level has only one of some tiles, such as the player. Ground is pasted in place of such a tile in a mirror image,
 * or if the level has the tile outside the pasted area, which is cleared first. */
static void paint_clipboard(const void *context, struct grid *grid, bool is_image)
{
    const struct paste *paste = context;
    const struct tile_kind *palette = editor_palette(paste->editor);
    struct vec corner = vec_sub(paste->editor->cursor, clipboard.grab_point);
    struct vec far_corner = vec_add(corner, vec(clipboard.grid.width - 1, clipboard.grid.height - 1));
    if (paste->tile != NO_TILE) {
        paint_box(grid, corner, far_corner, paste->tile);
        return;
    }
    paint_box(grid, corner, far_corner, palette[KIND_GROUND].tile);
    struct grid pasted = paint_copy(&clipboard.grid);
    for (const struct tile_kind *kind = palette; kind->tile; kind++)
        if (kind->is_unique && (is_image || memchr(grid->tiles, kind->tile, (size_t)grid_cell_count(grid))))
            paint_replace(&pasted, kind->tile, palette[KIND_GROUND].tile);
    for (int cell = 0; cell < grid_cell_count(&pasted); cell++)
        paint_cell(grid, vec_add(corner, grid_point(&pasted, cell)), pasted.tiles[cell]);
    free(pasted.tiles);
}

void selection_paste(const struct editor *editor, struct grid *grid, char tile)
{
    mirror_draw(editor->mirror, grid, paint_clipboard, &(struct paste){editor, tile});
}
