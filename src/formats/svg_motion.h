/* Makes parts of an SVG picture move, by SMIL animation, which browsers play with no script.
 *
 * Each part is written as it stands at the end, and its animation overrides that. So a still picture is made by the
 * same calls as a moving one, and a program that cannot animate shows how the game ended. */
#ifndef FORMATS_SVG_MOTION_H
#define FORMATS_SVG_MOTION_H

#include "base/mem.h"
#include "formats/svg.h"

/* The seconds for which a moving picture rests before its first move, and after its last. */
#define SVG_OPENING_SECONDS 0.6
#define SVG_CLOSING_SECONDS 2.5

/* A keyframe: what a value is, so many seconds into the picture. */
struct svg_key {
    double time;
    struct vec value;
};

/* Keyframes in order of time. The first holds from the start of the picture, and the last to its end. All zeros is
 * empty, and array_free frees it. */
typedef ARRAY(struct svg_key) svg_keys;

/* Adds to a *route*: it waits until `start`, and then goes straight to `to`, arriving at `end`. If that takes no time,
 * it is a jump. */
void svg_keys_go(svg_keys *route, double start, double end, struct vec to);

/* Adds to a *schedule*, which says when something is to be seen. */
void svg_keys_show(svg_keys *schedule, double time, bool shown);

/* Says when the last move ends, which must be done before any of the calls below. A still picture stays still. */
void svg_set_last_move(struct svg *svg, double time);

/* Each begins a group of shapes, which svg_end ends. A group on a route has its shapes drawn round (0, 0). Those of a
 * turning group inside it are drawn facing right, and will face the way that the route goes. */
void svg_begin_route(struct svg *svg, const svg_keys *route);
void svg_begin_turning(struct svg *svg, const svg_keys *route);
void svg_begin_schedule(struct svg *svg, const svg_keys *schedule);
void svg_begin_between(struct svg *svg, double from, double until); /* `until` may be INFINITY */
void svg_end(struct svg *svg);

/* Draws the line that a pen leaves as it follows the route. The pen is lifted for a jump. */
void svg_pen_line(struct svg *svg, const svg_keys *route, const char *colour, double width, double opacity);

#endif
