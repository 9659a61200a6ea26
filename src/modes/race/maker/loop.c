#include "modes/race/maker/loop.h"

#include "base/paint.h"

enum { INSIDE = '.', OUTSIDE = GRID_WALL }; /* the tiles of the blob's grid; beyond its edges, all is OUTSIDE */
enum { ROUNDING_PASSES = 4, EAST = 2 }; /* headings are compass points (vec.h), and the even ones are along an axis */

static bool is_neighbour_inside(const struct grid *blob, struct vec square, int compass_heading)
{
    return grid_at(blob, vec_add(square, vec_compass(compass_heading % COMPASS_POINTS))) == INSIDE;
}

/* Whether the square's neighbours in the blob form one unbroken arc round it, so that adding the square makes no hole
 * and the blob keeps a single outline. `shared_side_count` is set to the number of those neighbours that share a side
 * with the square, which must be at least one. */
static bool can_join_blob(const struct grid *blob, struct vec square, int *shared_side_count)
{
    int arc_count = 0;
    *shared_side_count = 0;
    for (int compass_heading = 0; compass_heading < COMPASS_POINTS; compass_heading++) {
        arc_count += is_neighbour_inside(blob, square, compass_heading) &&
                     !is_neighbour_inside(blob, square, compass_heading + 1);
        *shared_side_count += compass_heading % 2 == 0 && is_neighbour_inside(blob, square, compass_heading);
    }
    return grid_at(blob, square) == OUTSIDE && arc_count == 1 && *shared_side_count > 0;
}

/* Grows a blob from one square by adding random neighbours, until it fills 55 to 72 percent of the lattice and touches
 * every edge. A square that touches the blob on several sides is taken only one time in six, so the blob grows mostly
 * at its tips and forms arms. */
static struct grid grow_blob(struct rng *rng, struct vec size)
{
    struct grid blob = paint_new(size, OUTSIDE);
    int wanted_count = grid_cell_count(&blob) * rng_between(rng, 55, 72) / 100, shared_side_count;
    struct vec square = grid_point(&blob, rng_below(rng, grid_cell_count(&blob)));
    struct rect bounds = {square.x, square.y, 1, 1};
    blob.tiles[grid_index(&blob, square)] = INSIDE;
    for (int count = 1, tries = 0; tries < 100 * grid_cell_count(&blob); tries++) {
        if (count >= wanted_count && bounds.width == size.x && bounds.height == size.y)
            break;
        square = grid_point(&blob, rng_below(rng, grid_cell_count(&blob)));
        if (can_join_blob(&blob, square, &shared_side_count) && (shared_side_count == 1 || rng_below(rng, 6) == 0)) {
            blob.tiles[grid_index(&blob, square)] = INSIDE;
            bounds = rect_include(bounds, square);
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
    int first_square = 0, heading = EAST;
    while (blob->tiles[first_square] != INSIDE)
        first_square++;
    struct vec start = grid_point(blob, first_square), corner = start;
    do {
        corner = vec_add(corner, vec_compass(heading));
        /* A square has the coordinates of its top left corner. `left` and `right` are the diagonals into the two
         * squares ahead, so a square's coordinate is one less than the corner's where its diagonal is negative. */
        struct vec left = vec_compass((heading + COMPASS_POINTS - 1) % COMPASS_POINTS),
                   right = vec_compass((heading + 1) % COMPASS_POINTS);
        bool has_left = grid_at(blob, vec(corner.x - (left.x < 0), corner.y - (left.y < 0))) == INSIDE;
        bool has_right = grid_at(blob, vec(corner.x - (right.x < 0), corner.y - (right.y < 0))) == INSIDE;
        int turn = 0; /* -1 is left, and 1 is right */
        if (has_left)
            turn = -1;
        else if (!has_right)
            turn = 1;
        struct vec3 point = vec3(corner.x, corner.y, 0);
        if (turn && rng_below(rng, 3) == 0) {
            point.x += 0.7 * (rng_real(rng) - 0.5);
            point.y += 0.7 * (rng_real(rng) - 0.5);
        }
        if (turn || rng_below(rng, 5) < 2)
            array_push(&outline, point);
        heading = int_wrap(heading + turn * COMPASS_RIGHT_ANGLE, COMPASS_POINTS);
    } while (!vec_equal(corner, start));
    return outline;
}

/* One pass of Chaikin's corner cutting, which takes a quarter off both ends of every side. Frees `curve`. */
static loop cut_corners(loop curve)
{
    loop rounder = {0};
    for (int i = 0; i < curve.count; i++)
        for (int quarters = 1; quarters <= 3; quarters += 2)
            array_push(&rounder, vec3_add_scaled(curve.items[i], quarters / 4.0,
                                                 vec3_sub(loop_at(&curve, i + 1), curve.items[i])));
    array_free(&curve);
    return rounder;
}

/* Scales the curve to fill a map of `size`, apart from the margin. */
static void scale_to_map(loop *curve, struct vec size, double margin)
{
    struct vec3 low = {INFINITY, INFINITY, 0}, high = {-INFINITY, -INFINITY, 0};
    for (int i = 0; i < curve->count; i++) {
        low = vec3(fmin(low.x, curve->items[i].x), fmin(low.y, curve->items[i].y), 0);
        high = vec3(fmax(high.x, curve->items[i].x), fmax(high.y, curve->items[i].y), 0);
    }
    for (int i = 0; i < curve->count; i++) {
        struct vec3 *point = &curve->items[i];
        point->x = margin + (point->x - low.x) / (high.x - low.x) * (size.x - 1 - 2 * margin);
        point->y = margin + (point->y - low.y) / (high.y - low.y) * (size.y - 1 - 2 * margin);
    }
}

/* Resamples the curve with its points one cell apart. Frees `curve`. */
static loop space_evenly(loop curve)
{
    loop even = {0};
    double distance_along_side = 0;
    for (int i = 0; i < curve.count; i++) {
        struct vec3 side = vec3_sub(loop_at(&curve, i + 1), curve.items[i]);
        while (distance_along_side < vec3_length(side))
            array_push(&even, vec3_add_scaled(curve.items[i], distance_along_side++, vec3_unit(side)));
        distance_along_side -= vec3_length(side);
    }
    array_free(&curve);
    return even;
}

loop loop_make(struct rng *rng, struct vec size, double margin, double spacing)
{
    struct grid blob = grow_blob(rng, vec(int_max(1, (int)((size.x - 2 * margin) / spacing)),
                                          int_max(1, (int)((size.y - 2 * margin) / spacing))));
    loop curve = trace_outline(rng, &blob);
    free(blob.tiles);
    for (int pass = 0; pass < ROUNDING_PASSES; pass++)
        curve = cut_corners(curve);
    scale_to_map(&curve, size, margin);
    return space_evenly(curve);
}
