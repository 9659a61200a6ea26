/* Draws a picture in SVG, as ink on squared paper. Shapes are given in grid points; svg_finish adds the page. */
#ifndef FORMATS_SVG_H
#define FORMATS_SVG_H

#include "base/grid.h"
#include "base/text.h"

#define SVG_INK "#1d2b53"

enum { SVG_MAX_NOTES = 10 };

/* All zeros is an empty picture. */
struct svg {
    struct vec size;
    bool on_crossings; /* the points are where the paper's lines cross, not in its squares */
    bool should_move;  /* an animation is wanted */
    double seconds;    /* how long it lasts, or 0 if nothing has been made to move; see svg_motion.h */
    struct text shapes;
    int note_count;
    struct {
        const char *colour;
        char text[120];
    } notes[SVG_MAX_NOTES];
};

/* The ink of a seat. */
const char *svg_colour(int seat);

/* Adds a line under the title, with a dot of colour before it unless that is NULL. */
void svg_note(struct svg *svg, const char *colour, const char *format, ...) PRINTF_LIKE(3);

/* Outlines the cells that have one of `tiles`, with square corners or `rounded` as a hand would draw them. */
void svg_region(struct svg *svg, const struct grid *grid, const char *tiles, bool rounded, const char *attributes);

/* Shades the whole map in pencil. The road is then drawn on top as clean paper. */
void svg_hatch(struct svg *svg);

/* Attributes for svg_region: clean squared paper, and shading with a line of ink round it. */
#define SVG_PAPER "fill=\"url(#paper)\""
#define SVG_WALLS "fill=\"url(#hatch)\" stroke=\"" SVG_INK "\" stroke-width=\".1\""

void svg_dot(struct svg *svg, struct vec at, double radius, const char *fill, const char *outline);
void svg_cross(struct svg *svg, struct vec at, const char *colour);
void svg_label(struct svg *svg, struct vec at, double size, const char *colour, const char *text);

/* Adds a path, whose data is relative to `at`, with a thin line of ink round it. */
void svg_figure(struct svg *svg, struct vec at, const char *path, const char *fill);

/* Adds text as XML content. A character that XML does not allow at all becomes '?'. */
void svg_escape(struct text *out, const char *text);

/* Begins a file whose page is `pixels` large. `attributes` go on its root element. */
void svg_open_page(struct text *out, struct vec pixels, struct vec view_box, const char *attributes, const char *title);

/* Frees the picture and returns its file, which the caller frees. */
char *svg_finish(struct svg *svg, const char *title);

#endif
