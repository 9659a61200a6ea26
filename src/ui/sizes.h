/* The sizes that several screens need in order to lay themselves out. */
#ifndef UI_SIZES_H
#define UI_SIZES_H

#include "draw/canvas.h"

/* The window is a title bar, the body and a footer. Clicks are relative to the body, so the title bar is in row -1. */
enum { TITLE_BAR_HEIGHT = 1, FOOTER_HEIGHT = 1, TITLE_BAR_Y = -TITLE_BAR_HEIGHT };

/* How much narrower and shorter the inside of a canvas_frame is than the whole. */
enum { FRAME_COLUMNS = 4, FRAME_ROWS = 2 };

/* Returns how many rows the text takes when it is wrapped to `width` columns of the canvas. It draws nothing. */
static inline int paragraph_height(struct canvas canvas, int width, const char *text)
{
    return canvas_paragraph(canvas_part(canvas, (struct rect){.width = width, .height = 0}), 0, pen(ROLE_TEXT), text);
}

#endif
