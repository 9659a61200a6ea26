/* Makes parts of an SVG picture move, by SMIL animation, which browsers play with no script.
 *
 * Each part is written in its final state, which its animation overrides. So a still picture is made by the same calls
 * as a moving one, and a program that cannot animate shows how the game ended. */
#ifndef FORMATS_SVG_MOTION_H
#define FORMATS_SVG_MOTION_H

#include "base/mem.h"
#include "formats/svg.h"

/* The seconds for which a moving picture rests before its first move, and after its last. */
#define SVG_OPENING_SECONDS 0.6
#define SVG_CLOSING_SECONDS 2.5

/* A keyframe: a value at `time` seconds into the animation. */
struct svg_key {
    double time;
    struct vec value;
};

/* Keyframes in order of time. The first holds from the start of the picture, and the last to its end. All zeros is
 * empty, and array_free frees it. */
typedef ARRAY(struct svg_key) svg_keys;

/* Extends a *route*, whose values are positions. The moving shape waits until `start`, and then goes straight to `to`,
 * arriving at `end`. A move that takes no time is a jump. */
void svg_keys_add_move(svg_keys *route, double start, double end, struct vec to);

/* Extends a *schedule*, which says when a shape is visible. The x of each value is 1 for shown and 0 for hidden. */
void svg_keys_set_shown(svg_keys *schedule, double time, bool is_shown);

/* Sets `svg->seconds` from the time when the last move ends; 0 for a still picture. Call it before those below. */
void svg_set_last_move(struct svg *svg, double time);

/* Each function begins a group of shapes, which svg_end ends. In a route group, draw the shapes round (0, 0). In a
 * turning group nested inside a route group, draw the shapes facing right; they are rotated to face along the route. */
void svg_begin_route(struct svg *svg, const svg_keys *route);
void svg_begin_turning(struct svg *svg, const svg_keys *route);
void svg_begin_schedule(struct svg *svg, const svg_keys *schedule);
void svg_begin_between(struct svg *svg, double from, double until); /* shown then only; `until` may be INFINITY */
void svg_end(struct svg *svg);

/* Draws the line that a pen leaves as it follows the route. The pen is lifted for a jump. */
void svg_pen_line(struct svg *svg, const svg_keys *route, const char *colour, double width, double opacity);

#endif
