/* A grid of glyphs and colour roles to draw on. Drawing is clipped, and nothing here knows about terminals. */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include <stdint.h>

#include "base/text.h"
#include "base/vec.h"
#include "draw/glyph.h"
#include "draw/role.h"

struct style {
    uint8_t foreground, background; /* each an enum role */
    bool bold;
};

/* A pen draws in one colour and keeps the background that is there. */
static inline struct style pen(enum role foreground)
{
    return (struct style){(uint8_t)foreground, ROLE_KEEP, false};
}

static inline struct style pen_bold(enum role foreground)
{
    return (struct style){(uint8_t)foreground, ROLE_KEEP, true};
}

static inline struct style pen_on(enum role foreground, enum role background)
{
    return (struct style){(uint8_t)foreground, (uint8_t)background, false};
}

/* A badge is dark lettering on a block of colour, or reverse video. */
static inline struct style pen_badge(enum role background)
{
    return (struct style){ROLE_INK, (uint8_t)background, true};
}

struct cell {
    uint32_t glyph; /* a Unicode code point, or GLYPH_RIGHT_HALF in the second cell of a wide glyph */
    struct style style;
};

/* A canvas is passed by value. A part of a canvas is itself a canvas, which shares its cells. */
struct canvas {
    struct cell *cells;
    int stride; /* cells from the start of one row to the start of the next */
    int width, height;
    bool is_ascii;  /* glyphs are replaced by ASCII as they are drawn */
    bool has_tints; /* the terminal has enough colours to show coloured backgrounds */
};

/* Returns a blank canvas that owns its cells. Only such a canvas is freed, never a part. */
struct canvas canvas_new(int width, int height, bool is_ascii, bool has_tints);
void canvas_free(struct canvas *canvas);

/* Returns the part of the canvas that lies within `area`. */
static inline struct canvas canvas_part(struct canvas canvas, struct rect area)
{
    int x = int_clamp(area.x, 0, canvas.width), y = int_clamp(area.y, 0, canvas.height);
    canvas.width = int_clamp(area.x + area.width, x, canvas.width) - x;
    canvas.height = int_clamp(area.y + area.height, y, canvas.height) - y;
    if (canvas.width && canvas.height)
        canvas.cells += (ptrdiff_t)y * canvas.stride + x;
    return canvas;
}

/* Returns a part of this size from the middle of the canvas. */
struct canvas canvas_middle(struct canvas canvas, int width, int height);

/* Returns NULL for a place off the canvas. */
static inline struct cell *canvas_cell(struct canvas canvas, int x, int y)
{
    bool is_inside = rect_contains((struct rect){0, 0, canvas.width, canvas.height}, vec(x, y));
    return is_inside ? &canvas.cells[y * canvas.stride + x] : NULL;
}

static inline void canvas_put(struct canvas canvas, int x, int y, uint32_t glyph, struct style style)
{
    struct cell *cell = canvas_cell(canvas, x, y);
    if (!cell)
        return;
    if (style.background == ROLE_KEEP)
        style.background = cell->style.background;
    *cell = (struct cell){canvas.is_ascii && glyph > 0x7f ? glyph_ascii(glyph) : glyph, style};
}

void canvas_fill(struct canvas canvas, uint32_t glyph, struct style style);

/* Each returns the column after the text. */
int canvas_text(struct canvas canvas, int x, int y, struct style style, const char *text);
int canvas_printf(struct canvas canvas, int x, int y, struct style style, const char *format, ...) PRINTF_LIKE(5);

/* Text that is wider than `width` columns is cut short with an ellipsis. */
void canvas_text_within(struct canvas canvas, int x, int y, int width, struct style style, const char *text);
void canvas_text_centred(struct canvas canvas, int y, struct style style, const char *text);
void canvas_text_right(struct canvas canvas, int y, struct style style, const char *text);

/* Wraps at spaces and newlines, from row `y` on. Returns the row after the text, even if that is off the canvas. */
int canvas_paragraph(struct canvas canvas, int y, struct style style, const char *text);

/* Clears the canvas, draws a titled frame round its edge, and returns the inside. */
struct canvas canvas_frame(struct canvas canvas, const char *title);

/* Appends the canvas as plain text, one line for each row, without trailing spaces. */
void canvas_to_text(struct canvas canvas, struct text *text);

#endif
