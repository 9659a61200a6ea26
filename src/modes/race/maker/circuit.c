/* Generates a circuit: lays a road of changing width along a loop, then draws the finish line, the starting grid and
 * the gates (numbered lines across the road). An `index` counts points along the loop, and wraps round. Changing any
 * number here changes the daily race, which must stay the same. */
#include "base/paint.h"
#include "modes/race/maker/loop.h"
#include "modes/race/maker/maker.h"
#include "modes/race/map.h"

enum {
    LARGE_MAP_SQUARES = 9, /* about how many squares of the loop's lattice fit across a large map */
    GATE_SHIFT_RADII = 3,  /* how far a gate may move to find a narrow place, in radii of the road */
    STARTING_GRID_ROWS = 2,
    RADII_PER_GATE = 18, /* the length of road for each gate, in radii of the road */
    MIN_GATES = 3,
    TRIES_PER_CHECKPOINT = 20,
    HAIRPIN_TRIES = 200, /* for this many tries, a circuit must have a hairpin */
};

static const double min_wall_thickness = 2.2; /* in cells, between two parts of the road */

struct circuit {
    struct grid grid;
    loop centre_line;
    double road_radius; /* half the road's average width */
};

static struct vec cell_at(const struct circuit *circuit, int index)
{
    struct vec3 point = loop_at(&circuit->centre_line, index);
    return vec((int)(point.x + 0.5), (int)(point.y + 0.5));
}

/* The vector from `half_span` points before `index` to `half_span` points after it: the road's direction there. */
static struct vec3 chord(const struct circuit *circuit, int index, int half_span)
{
    return vec3_sub(loop_at(&circuit->centre_line, index + half_span),
                    loop_at(&circuit->centre_line, index - half_span));
}

/* The unit step along x or y that is nearest to the road's direction. */
static struct vec nearest_axis_at(const struct circuit *circuit, int index)
{
    struct vec3 direction = chord(circuit, index, 2);
    if (fabs(direction.x) > fabs(direction.y))
        return vec(direction.x > 0 ? 1 : -1, 0);
    return vec(0, direction.y > 0 ? 1 : -1);
}

/* Returns the greatest radius that leaves a wall between this point and any other part of the road. A point counts as
 * another part if it is over 1.55 times as far by road as in a straight line, which is about the ratio for a half
 * circle. */
static double max_radius_at(const struct circuit *circuit, int index)
{
    double nearest = INFINITY;
    for (int i = 0; i < circuit->centre_line.count; i++) {
        double straight_distance =
            vec3_length(vec3_sub(circuit->centre_line.items[i], circuit->centre_line.items[index]));
        int road_distance = int_min(abs(i - index), circuit->centre_line.count - abs(i - index));
        if (road_distance > 1.55 * straight_distance + 1)
            nearest = fmin(nearest, straight_distance);
    }
    return (nearest - min_wall_thickness) / 2;
}

static void pave_disc(struct grid *grid, struct vec3 centre, double radius)
{
    for (int y = int_max(1, (int)(centre.y - radius)); y <= centre.y + radius && y < grid->height - 1; y++)
        for (int x = int_max(1, (int)(centre.x - radius)); x <= centre.x + radius && x < grid->width - 1; x++)
            if (vec3_length(vec3_sub(vec3(x, y, 0), centre)) <= radius)
                paint_cell(grid, vec(x, y), TILE_ROAD);
}

/* The radius follows a sine wave, a few times a lap, but shrinks where another part of the road is near. A pass in each
 * direction then limits how fast it changes. Fails if the road would be squeezed too narrow. */
static bool lay_road(struct circuit *circuit, struct rng *rng)
{
    const double radii_per_wave = 25, wave_height = 0.22, min_radius_ratio = 0.68, max_change_per_cell = 0.1;
    int count = circuit->centre_line.count,
        wave_count = 2 + count / (int)(radii_per_wave * circuit->road_radius) + rng_below(rng, 2);
    double phase = rng_real(rng), *radii = mem_zeroed((size_t)count, sizeof *radii);
    bool fits = true;
    for (int i = 0; i < count && fits; i++) {
        double wave = real_sin(2 * REAL_PI * (phase + (double)wave_count * i / count));
        radii[i] = fmin(max_radius_at(circuit, i), circuit->road_radius * (1 + wave_height * wave));
        fits = radii[i] >= min_radius_ratio * circuit->road_radius;
    }
    for (int direction = -1; direction <= 1; direction += 2)
        for (int i = 0; i < 2 * count; i++) { /* Two laps carry the limit across the ends of the array. */
            int here = int_wrap(direction * i, count), previous = int_wrap(direction * (i - 1), count);
            radii[here] = fmin(radii[here], radii[previous] + max_change_per_cell);
        }
    for (int i = 0; i < count && fits; i++)
        pave_disc(&circuit->grid, circuit->centre_line.items[i], radii[i]);
    free(radii);
    return fits;
}

