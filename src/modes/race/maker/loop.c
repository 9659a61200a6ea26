#include "modes/race/maker/loop.h"

#include "base/paint.h"

enum { INSIDE = '.', OUTSIDE = GRID_OUTSIDE, ROUNDING_PASSES = 4, QUARTER_TURN = COMPASS_POINTS / 4 };

static bool is_inside(const struct grid *blob, struct vec at, int point)
{
    return grid_at(blob, vec_add(at, vec_compass(point % COMPASS_POINTS))) == INSIDE;
}

/* Whether the square's neighbours in the blob form one unbroken run round it, so that adding it makes no hole and the
 * blob keeps a single outline. `sides` counts those that share a side with it, of which there must be one. */
static bool can_join(const struct grid *blob, struct vec at, int *sides)
{
    int runs = 0;
    *sides = 0;
    for (int point = 0; point < COMPASS_POINTS; point++) {
        runs += is_inside(blob, at, point) && !is_inside(blob, at, point + 1);
        *sides += point % 2 == 0 && is_inside(blob, at, point);
    }
    return grid_at(blob, at) == OUTSIDE && runs == 1 && *sides > 0;
}

static bool touches_every_edge(const struct grid *blob)
{
    bool top = false, bottom = false, left = false, right = false;
    for (int i = 0; i < grid_cells(blob); i++)
        if (blob->tiles[i] == INSIDE) {
            struct vec at = grid_point(blob, i);
            top |= at.y == 0;
            bottom |= at.y == blob->height - 1;
            left |= at.x == 0;
            right |= at.x == blob->width - 1;
        }
    return top && bottom && left && right;
}

/* Grows a blob from one square by adding random neighbours. A square that touches it on several sides is taken only one
 * time in six, so the blob grows mostly at its tips, which gives it arms. */
static struct grid grow_blob(struct rng *rng, struct vec size)
{
    struct grid blob = paint_new(size, OUTSIDE);
    int wanted = grid_cells(&blob) * rng_between(rng, 55, 72) / 100, sides;
    blob.tiles[rng_below(rng, grid_cells(&blob))] = INSIDE;
    for (int count = 1, tries = 0; (count < wanted || !touches_every_edge(&blob)) && tries < 100 * grid_cells(&blob);
         tries++) {
        int square = rng_below(rng, grid_cells(&blob));
        if (can_join(&blob, vec(square % size.x, square / size.x), &sides) && (sides == 1 || rng_below(rng, 6) == 0)) {
            blob.tiles[square] = INSIDE;
            count++;
        }
    }
    return blob;
}

/* Traces the blob's outline clockwise through the corners of its squares, by keeping the blob on the right. Some points
 * along a side are left out, which widens the bends at its ends, and some corners are nudged. */
static loop trace_outline(struct rng *rng, const struct grid *blob)
{
    loop outline = {0};
    int first = 0, heading = QUARTER_TURN;
    while (blob->tiles[first] != INSIDE)
        first++;
    struct vec start = grid_point(blob, first), at = start;
    do {
        at = vec_add(at, vec_compass(heading));
        /* A square has the coordinates of its top left corner. These two lie diagonally ahead. */
        struct vec left = vec_compass((heading + 7) % COMPASS_POINTS),
                   right = vec_compass((heading + 1) % COMPASS_POINTS);
        bool has_left = grid_at(blob, vec(at.x - (left.x < 0), at.y - (left.y < 0))) == INSIDE;
        bool has_right = grid_at(blob, vec(at.x - (right.x < 0), at.y - (right.y < 0))) == INSIDE;
        int turn = 0;
        if (has_left)
            turn = -1;
        else if (!has_right)
            turn = 1;
        struct vec3 point = vec3(at.x, at.y, 0);
        if (turn && rng_below(rng, 3) == 0) {
            point.x += 0.7 * (rng_real(rng) - 0.5);
            point.y += 0.7 * (rng_real(rng) - 0.5);
        }
        if (turn || rng_below(rng, 5) < 2)
            array_push(&outline, point);
        heading = int_wrap(heading + turn * QUARTER_TURN, COMPASS_POINTS);
    } while (!vec_equal(at, start));
    return outline;
}

/* One pass of Chaikin's corner cutting, which takes a quarter off both ends of every side. Frees `line`. */
static loop cut_corners(loop line)
{
    loop rounder = {0};
    for (int i = 0; i < line.count; i++)
        for (int quarters = 1; quarters <= 3; quarters += 2)
            array_push(&rounder,
                       vec3_add_scaled(line.items[i], quarters / 4.0, vec3_sub(loop_at(&line, i + 1), line.items[i])));
    array_free(&line);
    return rounder;
}

/* Scales the line to fill a map of `size`, but for the margin. */
static void stretch(loop *line, struct vec size, double margin)
{
    struct vec3 low = {INFINITY, INFINITY, 0}, high = {-INFINITY, -INFINITY, 0};
    for (int i = 0; i < line->count; i++) {
        low = vec3(fmin(low.x, line->items[i].x), fmin(low.y, line->items[i].y), 0);
        high = vec3(fmax(high.x, line->items[i].x), fmax(high.y, line->items[i].y), 0);
    }
    for (int i = 0; i < line->count; i++) {
        struct vec3 *point = &line->items[i];
        point->x = margin + (point->x - low.x) / (high.x - low.x) * (size.x - 1 - 2 * margin);
        point->y = margin + (point->y - low.y) / (high.y - low.y) * (size.y - 1 - 2 * margin);
    }
}

/* Resamples the line with its points one cell apart. Frees `line`. */
static loop space_evenly(loop line)
{
    loop even = {0};
    double ahead = 0;
    for (int i = 0; i < line.count; i++) {
        struct vec3 side = vec3_sub(loop_at(&line, i + 1), line.items[i]);
        while (ahead < vec3_length(side))
            array_push(&even, vec3_add_scaled(line.items[i], ahead++, vec3_unit(side)));
        ahead -= vec3_length(side);
    }
    array_free(&line);
    return even;
}

loop loop_make(struct rng *rng, struct vec size, double margin, double pitch)
{
    struct grid blob = grow_blob(
        rng, vec(int_max(1, (int)((size.x - 2 * margin) / pitch)), int_max(1, (int)((size.y - 2 * margin) / pitch))));
    loop line = trace_outline(rng, &blob);
    free(blob.tiles);
    for (int pass = 0; pass < ROUNDING_PASSES; pass++)
        line = cut_corners(line);
    stretch(&line, size, margin);
    return space_evenly(line);
}
