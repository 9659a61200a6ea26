/* Small pictures in square pixels, two to a character, drawn over whatever is there. They need a colour for each half
 * of a character, so a view needs a fallback for when sprite_suits_canvas is false. */
#ifndef DRAW_SPRITE_H
#define DRAW_SPRITE_H

#include "draw/canvas.h"

static inline bool sprite_suits_canvas(struct canvas canvas)
{
    return canvas.has_tints && !canvas.is_ascii;
}

/* Gives one pixel the colour `role`. A pixel's x is its column, and its y counts half rows. */
void sprite_plot(struct canvas canvas, struct vec pixel, enum role role);

/* Rows of characters, ending with NULL. Each character of `keys` stands for the colour at the same index of `roles`,
 * and any other character is transparent. */
struct sprite {
    const char *const *rows;
    const char *keys;
    const enum role *roles;
};

/* Draws the sprite with its top left at the pixel `corner`, magnified `zoom` times. */
void sprite_draw(struct canvas canvas, struct vec corner, struct sprite sprite, int zoom);

/* Draws text in letters of three pixels by five, centred on the canvas. The font has only the digits and the capitals
 * of "PAPERCHASE". */
void sprite_text(struct canvas canvas, const char *text, enum role role, int zoom);

#endif
