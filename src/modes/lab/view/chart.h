/* A chart: two axes with their numbers and units, and drawing between them in those units. */
#ifndef LAB_VIEW_CHART_H
#define LAB_VIEW_CHART_H

#include "base/real.h"
#include "draw/dots.h"

struct axis {
    const char *title; /* the quantity and its unit */
    double low, high;
    bool is_logarithmic; /* every value along it, `low` and `high` too, is then an exponent of ten */
};

struct chart {
    struct canvas canvas; /* the plotting area, inside the axes */
    struct axis x, y;
};

/* Widens an axis to take in a value. A value that is not finite is ignored. */
void chart_include(struct axis *axis, double value);

/* Draws the axes of a chart that shows at least these ranges. One range is widened if necessary, so that a unit along
 * one axis is at most `max_stretch` times as long as a unit along the other. A `max_stretch` of 1 keeps circles round,
 * and INFINITY leaves both ranges alone. */
struct chart chart_open(struct canvas canvas, struct axis x, struct axis y, double max_stretch);

/* Returns the character cell of the chart's canvas that holds a point. A point's z is ignored throughout. */
struct vec chart_cell(const struct chart *chart, struct vec3 point);

/* Values of `spacing`, which is the distance in dots between the marks of a line. */
enum { LINE_SOLID = 0, LINE_DENSE = 2, LINE_DOTTED = 3, LINE_SPARSE = 4, LINE_VERY_SPARSE = 7 };

static inline struct pencil chart_pencil(const struct chart *chart, enum role role, char ascii_glyph, int spacing)
{
    return (struct pencil){.canvas = chart->canvas, .role = role, .ascii_glyph = ascii_glyph, .spacing = spacing};
}

/* Extends the pencil's path to a point, or begins it there. */
void chart_draw_to(const struct chart *chart, struct pencil *pencil, struct vec3 point);
void chart_line(const struct chart *chart, struct pencil pencil, struct vec3 from, struct vec3 to);
void chart_circle(const struct chart *chart, struct pencil pencil, struct vec3 centre, double radius);
void chart_mark(const struct chart *chart, struct vec3 point, uint32_t glyph, struct style style);

/* Draws a label close to a point, where it covers nothing. The label is left out if there is no such place. */
void chart_label(const struct chart *chart, struct vec3 point, struct style style, const char *text);

#endif
