/* Generates a circuit: lays a road of changing width along a loop, then draws the finish line, the starting grid and
 * the gates. An `index` counts points along the loop, and wraps round. Changing any number here changes the daily race,
 * which must stay the same. */
#include "base/paint.h"
#include "modes/race/maker/loop.h"
#include "modes/race/maker/maker.h"
#include "modes/race/map.h"

enum {
    MAX_SQUARES = 9,     /* about how many squares of the loop's lattice fit across a large map */
    GATE_WINDOW = 3,     /* how far a gate may move to find a narrow place, in radii of the road */
    GRID_ROWS = 2,       /* of the starting grid */
    HAIRPIN_TRIES = 200, /* for this many tries, a circuit must have a hairpin */
};

static const double min_wall = 2.2; /* the thickness, in cells, between two parts of the road */

struct circuit {
    struct grid grid;
    loop line;
    double radius; /* half the road's average width */
};

static struct vec cell_at(const struct circuit *circuit, int index)
{
    struct vec3 point = loop_at(&circuit->line, index);
    return vec((int)(point.x + 0.5), (int)(point.y + 0.5));
}

static struct vec3 chord(const struct circuit *circuit, int index, int reach)
{
    return vec3_sub(loop_at(&circuit->line, index + reach), loop_at(&circuit->line, index - reach));
}

/* The axis that the road most nearly runs along. */
static struct vec axis_at(const struct circuit *circuit, int index)
{
    struct vec3 way = chord(circuit, index, 2);
    return fabs(way.x) > fabs(way.y) ? vec(way.x > 0 ? 1 : -1, 0) : vec(0, way.y > 0 ? 1 : -1);
}

/* Returns the greatest radius that leaves a wall between here and any other part of the road. A point counts as another
 * part if it is over 1.55 times as far by road as in a straight line, which is about a half circle's ratio. */
static double max_radius_at(const struct circuit *circuit, int index)
{
    double nearest = INFINITY;
    for (int i = 0; i < circuit->line.count; i++) {
        double across = vec3_length(vec3_sub(circuit->line.items[i], circuit->line.items[index]));
        if (int_min(abs(i - index), circuit->line.count - abs(i - index)) > 1.55 * across + 1)
            nearest = fmin(nearest, across);
    }
    return (nearest - min_wall) / 2;
}

static void pave(struct grid *grid, struct vec3 centre, double radius)
{
    for (int y = int_max(1, (int)(centre.y - radius)); y <= centre.y + radius && y < grid->height - 1; y++)
        for (int x = int_max(1, (int)(centre.x - radius)); x <= centre.x + radius && x < grid->width - 1; x++)
            if (vec3_length(vec3_sub(vec3(x, y, 0), centre)) <= radius)
                paint_cell(grid, vec(x, y), TILE_ROAD);
}

/* The radius follows a sine wave, a few times a lap, but shrinks where another part of the road is near. A pass in each
 * direction then limits its change to 0.1 a cell. Fails if the road would be squeezed too narrow. */
static bool lay_road(struct circuit *circuit, struct rng *rng)
{
    int count = circuit->line.count, swells = 2 + count / (int)(25 * circuit->radius) + rng_below(rng, 2);
    double phase = rng_real(rng), *radii = mem_zeroed((size_t)count, sizeof *radii);
    bool fits = true;
    for (int i = 0; i < count && fits; i++) {
        radii[i] = fmin(max_radius_at(circuit, i),
                        circuit->radius * (1 + 0.22 * real_sin(2 * REAL_PI * (phase + (double)swells * i / count))));
        fits = radii[i] >= 0.68 * circuit->radius;
    }
    for (int way = -1; way <= 1; way += 2)
        for (int i = 0; i < 2 * count; i++)
            radii[int_wrap(way * i, count)] =
                fmin(radii[int_wrap(way * i, count)], radii[int_wrap(way * (i - 1), count)] + 0.1);
    for (int i = 0; i < count && fits; i++)
        pave(&circuit->grid, circuit->line.items[i], radii[i]);
    free(radii);
    return fits;
}

/* A lone cell that sticks out of the edge, of road or of wall, looks like a slip of the pen. */
static void trim_edges(struct grid *grid)
{
    for (int i = 0; i < grid_cells(grid); i++) {
        int unlike = 0;
        for (int point = 0; point < COMPASS_POINTS; point += 2)
            unlike += grid_at(grid, vec_add(grid_point(grid, i), vec_compass(point))) != grid->tiles[i];
        if (unlike >= 3)
            grid->tiles[i] = grid->tiles[i] == TILE_WALL ? TILE_ROAD : TILE_WALL;
    }
}

/* Moves `at` to the first cell after the wall, and returns the road's width; or 0 if something else is in the way. */
static int measure_across(const struct grid *grid, struct vec *at, struct vec across)
{
    int width = 0;
    while (grid_at(grid, vec_sub(*at, across)) != TILE_WALL)
        *at = vec_sub(*at, across);
    while (grid_at(grid, vec_add(*at, vec_scale(across, width))) == TILE_ROAD)
        width++;
    return grid_at(grid, vec_add(*at, vec_scale(across, width))) == TILE_WALL ? width : 0;
}

