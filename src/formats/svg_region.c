/* Traces the outline of a set of cells, keeping it on the right hand. */
#include <math.h>
#include <string.h>

#include "base/mem.h"
#include "formats/svg.h"

enum { SMOOTHING_PASSES = 4, QUARTER_TURN = COMPASS_POINTS / 4 };

/* How far smoothing may move the outline: little enough that every point stays on its own side of it. */
static const double leeway = 0.22;

struct spot {
    double x, y;
};

typedef ARRAY(struct spot) outline;

struct tracer {
    const struct grid *grid;
    const char *tiles;
    bool flowing;
    uint8_t *traced; /* for each cell, a bit for each side */
};

static bool is_inside(const struct tracer *tracer, struct vec at)
{
    return grid_contains(tracer->grid, at) && strchr(tracer->tiles, grid_at(tracer->grid, at));
}

/* A flowing outline has the middle of each side, and a square one each corner. Cells that touch at a corner are joined
 * in the first only. */
static outline trace(struct tracer *tracer, struct vec at, int side)
{
    outline spots = {0};
    while (!(tracer->traced[grid_index(tracer->grid, at)] >> side & 1)) {
        struct vec out = vec_compass(side), along = vec_compass((side + QUARTER_TURN) % COMPASS_POINTS);
        struct vec ahead = vec_add(at, along), offset = tracer->flowing ? out : vec_add(out, along);
        bool turns_left = is_inside(tracer, vec_add(ahead, out)) && (tracer->flowing || is_inside(tracer, ahead));
        bool turns_right = !turns_left && !is_inside(tracer, ahead);
        tracer->traced[grid_index(tracer->grid, at)] |= (uint8_t)(1U << side);
        if (tracer->flowing || turns_left || turns_right)
            array_push(&spots, (struct spot){at.x + offset.x / 2.0, at.y + offset.y / 2.0});
        at = turns_left ? vec_add(ahead, out) : turns_right ? at : ahead;
        side = int_wrap(side + (turns_right - turns_left) * QUARTER_TURN, COMPASS_POINTS);
    }
    return spots;
}

static double relax(double before, double here, double after, double home)
{
    return fmin(fmax((before + 2 * here + after) / 4, home - leeway), home + leeway);
}

static void smooth(struct spot *spots, int count)
{
    struct spot *home = mem_copy(spots, (size_t)count * sizeof *home);
    for (int pass = 0; pass < SMOOTHING_PASSES && count > 8; pass++) {
        struct spot first = spots[0], before = spots[count - 1];
        for (int i = 0; i < count; i++) {
            struct spot here = spots[i], after = i + 1 < count ? spots[i + 1] : first;
            spots[i] =
                (struct spot){relax(before.x, here.x, after.x, home[i].x), relax(before.y, here.y, after.y, home[i].y)};
            before = here;
        }
    }
    free(home);
}

static void add_outline(struct text *out, outline spots, bool flowing)
{
    if (flowing && spots.count)
        smooth(spots.items, spots.count);
    for (int i = 0; i < spots.count; i++) {
        struct spot here = spots.items[i], before = spots.items[int_wrap(i - 1, spots.count)];
        if (flowing)
            text_printf(out, "%s%.2f %.2f %s%.2f %.2f", i ? " " : "M", (before.x + here.x) / 2, (before.y + here.y) / 2,
                        i ? "" : "Q", here.x, here.y);
        else
            text_printf(out, "%s%g %g", i ? " " : "M", here.x, here.y);
        if (flowing && i == spots.count - 1)
            text_printf(out, " %.2f %.2f", (here.x + spots.items[0].x) / 2, (here.y + spots.items[0].y) / 2);
    }
    text_add(out, "z");
    array_free(&spots);
}

void svg_region(struct svg *svg, const struct grid *grid, const char *tiles, bool flowing, const char *attributes)
{
    struct tracer tracer = {grid, tiles, flowing, mem_zeroed((size_t)grid_cells(grid), 1)};
    struct text path = {0};
    for (struct vec at = {0, 0}; at.y < grid->height; at.y++)
        for (at.x = 0; at.x < grid->width; at.x++)
            for (int side = 0; side < COMPASS_POINTS && is_inside(&tracer, at); side += QUARTER_TURN)
                if (!(tracer.traced[grid_index(grid, at)] >> side & 1) &&
                    !is_inside(&tracer, vec_add(at, vec_compass(side))))
                    add_outline(&path, trace(&tracer, at, side), flowing);
    if (path.length)
        text_printf(&svg->shapes, "<path %s d=\"%s\"/>\n", attributes, text_string(&path));
    text_free(&path);
    free(tracer.traced);
}
