#include "draw/sprite.h"

#include <string.h>

enum { LETTER_WIDTH = 3, LETTER_HEIGHT = 5 };

/* A cell shows its two pixels as a lower half block: the foreground is the bottom pixel and the background the top. */
void sprite_plot(struct canvas canvas, struct vec pixel, enum role role)
{
    struct cell *cell = pixel.y >= 0 ? canvas_cell(canvas, pixel.x, pixel.y / 2) : NULL;
    if (!cell)
        return;
    if (cell->glyph != U'▄')
        *cell = (struct cell){U'▄', pen_on(cell->style.background, cell->style.background)};
    if (pixel.y % 2)
        cell->style.foreground = (uint8_t)role;
    else
        cell->style.background = (uint8_t)role;
}

static void plot_square(struct canvas canvas, struct vec corner, int side, enum role role)
{
    for (int i = 0; i < side * side; i++)
        sprite_plot(canvas, vec_add(corner, vec(i % side, i / side)), role);
}

void sprite_draw(struct canvas canvas, struct vec corner, struct sprite sprite, int zoom)
{
    for (int y = 0; sprite.rows[y]; y++)
        for (int x = 0; sprite.rows[y][x]; x++) {
            const char *key = strchr(sprite.keys, sprite.rows[y][x]);
            if (key)
                plot_square(canvas, vec_add(corner, vec(x * zoom, y * zoom)), zoom, sprite.roles[key - sprite.keys]);
        }
}

/* The bitmaps are in the order of `letters`. Each octal digit is one row of three pixels, the top row first. */
static const char letters[] = "0123456789PAERCHS";
static const unsigned letter_bitmaps[] = {075557, 026227, 071747, 071717, 055711, 074717, 074757, 071111, 075757,
                                          075717, 075744, 025755, 074647, 065655, 034443, 055755, 034216};

void sprite_text(struct canvas canvas, const char *text, enum role role, int zoom)
{
    int gap_width = zoom, letter_pitch = LETTER_WIDTH * zoom + gap_width;
    int text_width = letter_pitch * (int)strlen(text) - gap_width, canvas_pixel_height = 2 * canvas.height;
    struct vec corner = vec((canvas.width - text_width) / 2, (canvas_pixel_height - LETTER_HEIGHT * zoom) / 2);
    for (; *text; text++, corner.x += letter_pitch) {
        const char *letter = strchr(letters, *text);
        for (int i = 0; letter && i < LETTER_WIDTH * LETTER_HEIGHT; i++)
            if (letter_bitmaps[letter - letters] >> (LETTER_WIDTH * LETTER_HEIGHT - 1 - i) & 1)
                plot_square(canvas, vec_add(corner, vec(i % LETTER_WIDTH * zoom, i / LETTER_WIDTH * zoom)), zoom, role);
    }
}
