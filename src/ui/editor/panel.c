/* Draws the editor's panel: the tools, the palette, and a word on what to do next. */
#include <string.h>

#include "ui/editor/editor.h"
#include "workshop/draft_tiles.h"

enum { TOOLS_IN_ROW = 3, ROW_WIDTH = 2, ROW_MIRROR, ROW_PALETTE = 5 };

static const char *const tool_names[TOOLS] = {"brush", "line", "frame", "box", "fill", "select"};

/* The character that chooses a tile. */
static uint32_t key_of(const struct editor *editor, char tile)
{
    const struct mode *mode = editor->draft->mode;
    return (uint32_t)(draft_tiles_is_kind(mode, tile) ? mode->maker->pieces.tile : tile);
}

static struct style style_for(bool chosen)
{
    return chosen ? pen_badge(ROLE_SELECTION) : pen(ROLE_TEXT);
}

/* Kinds of one name share a row. Returns the row after the last. */
static int draw_palette(struct editor *editor, struct canvas panel, int left, int y)
{
    const struct tile_kind *palette = editor_palette(editor);
    for (int first = 0, count; palette[first].tile; first += count, y++) {
        for (count = 1; palette[first + count].tile && strcmp(palette[first + count].name, palette[first].name) == 0;)
            count++;
        canvas_text(panel, 2 * count + 1, y, style_for(editor->tile_kind >= first && editor->tile_kind < first + count),
                    palette[first].name);
        if (count == 1)
            canvas_put(panel, panel.width - 2, y, key_of(editor, palette[first].tile), pen(ROLE_DIM));
        for (int kind = first; kind < first + count; kind++) {
            int x = 2 * (kind - first);
            struct board swatch = {canvas_part(panel, (struct rect){x, y, 2, 1}), {0, 0}, 1};
            editor_draw_tile(swatch, vec(0, 0), &palette[kind]);
            if (count > 1 && kind == editor->tile_kind)
                canvas_printf(swatch.canvas, 0, 0, pen_badge(ROLE_SELECTION), "%c ", palette[kind].tile);
            editor->kind_areas[kind] = (struct rect){left + x, y, count > 1 ? 2 : panel.width, 1};
        }
    }
    return y;
}

static const char *advice(const struct editor *editor)
{
    if (editor->is_pasting)
        return "Move it into place, and press Space. f flips it, u turns it.";
    if (editor->has_selection || (editor->tool == TOOL_SELECT && editor->anchored))
        return "c copies the box, X cuts it, and d clears it. V then pastes.";
    if (editor->tool == TOOL_SELECT)
        return "Drag over a box, or press Space at a corner and move.";
    if (editor->anchored)
        return "Move to the other end, and press Space.";
    if (editor->pen_down)
        return "The pen is down, so moving draws. p lifts it.";
    if (editor->tool == TOOL_FILL)
        return "Space or a click fills an area.";
    if (editor->tool != TOOL_BRUSH)
        return "Drag, or press Space at each end.";
    return "Type a tile, then drag or press Space. After p, moving draws. e selects; | mirrors.";
}

void panel_draw(struct editor *editor, struct canvas panel, int left)
{
    for (int tool = 0, x = 0, y = 0; tool < TOOLS; tool++) {
        if (tool == TOOLS_IN_ROW) {
            x = 0;
            y++;
        }
        int end = canvas_text(panel, x, y, style_for(tool == (int)editor->tool), tool_names[tool]);
        editor->tool_areas[tool] = (struct rect){left + x, y, end - x, 1};
        x = end + 1;
    }
    int x = canvas_text(panel, 0, ROW_WIDTH, pen(ROLE_DIM), "width  ");
    int end = canvas_printf(panel, x, ROW_WIDTH, pen(ROLE_TEXT), "[ %d ]", editor->brush_widths[editor->tile_kind]);
    editor->width_area = (struct rect){left + x, ROW_WIDTH, end - x, 1};
    x = canvas_text(panel, 0, ROW_MIRROR, pen(ROLE_DIM), "mirror ");
    canvas_text(panel, x, ROW_MIRROR, editor->mirror == MIRROR_OFF ? pen(ROLE_TEXT) : pen_badge(ROLE_BOOST),
                mirror_names[editor->mirror]);
    editor->mirror_area = (struct rect){left, ROW_MIRROR, panel.width, 1};
    canvas_paragraph(panel, draw_palette(editor, panel, left, ROW_PALETTE) + 1, pen(ROLE_DIM), advice(editor));
}
