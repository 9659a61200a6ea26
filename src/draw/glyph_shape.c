#include "draw/glyph_shape.h"

#include "base/mem.h"
#include "draw/glyph.h"

/* Each path is SVG path data, in relative commands that start from the middle of the cell. */
static const struct {
    uint32_t glyph;
    enum shape_paint paint;
    const char *path;
} shapes[] = {
    {U'·', PAINT_LINE, "h.5v.5h-.5z"},
    {U'─', PAINT_LINE, "m-4 0h8"},
    {U'│', PAINT_LINE, "m0-8v16"},
    {U'┼', PAINT_LINE, "m-4 0h8m-4-8v16"},
    {U'├', PAINT_LINE, "h4m-4-8v16"},
    {U'┤', PAINT_LINE, "h-4m4-8v16"},
    {U'┬', PAINT_LINE, "v8m-4-8h8"},
    {U'┴', PAINT_LINE, "v-8m-4 8h8"},
    {U'╭', PAINT_LINE, "m4 0q-4 0-4 4v4"},
    {U'╮', PAINT_LINE, "m-4 0q4 0 4 4v4"},
    {U'╰', PAINT_LINE, "m4 0q-4 0-4-4v-4"},
    {U'╯', PAINT_LINE, "m-4 0q4 0 4-4v-4"},
    {U'┌', PAINT_LINE, "m4 0h-4v8"},
    {U'┐', PAINT_LINE, "m-4 0h4v8"},
    {U'└', PAINT_LINE, "m4 0h-4v-8"},
    {U'┘', PAINT_LINE, "m-4 0h4v-8"},
    {U'╴', PAINT_LINE, "h-4"},
    {U'╵', PAINT_LINE, "v-8"},
    {U'╶', PAINT_LINE, "h4"},
    {U'╷', PAINT_LINE, "v8"},
    {U'═', PAINT_LINE, "m-4-1.5h8m0 3h-8"},
    {U'╱', PAINT_LINE, "m-4 8l8-16"},
    {U'━', PAINT_FILL, "m-4-1h8v2h-8z"},
    {U'↑', PAINT_LINE, "m0 4v-8l-2 3h4l-2-3"},
    {U'↗', PAINT_LINE, "m-3 3l6-6h-3l3 3v-3"},
    {U'→', PAINT_LINE, "m-4 0h7l-3-2v4l3-2"},
    {U'↘', PAINT_LINE, "m-3-3l6 6h-3l3-3v3"},
    {U'↓', PAINT_LINE, "m0-4v8l-2-3h4l-2 3"},
    {U'↙', PAINT_LINE, "m3-3l-6 6h3l-3-3v3"},
    {U'←', PAINT_LINE, "m4 0h-7l3-2v4l-3-2"},
    {U'↖', PAINT_LINE, "m3 3l-6-6h3l-3 3v-3"},
    {U'▲', PAINT_FILL, "m0-4l4 8h-8z"},
    {U'▶', PAINT_FILL, "m4 0l-8 4v-8z"},
    {U'▼', PAINT_FILL, "m0 4l4-8h-8z"},
    {U'◀', PAINT_FILL, "m-4 0l8 4v-8z"},
    {U'◆', PAINT_FILL, "m0-5l4 5l-4 5l-4-5z"},
    {U'◇', PAINT_LINE, "m0-4l3 4l-3 4l-3-4z"},
    {U'■', PAINT_FILL, "m-4-4h8v8h-8z"},
    {U'□', PAINT_LINE, "m-3-3h6v6h-6z"},
    {U'●', PAINT_FILL, "m-4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0"},
    {U'•', PAINT_FILL, "m-2 0a2 2 0 0 0 4 0a2 2 0 0 0-4 0"},
    {U'○', PAINT_LINE, "m-3 0a3 3 0 0 0 6 0a3 3 0 0 0-6 0"},
    {U'░', PAINT_SHADE, "m-4-8h8v16h-8z"},
    {U'▒', PAINT_SHADE, "m-4-8h8v16h-8z"},
};

/* A braille character has a bit for each dot: three down the left, three down the right, and the bottom row. */
static void add_braille(struct text *path, uint32_t glyph, struct vec corner)
{
    static const struct vec dot_offsets[] = {{2, 2}, {2, 6}, {2, 10}, {6, 2}, {6, 6}, {6, 10}, {2, 14}, {6, 14}};
    for (int bit = 0; bit < COUNT(dot_offsets); bit++)
        if (glyph >> bit & 1)
            text_printf(path, "M%d %dh0", corner.x + dot_offsets[bit].x, corner.y + dot_offsets[bit].y);
}

/* Unicode's bars are consecutive: ▁ to █ grow in height by eighths, and then █ to ▏ shrink in width by eighths. */
static void add_bar(struct text *path, uint32_t glyph, struct vec corner)
{
    int eighths_high = int_min(8, (int)(glyph - U'▁') + 1), eighths_wide = int_min(8, (int)(U'▏' - glyph) + 1);
    int height = SHAPE_CELL_HEIGHT * eighths_high / 8, width = SHAPE_CELL_WIDTH * eighths_wide / 8;
    text_printf(path, "M%d %dh%dv-%dh-%dz", corner.x, corner.y + SHAPE_CELL_HEIGHT, width, height, width);
}

bool glyph_shape_add(struct text paths[PAINT_KIND_COUNT], uint32_t glyph, struct vec cell)
{
    struct vec corner = vec(cell.x * SHAPE_CELL_WIDTH, cell.y * SHAPE_CELL_HEIGHT);
    if (glyph_is_braille(glyph)) {
        add_braille(&paths[PAINT_DOTS], glyph, corner);
        return true;
    }
    if (glyph >= U'▁' && glyph <= U'▏') {
        add_bar(&paths[PAINT_FILL], glyph, corner);
        return true;
    }
    for (int i = 0; i < COUNT(shapes); i++)
        if (shapes[i].glyph == glyph) {
            text_printf(&paths[shapes[i].paint], "M%d %d%s", corner.x + SHAPE_CELL_WIDTH / 2,
                        corner.y + SHAPE_CELL_HEIGHT / 2, shapes[i].path);
            return true;
        }
    return false;
}

unsigned glyph_shape_quarters(uint32_t glyph)
{
    bool is_block = glyph >= U'▀' && glyph <= U'▟';
    for (unsigned quarters = 1; is_block && quarters < 16; quarters++)
        if (glyph_quadrants(quarters) == glyph)
            return quarters;
    return 0;
}
