/* What the pages of the series share: their layout, and a level's picture under its title. */
#ifndef COMMON_SERIES_PAGE_H
#define COMMON_SERIES_PAGE_H

#include "draw/view.h"

/* The words take a column of a fixed width. The picture stands beside it, or where the page is narrow, under it. */
struct series_page {
    struct canvas whole, words;
    bool is_wide;
};

struct series_page series_page_begin(struct canvas canvas);

/* The room that is left for a picture once the words have taken `rows`. */
struct canvas series_page_picture_area(const struct series_page *page, int rows);

/* Draws a level under a line such as "Next: Teardrop". `game` may be NULL. */
void series_page_draw_level(struct canvas canvas, const char *label, const struct game *game);

/* "st", "nd", "rd" or "th", for a place up to 20. */
const char *series_ordinal(int place);

#endif
