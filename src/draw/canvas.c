#include "draw/canvas.h"

#include <string.h>

#include "base/mem.h"
#include "base/utf8.h"

struct canvas canvas_new(int width, int height, bool is_ascii, bool has_tints)
{
    struct canvas canvas = {.cells = mem_zeroed((size_t)width * (size_t)height, sizeof(struct cell)),
                            .stride = width,
                            .width = width,
                            .height = height,
                            .is_ascii = is_ascii,
                            .has_tints = has_tints};
    canvas_fill(canvas, ' ', pen_on(ROLE_TEXT, ROLE_BACKGROUND));
    return canvas;
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){0};
}

struct canvas canvas_middle(struct canvas canvas, int width, int height)
{
    return canvas_part(canvas, (struct rect){(canvas.width - width) / 2, (canvas.height - height) / 2, width, height});
}

void canvas_fill(struct canvas canvas, uint32_t glyph, struct style style)
{
    for (int y = 0; y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++)
            canvas_put(canvas, x, y, glyph, style);
}

/* Draws the text up to `end`, and returns the column after it. Control characters and bad UTF-8 are drawn as '?', so
 * that a player's text cannot command the terminal. */
static int put_text_range(struct canvas canvas, int x, int y, struct style style, const char *text, const char *end)
{
    while (text < end) {
        uint32_t glyph = utf8_next(&text);
        if (glyph < ' ' || (glyph >= 0x7f && glyph < 0xa0) || glyph == UTF8_INVALID)
            glyph = '?';
        int width = utf8_glyph_width(glyph);
        bool is_whole = x >= 0 && x + width <= canvas.width; /* Half of a wide glyph is drawn as a space. */
        if (width > 0)
            canvas_put(canvas, x, y, is_whole ? glyph : ' ', style);
        if (width > 1)
            canvas_put(canvas, x + 1, y, is_whole && !canvas.is_ascii ? GLYPH_RIGHT_HALF : ' ', style);
        x += width;
    }
    return x;
}

int canvas_text(struct canvas canvas, int x, int y, struct style style, const char *text)
{
    return put_text_range(canvas, x, y, style, text, text + strlen(text));
}

int canvas_printf(struct canvas canvas, int x, int y, struct style style, const char *format, ...)
{
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    x = canvas_text(canvas, x, y, style, text_string(&text));
    text_free(&text);
    return x;
}

void canvas_text_within(struct canvas canvas, int x, int y, int width, struct style style, const char *text)
{
    struct canvas part = canvas_part(canvas, (struct rect){x, y, width, 1});
    if (canvas_text(part, 0, 0, style, text) <= part.width)
        return;
    const struct cell *last = canvas_cell(part, part.width - 1, 0);
    if (last && last->glyph == GLYPH_RIGHT_HALF) /* The ellipsis would cover only half of a wide glyph. */
        canvas_put(part, part.width - 2, 0, ' ', style);
    canvas_put(part, part.width - 1, 0, U'…', style);
}

void canvas_text_centred(struct canvas canvas, int y, struct style style, const char *text)
{
    int x = int_max(0, (canvas.width - utf8_width(text)) / 2);
    canvas_text_within(canvas, x, y, canvas.width - x, style, text);
}

void canvas_text_right(struct canvas canvas, int y, struct style style, const char *text)
{
    canvas_text(canvas, canvas.width - utf8_width(text), y, style, text);
}

/* Returns the end of the line that starts at `text`: a newline, the last space that fits, or else the last glyph
 * that fits. */
static const char *line_end(const char *text, int width)
{
    const char *last_space = NULL, *next = text;
    for (int used_width = 0; *next && *next != '\n';) {
        const char *glyph_start = next;
        if (*next == ' ')
            last_space = next;
        used_width += utf8_glyph_width(utf8_next(&next));
        if (used_width > width && glyph_start > text)
            return last_space ? last_space : glyph_start;
    }
    return next;
}

int canvas_paragraph(struct canvas canvas, int y, struct style style, const char *text)
{
    for (; *text; y++) {
        const char *end = line_end(text, canvas.width);
        put_text_range(canvas, 0, y, style, text, end);
        text = *end == ' ' || *end == '\n' ? end + 1 : end;
    }
    return y;
}

/* Returns 0 at the first place along a side, 2 at the last, and 1 between. */
static int frame_glyph_index(int position, int length)
{
    if (position == 0)
        return 0;
    return position == length - 1 ? 2 : 1;
}

struct canvas canvas_frame(struct canvas canvas, const char *title)
{
    static const uint32_t glyphs[3][3] = {{U'╭', U'─', U'╮'}, {U'│', ' ', U'│'}, {U'╰', U'─', U'╯'}};
    for (int y = 0; y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++)
            canvas_put(canvas, x, y, glyphs[frame_glyph_index(y, canvas.height)][frame_glyph_index(x, canvas.width)],
                       pen_on(ROLE_DIM, ROLE_BACKGROUND));
    enum { SIDE_MARGIN = 2 }; /* the border and one space */
    int inner_width = canvas.width - 2 * SIDE_MARGIN, inner_height = canvas.height - 2;
    if (*title)
        canvas_printf(canvas_part(canvas, (struct rect){SIDE_MARGIN, 0, inner_width, 1}), 0, 0, pen_bold(ROLE_ACCENT),
                      " %s ", title);
    return canvas_part(canvas, (struct rect){SIDE_MARGIN, 1, inner_width, inner_height});
}

void canvas_to_text(struct canvas canvas, struct text *text)
{
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++)
            if (canvas.cells[y * canvas.stride + x].glyph != GLYPH_RIGHT_HALF)
                text_add_glyph(text, canvas.cells[y * canvas.stride + x].glyph);
        text_trim_end(text);
        text_add(text, "\n");
    }
}