/* Draws a line at the narrowest place near `index`, and returns that place; or -1. */
static int draw_across(struct circuit *circuit, int index, int window, char tile)
{
    int best = -1, narrowest = (int)(2.6 * circuit->radius) + 2;
    struct vec first = {0}, last = {0};
    for (int i = index - window; i <= index + window; i++) {
        struct vec at = cell_at(circuit, i), way = axis_at(circuit, i), across = vec(way.y, way.x);
        int width = measure_across(&circuit->grid, &at, across);
        if (width && width < narrowest) {
            narrowest = width;
            best = int_wrap(i, circuit->line.count);
            first = at;
            last = vec_add(at, vec_scale(across, width - 1));
        }
    }
    if (best >= 0)
        paint_box(&circuit->grid, first, last, tile);
    return best;
}

/* Returns the index a third of the way along the longest stretch that runs within ten degrees of an axis. */
static int find_straight(const struct circuit *circuit)
{
    int best = 0, longest = 0;
    for (int i = 0; i < circuit->line.count; i++) {
        struct vec way = axis_at(circuit, i);
        int length = 0;
        while (vec3_dot(vec3_unit(chord(circuit, i + length, 1)), vec3(way.x, way.y, 0)) > 0.985)
            length++;
        if (length > longest) {
            best = i + length / 3;
            longest = length;
        }
    }
    return best;
}

/* Staggered rows just after the line, filled from the middle of the road outward. */
static void draw_starting_grid(struct circuit *circuit, int index)
{
    struct vec way = axis_at(circuit, index);
    for (int place = 0; place < GRID_ROWS * 2 + 1; place++) {
        int side = (place + 1) / 2 * (place % 2 ? 1 : -1); /* 0, 1, -1, 2, -2 */
        struct vec at = vec_add(cell_at(circuit, index),
                                vec_add(vec_scale(way, 1 + abs(side) % GRID_ROWS), vec_scale(vec(way.y, way.x), side)));
        if (grid_at(&circuit->grid, at) == TILE_ROAD)
            paint_cell(&circuit->grid, at, TILE_START);
    }
}

static bool scatter_checkpoints(struct circuit *circuit, struct rng *rng, int start, int count)
{
    int reach = (int)circuit->radius;
    for (int placed = 0, tries = 0; placed < count; tries++) {
        struct vec at =
            cell_at(circuit, start + (2 * placed + 1) * circuit->line.count / (2 * count) + rng_between(rng, -2, 2));
        at.x += rng_between(rng, -reach, reach);
        at.y += rng_between(rng, -reach, reach);
        if (tries > 20 * count)
            return false;
        if (grid_at(&circuit->grid, at) != TILE_ROAD)
            continue;
        paint_cell(&circuit->grid, at, TILE_CHECKPOINT);
        placed++;
    }
    return true;
}

static bool draw_markings(struct circuit *circuit, struct rng *rng, int checkpoints)
{
    int count = circuit->line.count, start = find_straight(circuit),
        gates = int_clamp(count / (int)(18 * circuit->radius), 3, TRACK_MAX_GATES);
    if (draw_across(circuit, start, 0, "^>v<"[vec_bearing(axis_at(circuit, start)) / 2]) < 0)
        return false;
    draw_starting_grid(circuit, start);
    for (int gate = 1; gate <= gates; gate++)
        if (draw_across(circuit, start + gate * count / (gates + 1),
                        int_min(count / 16, (int)(GATE_WINDOW * circuit->radius)), (char)('0' + gate)) < 0)
            return false;
    return scatter_checkpoints(circuit, rng, start, checkpoints);
}

/* Whether the road turns nearly right round within seven radii. */
static bool has_hairpin(const struct circuit *circuit)
{
    int length = (int)(7 * circuit->radius);
    for (int i = 0; i < circuit->line.count; i++)
        if (vec3_dot(vec3_unit(chord(circuit, i, 1)), vec3_unit(chord(circuit, i + length, 1))) < -0.9)
            return true;
    return false;
}

static void reverse(loop *line)
{
    for (int i = 0, j = line->count - 1; i < j; i++, j--) {
        struct vec3 point = line->items[i];
        line->items[i] = line->items[j];
        line->items[j] = point;
    }
}

/* A small map has a narrow road, and a large one a wide road rather than more and more bends. */
bool circuit_generate(const struct generator_options *options, struct rng *rng, int tries, struct level *level)
{
    struct vec size = options->size;
    double radius = fmin(fmax(2.45, sqrt(size.x * size.y) / (4 * MAX_SQUARES)), 0.9 + int_min(size.x, size.y) / 16.0);
    struct circuit circuit = {paint_new(size, TILE_WALL),
                              loop_make(rng, size, 1.2 * radius + 0.5, 2.6 * radius + min_wall), radius};
    if (rng_below(rng, 2))
        reverse(&circuit.line);
    bool made = (tries >= HAIRPIN_TRIES || has_hairpin(&circuit)) && lay_road(&circuit, rng);
    trim_edges(&circuit.grid);
    if (made)
        made = draw_markings(&circuit, rng, options->checkpoints);
    level_put_heading(level, "title", "Circuit");
    level_set_grid(level, &circuit.grid);
    array_free(&circuit.line);
    free(circuit.grid.tiles);
    return made;
}