/* Removes single cells of road or wall that stick out of the road's edge, because they look like drawing mistakes. */
static void trim_edges(struct grid *grid)
{
    for (int i = 0; i < grid_cell_count(grid); i++) {
        int different_neighbours = 0;
        for (int side = 0; side < COMPASS_POINTS; side += COMPASS_RIGHT_ANGLE)
            different_neighbours += grid_at(grid, vec_add(grid_point(grid, i), vec_compass(side))) != grid->tiles[i];
        if (different_neighbours >= 3)
            grid->tiles[i] = grid->tiles[i] == TILE_WALL ? TILE_ROAD : TILE_WALL;
    }
}

/* Moves `cell` back along `across` to the edge of the road, and returns the road's width there. Returns 0 if a tile
 * other than plain road lies between the two walls. */
static int measure_across(const struct grid *grid, struct vec *cell, struct vec across)
{
    int width = 0;
    while (grid_at(grid, vec_sub(*cell, across)) != TILE_WALL)
        *cell = vec_sub(*cell, across);
    while (grid_at(grid, vec_add(*cell, vec_scale(across, width))) == TILE_ROAD)
        width++;
    return grid_at(grid, vec_add(*cell, vec_scale(across, width))) == TILE_WALL ? width : 0;
}

/* Draws a line of `tile` across the road at the narrowest place within `max_shift` points of `index`. Returns false
 * if no place is suitable. */
static bool draw_line_across_road(struct circuit *circuit, int index, int max_shift, char tile)
{
    int too_wide = (int)(2.6 * circuit->road_radius) + 2; /* more than the road is wide, squarely across */
    int best_width = too_wide;
    struct vec first = {0}, last = {0};
    for (int i = index - max_shift; i <= index + max_shift; i++) {
        struct vec cell = cell_at(circuit, i), direction = nearest_axis_at(circuit, i),
                   across = vec(direction.y, direction.x);
        int width = measure_across(&circuit->grid, &cell, across);
        if (width && width < best_width) {
            best_width = width;
            first = cell;
            last = vec_add(cell, vec_scale(across, width - 1));
        }
    }
    if (best_width < too_wide)
        paint_box(&circuit->grid, first, last, tile);
    return best_width < too_wide;
}

/* Returns the index a third of the way along the longest stretch that runs within ten degrees of an axis. */
static int find_straight(const struct circuit *circuit)
{
    const double cos_ten_degrees = 0.985;
    int best_index = 0, best_length = 0;
    for (int i = 0; i < circuit->centre_line.count; i++) {
        struct vec direction = nearest_axis_at(circuit, i);
        int length = 0;
        while (vec3_dot(vec3_unit(chord(circuit, i + length, 1)), vec3(direction.x, direction.y, 0)) > cos_ten_degrees)
            length++;
        if (length > best_length) {
            best_index = i + length / 3;
            best_length = length;
        }
    }
    return best_index;
}

/* Draws the starts in staggered rows just after the finish line, from the middle of the road outward. */
static void draw_starting_grid(struct circuit *circuit, int index)
{
    struct vec on_line = cell_at(circuit, index);
    struct vec direction = nearest_axis_at(circuit, index), across = vec(direction.y, direction.x);
    for (int place = 0; place < STARTING_GRID_ROWS * 2 + 1; place++) {
        int sideways = (place + 1) / 2 * (place % 2 ? 1 : -1); /* 0, 1, -1, 2, -2 */
        int ahead = 1 + abs(sideways) % STARTING_GRID_ROWS;
        struct vec cell = vec_add(on_line, vec_add(vec_scale(direction, ahead), vec_scale(across, sideways)));
        if (grid_at(&circuit->grid, cell) == TILE_ROAD)
            paint_cell(&circuit->grid, cell, TILE_START);
    }
}

