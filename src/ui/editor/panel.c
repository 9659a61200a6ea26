/* Draws the editor's panel (tools, palette and advice), and records each item's place in `editor` for the mouse. */
#include <string.h>

#include "ui/editor/editor.h"
#include "workshop/draft_tiles.h"

enum { TOOLS_PER_ROW = 3, BRUSH_WIDTH_Y = 2, MIRROR_Y, PALETTE_Y = 5, SWATCH_WIDTH = 2 };

/* In the order of enum tool. */
static const char *const tool_names[TOOL_COUNT] = {"brush", "line", "frame", "box", "fill", "select"};

/* The key that chooses a tile is the tile itself, except that a piece's varieties (of ghost, say) share the piece's
 * key. */
static uint32_t key_for_tile(const struct editor *editor, char tile)
{
    const struct mode *mode = editor->draft->mode;
    return (uint32_t)(draft_tiles_is_piece_variety(mode, tile) ? mode->maker->pieces.tile : tile);
}

static struct style style_for(bool is_chosen)
{
    return is_chosen ? pen_badge(ROLE_SELECTION) : pen(ROLE_TEXT);
}

/* Draws the palette from row `y`, and returns the first free row below. Kinds with the same name share a row. */
static int draw_palette(struct editor *editor, struct canvas panel, int panel_x, int y)
{
    const struct tile_kind *palette = editor_palette(editor);
    for (int first = 0, end = 0; palette[first].tile; first = end, y++) {
        while (palette[end].tile && strcmp(palette[end].name, palette[first].name) == 0)
            end++;
        int kinds_in_row = end - first;
        bool is_row_chosen = editor->tile_kind >= first && editor->tile_kind < end;
        canvas_text(panel, SWATCH_WIDTH * kinds_in_row + 1, y, style_for(is_row_chosen), palette[first].name);
        if (kinds_in_row == 1)
            canvas_put(panel, panel.width - 2, y, key_for_tile(editor, palette[first].tile), pen(ROLE_DIM));
        for (int kind = first; kind < end; kind++) {
            int x = SWATCH_WIDTH * (kind - first);
            struct board swatch = {.canvas = canvas_part(panel, (struct rect){x, y, SWATCH_WIDTH, 1}), .scale = 1};
            editor_draw_tile(swatch, vec(0, 0), &palette[kind]);
            if (kinds_in_row > 1 && kind == editor->tile_kind)
                canvas_printf(swatch.canvas, 0, 0, pen_badge(ROLE_SELECTION), "%c ", palette[kind].tile);
            editor->kind_areas[kind] = (struct rect){panel_x + x, y, kinds_in_row > 1 ? SWATCH_WIDTH : panel.width, 1};
        }
    }
    return y;
}

static const char *advice(const struct editor *editor)
{
    if (editor->is_pasting)
        return "Move it into place, and press Space. f flips it, u turns it.";
    if (editor->has_selection || (editor->tool == TOOL_SELECT && editor->is_anchored))
        return "c copies the box, X cuts it, and d clears it. V then pastes.";
    if (editor->tool == TOOL_SELECT)
        return "Drag over a box, or press Space at a corner and move.";
    if (editor->is_anchored)
        return "Move to the other end, and press Space.";
    if (editor->is_pen_down)
        return "The pen is down, so moving draws. p lifts it.";
    if (editor->tool == TOOL_FILL)
        return "Space or a click fills an area.";
    if (editor->tool != TOOL_BRUSH)
        return "Drag, or press Space at each end.";
    return "Type a tile, then drag or press Space. After p, moving draws. e selects; | mirrors.";
}

void panel_draw(struct editor *editor, struct canvas panel, int panel_x)
{
    for (int tool = 0, x = 0, y = 0; tool < TOOL_COUNT; tool++) {
        if (tool == TOOLS_PER_ROW) {
            x = 0;
            y++;
        }
        int end_x = canvas_text(panel, x, y, style_for(tool == (int)editor->tool), tool_names[tool]);
        editor->tool_areas[tool] = (struct rect){panel_x + x, y, end_x - x, 1};
        x = end_x + 1;
    }
    int x = canvas_text(panel, 0, BRUSH_WIDTH_Y, pen(ROLE_DIM), "width  ");
    int end_x =
        canvas_printf(panel, x, BRUSH_WIDTH_Y, pen(ROLE_TEXT), "[ %d ]", editor->brush_widths[editor->tile_kind]);
    editor->width_area = (struct rect){panel_x + x, BRUSH_WIDTH_Y, end_x - x, 1};
    x = canvas_text(panel, 0, MIRROR_Y, pen(ROLE_DIM), "mirror ");
    canvas_text(panel, x, MIRROR_Y, editor->mirror == MIRROR_OFF ? pen(ROLE_TEXT) : pen_badge(ROLE_BOOST),
                mirror_names[editor->mirror]);
    editor->mirror_area = (struct rect){panel_x, MIRROR_Y, panel.width, 1};
    int palette_end_y = draw_palette(editor, panel, panel_x, PALETTE_Y);
    canvas_paragraph(panel, palette_end_y + 1, pen(ROLE_DIM), advice(editor));
}
