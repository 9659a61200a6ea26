/* Layout and drawing for *pages*: the screens shown between the games of a series, such as a season (series.h). */
#ifndef COMMON_SERIES_PAGE_H
#define COMMON_SERIES_PAGE_H

#include "draw/view.h"

/* The layout of a page. On a wide page the text takes a column of a fixed width, with the picture beside it. On a
 * narrow page the picture goes under the text. */
struct series_page {
    struct canvas whole, text_area;
    bool is_wide;
};

struct series_page series_page_layout(struct canvas canvas);

/* Returns the area that is left for a picture when the text takes `text_rows` rows. */
struct canvas series_page_picture_area(const struct series_page *page, int text_rows);

/* Draws a level under `label` and its title, as in "Next: Teardrop". Draws nothing if `game` is NULL. */
void series_page_draw_level(struct canvas canvas, const char *label, const struct game *game);

/* Returns "st", "nd", "rd" or "th", for a place up to 20. */
const char *ordinal_suffix(int place);

#endif