/* Puts a checkpoint at random near the middle of each of `count` equal shares of the lap. Fails if too few fit. */
static bool scatter_checkpoints(struct circuit *circuit, struct rng *rng, int start_index, int count)
{
    int max_offset = (int)circuit->road_radius;
    for (int placed_count = 0, tries = 0; placed_count < count; tries++) {
        int middle_of_share = (2 * placed_count + 1) * circuit->centre_line.count / (2 * count);
        struct vec cell = cell_at(circuit, start_index + middle_of_share + rng_between(rng, -2, 2));
        cell.x += rng_between(rng, -max_offset, max_offset);
        cell.y += rng_between(rng, -max_offset, max_offset);
        if (tries > TRIES_PER_CHECKPOINT * count)
            return false;
        if (grid_at(&circuit->grid, cell) != TILE_ROAD)
            continue;
        paint_cell(&circuit->grid, cell, TILE_CHECKPOINT);
        placed_count++;
    }
    return true;
}

static bool draw_markings(struct circuit *circuit, struct rng *rng, int checkpoint_count)
{
    int point_count = circuit->centre_line.count, start_index = find_straight(circuit);
    int gate_count = int_clamp(point_count / (int)(RADII_PER_GATE * circuit->road_radius), MIN_GATES, TRACK_MAX_GATES);
    char finish_arrow = "^>v<"[vec_bearing(nearest_axis_at(circuit, start_index)) / COMPASS_RIGHT_ANGLE];
    if (!draw_line_across_road(circuit, start_index, /* max_shift */ 0, finish_arrow))
        return false;
    draw_starting_grid(circuit, start_index);
    int max_shift = int_min(point_count / 16, (int)(GATE_SHIFT_RADII * circuit->road_radius));
    for (int gate = 1; gate <= gate_count; gate++) {
        int index = start_index + gate * point_count / (gate_count + 1);
        if (!draw_line_across_road(circuit, index, max_shift, (char)('0' + gate)))
            return false;
    }
    return scatter_checkpoints(circuit, rng, start_index, checkpoint_count);
}

/* Whether the road turns through nearly 180 degrees within a length of seven road radii. */
static bool has_hairpin(const struct circuit *circuit)
{
    int length = (int)(7 * circuit->road_radius);
    for (int i = 0; i < circuit->centre_line.count; i++)
        if (vec3_dot(vec3_unit(chord(circuit, i, 1)), vec3_unit(chord(circuit, i + length, 1))) < -0.9)
            return true;
    return false;
}

static void reverse(loop *curve)
{
    for (int i = 0, j = curve->count - 1; i < j; i++, j--) {
        struct vec3 point = curve->items[i];
        curve->items[i] = curve->items[j];
        curve->items[j] = point;
    }
}

/* A small map has a narrow road, and a large one a wide road rather than more and more bends. The radius is half the
 * road's width, in cells. It is at least 2.45, for a road about five cells wide, unless the map is too small for that.
 * The margin and the spacing leave room for the road where it widens. */
bool circuit_generate(const struct generator_options *options, struct rng *rng, int tries, struct level *level)
{
    struct vec size = options->size;
    /* A square of the lattice is roughly four road radii wide. */
    double wanted_radius = fmax(2.45, sqrt(size.x * size.y) / (4 * LARGE_MAP_SQUARES));
    double radius_that_fits = 0.9 + int_min(size.x, size.y) / 16.0, radius = fmin(wanted_radius, radius_that_fits);
    double edge_margin = 1.2 * radius + 0.5, spacing = 2.6 * radius + min_wall_thickness;
    struct circuit circuit = {paint_new(size, TILE_WALL), loop_make(rng, size, edge_margin, spacing), radius};
    if (rng_below(rng, 2))
        reverse(&circuit.centre_line);
    bool is_good_shape = tries >= HAIRPIN_TRIES || has_hairpin(&circuit);
    bool succeeded = is_good_shape && lay_road(&circuit, rng);
    trim_edges(&circuit.grid);
    if (succeeded)
        succeeded = draw_markings(&circuit, rng, options->checkpoints);
    level_set_heading(level, "title", "Circuit");
    level_set_grid(level, &circuit.grid);
    array_free(&circuit.centre_line);
    free(circuit.grid.tiles);
    return succeeded;
}
