/* Outlines a set of cells by contour tracing: it walks along the boundary with the cells on its right hand, until it is
 * back at a side that it has traced. A rounded outline is then smoothed, and drawn as quadratic Bezier curves. */
#include <math.h>
#include <string.h>

#include "base/mem.h"
#include "formats/svg.h"

enum { SMOOTHING_PASSES = 4, QUARTER_TURN = COMPASS_POINTS / 4 };

/* How far smoothing may move the outline: little enough that every point stays on its own side of it. */
static const double max_shift = 0.22;

struct point {
    double x, y;
};

typedef ARRAY(struct point) outline;

struct tracer {
    const struct grid *grid;
    const char *tiles;
    bool rounded;
    uint8_t *traced; /* for each cell, a bit for each side */
};

static bool is_inside(const struct tracer *tracer, struct vec at)
{
    return grid_contains(tracer->grid, at) && strchr(tracer->tiles, grid_at(tracer->grid, at));
}

/* Follows one closed boundary from a side of a cell. A rounded outline gets the middle of each side, and a square one
 * each corner. Only a rounded outline joins cells that touch at a corner. */
static outline trace(struct tracer *tracer, struct vec at, int side)
{
    outline points = {0};
    while (!(tracer->traced[grid_index(tracer->grid, at)] >> side & 1)) {
        struct vec out = vec_compass(side), along = vec_compass((side + QUARTER_TURN) % COMPASS_POINTS);
        struct vec ahead = vec_add(at, along), offset = tracer->rounded ? out : vec_add(out, along);
        bool turns_left = is_inside(tracer, vec_add(ahead, out)) && (tracer->rounded || is_inside(tracer, ahead));
        bool turns_right = !turns_left && !is_inside(tracer, ahead);
        tracer->traced[grid_index(tracer->grid, at)] |= (uint8_t)(1U << side);
        if (tracer->rounded || turns_left || turns_right)
            array_push(&points, (struct point){at.x + offset.x / 2.0, at.y + offset.y / 2.0});
        if (turns_left) {
            at = vec_add(ahead, out);
            side = int_wrap(side - QUARTER_TURN, COMPASS_POINTS);
        } else if (turns_right) {
            side = int_wrap(side + QUARTER_TURN, COMPASS_POINTS);
        } else {
            at = ahead;
        }
    }
    return points;
}

static double smooth_coordinate(double before, double here, double after, double original)
{
    return fmin(fmax((before + 2 * here + after) / 4, original - max_shift), original + max_shift);
}

/* Laplacian smoothing: each pass moves every point towards its neighbours. A tiny loop would shrink, so it is left. */
static void smooth(struct point *points, int count)
{
    struct point *original = mem_copy(points, (size_t)count * sizeof *original);
    for (int pass = 0; pass < SMOOTHING_PASSES && count > 8; pass++) {
        struct point first = points[0], before = points[count - 1];
        for (int i = 0; i < count; i++) {
            struct point here = points[i], after = i + 1 < count ? points[i + 1] : first;
            points[i] = (struct point){smooth_coordinate(before.x, here.x, after.x, original[i].x),
                                       smooth_coordinate(before.y, here.y, after.y, original[i].y)};
            before = here;
        }
    }
    free(original);
}

/* Each point is the control point of a curve between the middles of the two edges that meet there. */
static void add_curves(struct text *out, const struct point *points, int count)
{
    struct point last = points[count - 1];
    text_printf(out, "M%.2f %.2f Q", (last.x + points[0].x) / 2, (last.y + points[0].y) / 2);
    for (int i = 0; i < count; i++) {
        struct point here = points[i], next = points[(i + 1) % count];
        text_printf(out, "%s%.2f %.2f %.2f %.2f", i ? " " : "", here.x, here.y, (here.x + next.x) / 2,
                    (here.y + next.y) / 2);
    }
}

static void add_outline(struct text *out, outline points, bool rounded)
{
    if (rounded && points.count) {
        smooth(points.items, points.count);
        add_curves(out, points.items, points.count);
    } else {
        for (int i = 0; i < points.count; i++)
            text_printf(out, "%s%g %g", i ? " " : "M", points.items[i].x, points.items[i].y);
    }
    text_add(out, "z");
    array_free(&points);
}

void svg_region(struct svg *svg, const struct grid *grid, const char *tiles, bool rounded, const char *attributes)
{
    struct tracer tracer = {grid, tiles, rounded, mem_zeroed((size_t)grid_cells(grid), 1)};
    struct text path = {0};
    for (struct vec at = {0, 0}; at.y < grid->height; at.y++)
        for (at.x = 0; at.x < grid->width; at.x++)
            for (int side = 0; side < COMPASS_POINTS && is_inside(&tracer, at); side += QUARTER_TURN)
                if (!(tracer.traced[grid_index(grid, at)] >> side & 1) &&
                    !is_inside(&tracer, vec_add(at, vec_compass(side))))
                    add_outline(&path, trace(&tracer, at, side), rounded);
    if (path.length)
        text_printf(&svg->shapes, "<path %s d=\"%s\"/>\n", attributes, text_string(&path));
    text_free(&path);
    free(tracer.traced);
}
