/* Draws a picture in SVG, as ink on squared paper. The unit is one grid point (map cell). svg_finish adds the page. */
#ifndef FORMATS_SVG_H
#define FORMATS_SVG_H

#include "base/grid.h"
#include "base/text.h"

#define SVG_INK "#1d2b53"

enum { SVG_MAX_NOTES = 10 };

/* All zeros is an empty picture. */
struct svg {
    struct vec size;      /* of the map, in grid points */
    bool on_crossings;    /* the points are where the paper's lines cross, not in its squares */
    bool wants_animation; /* an animation is wanted */
    double seconds;       /* the animation's length, or 0 for a still picture; see svg_motion.h */
    struct text shapes;   /* the SVG elements drawn so far */
    int note_count;
    struct {
        const char *colour;
        char text[120];
    } notes[SVG_MAX_NOTES];
};

/* Returns the colour of the player in this seat. */
const char *svg_colour(int seat);

/* Adds a line under the title, with a dot of colour before it unless that is NULL. */
void svg_note(struct svg *svg, const char *colour, const char *format, ...) PRINTF_LIKE(3);

/* Outlines the cells that have one of `tiles`, with square corners or with rounded ones as if drawn by hand. */
void svg_region(struct svg *svg, const struct grid *grid, const char *tiles, bool is_rounded, const char *attributes);

/* Covers the whole map with pencil hatching. The caller then draws the road on top with SVG_PAPER. */
void svg_hatch(struct svg *svg);

/* Attributes for svg_region: clean squared paper, and shading with a line of ink round it. */
#define SVG_PAPER "fill=\"url(#paper)\""
#define SVG_WALLS "fill=\"url(#hatch)\" stroke=\"" SVG_INK "\" stroke-width=\".1\""

/* Marks centred on a grid point. Sizes are in grid points, and colours are SVG's, such as "white" or "none". */
void svg_dot(struct svg *svg, struct vec position, double radius, const char *fill, const char *outline);
void svg_cross(struct svg *svg, struct vec position, const char *colour);
void svg_label(struct svg *svg, struct vec position, double size, const char *colour, const char *text);

/* Adds a path, whose data is relative to `position`, with a thin line of ink round it. */
void svg_figure(struct svg *svg, struct vec position, const char *path, const char *fill);

/* Adds text as XML content. A character that XML does not allow at all becomes '?'. */
void svg_escape(struct text *out, const char *text);

/* Begins a file whose page is `pixels` large. `attributes` go on its root element. */
void svg_open_page(struct text *out, struct vec pixels, struct vec view_box, const char *attributes, const char *title);

/* Frees the picture and returns the text of its SVG file, which the caller frees. */
char *svg_finish(struct svg *svg, const char *title);

#endif
