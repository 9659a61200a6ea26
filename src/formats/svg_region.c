/* Outlines a set of cells by contour tracing: the tracer walks along the boundary with the cells on its right, until it
 * returns to a side already traced. A rounded outline is then smoothed, and drawn as quadratic Bezier curves. */
#include <math.h>
#include <string.h>

#include "base/mem.h"
#include "formats/svg.h"

enum { SMOOTHING_PASSES = 4, MAX_UNSMOOTHED_POINTS = 8 };

/* How far, in cells, smoothing may move the outline: little enough that the outline crosses no grid point. */
static const double max_shift = 0.22;

struct point {
    double x, y;
};

typedef ARRAY(struct point) outline;

struct tracer {
    const struct grid *grid;
    const char *tiles; /* a cell is inside the region if its tile is in this string */
    bool is_rounded;
    uint8_t *traced_sides; /* for each cell, a bit for each side, numbered by its compass point */
};

static bool is_inside(const struct tracer *tracer, struct vec position)
{
    return grid_contains(tracer->grid, position) && strchr(tracer->tiles, grid_at(tracer->grid, position));
}

/* Follows one closed boundary from a side of a cell. A rounded outline gets the middle of each side, and a square one
 * each corner. Only a rounded outline joins cells that touch at a corner. */
static outline trace_boundary(struct tracer *tracer, struct vec position, int side)
{
    outline points = {0};
    while (!(tracer->traced_sides[grid_index(tracer->grid, position)] >> side & 1)) {
        struct vec outward = vec_compass(side), along = vec_compass((side + COMPASS_RIGHT_ANGLE) % COMPASS_POINTS);
        struct vec ahead = vec_add(position, along), offset = tracer->is_rounded ? outward : vec_add(outward, along);
        bool turns_left =
            is_inside(tracer, vec_add(ahead, outward)) && (tracer->is_rounded || is_inside(tracer, ahead));
        bool turns_right = !turns_left && !is_inside(tracer, ahead);
        tracer->traced_sides[grid_index(tracer->grid, position)] |= (uint8_t)(1U << side);
        if (tracer->is_rounded || turns_left || turns_right)
            array_push(&points, (struct point){position.x + offset.x / 2.0, position.y + offset.y / 2.0});
        if (turns_left) {
            position = vec_add(ahead, outward);
            side = int_wrap(side - COMPASS_RIGHT_ANGLE, COMPASS_POINTS);
        } else if (turns_right) {
            side = int_wrap(side + COMPASS_RIGHT_ANGLE, COMPASS_POINTS);
        } else {
            position = ahead;
        }
    }
    return points;
}

static double smooth_coordinate(double before, double here, double after, double original)
{
    return fmin(fmax((before + 2 * here + after) / 4, original - max_shift), original + max_shift);
}

/* Laplacian smoothing: each pass moves every point towards its neighbours. Tiny loops would shrink and are skipped. */
static void smooth(struct point *points, int count)
{
    struct point *original = mem_duplicate(points, (size_t)count * sizeof *original);
    for (int pass = 0; pass < SMOOTHING_PASSES && count > MAX_UNSMOOTHED_POINTS; pass++) {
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

static void add_and_free_outline(struct text *out, outline points, bool is_rounded)
{
    if (is_rounded && points.count) {
        smooth(points.items, points.count);
        add_curves(out, points.items, points.count);
    } else {
        for (int i = 0; i < points.count; i++)
            text_printf(out, "%s%g %g", i ? " " : "M", points.items[i].x, points.items[i].y);
    }
    text_add(out, "z");
    array_free(&points);
}

void svg_region(struct svg *svg, const struct grid *grid, const char *tiles, bool is_rounded, const char *attributes)
{
    struct tracer tracer = {.grid = grid,
                            .tiles = tiles,
                            .is_rounded = is_rounded,
                            .traced_sides = mem_zeroed((size_t)grid_cell_count(grid), 1)};
    struct text path = {0};
    for (struct vec position = {0, 0}; position.y < grid->height; position.y++)
        for (position.x = 0; position.x < grid->width; position.x++)
            for (int side = 0; side < COMPASS_POINTS && is_inside(&tracer, position); side += COMPASS_RIGHT_ANGLE)
                if (!(tracer.traced_sides[grid_index(grid, position)] >> side & 1) &&
                    !is_inside(&tracer, vec_add(position, vec_compass(side))))
                    add_and_free_outline(&path, trace_boundary(&tracer, position, side), is_rounded);
    if (path.length)
        text_printf(&svg->shapes, "<path %s d=\"%s\"/>\n", attributes, text_string(&path));
    text_free(&path);
    free(tracer.traced_sides);
}
