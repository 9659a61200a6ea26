#include "steer/paths.h"

#include "base/mem.h"
#include "search/intern.h"

enum {
    CACHE_CELLS = 8 << 20, /* the floods that are kept hold about this many distances in all */
    MAX_KNOWN_HEADINGS = 1 << 20,
    SHORT_WAY = 8,       /* a way of up to this many steps is as quick to find again as to look up */
    LONG_WAY = 32,       /* for a way longer than this, a probe is tried before a flood is begun */
    MAX_DETOUR = 4,      /* the steps that a probe's way may have beyond those it would take with no walls */
    PROBE_STEPS = 16,    /* the steps that a probe may try, for each that it would take with no walls */
    PROBE_STEP_COST = 3, /* trying one takes as long as flooding this many cells */
};

/* A breadth-first search outward from one target. It runs only as far as the questions about that target need. Every
 * step can be taken back, so the distances from the target are also the distances to it. */
struct flood {
    struct bfs bfs;
    int target;
    int64_t last_used;
};

struct paths {
    const struct grid *grid;
    struct bfs_terrain terrain;
    bool diagonals;
    bool wraps_across, wraps_down; /* false if the edges do not wrap, or are all wall */
    ARRAY(struct flood) floods;
    int max_floods;
    int *flood_numbers; /* for each cell, one more than the index of the flood from it, or 0 */
    int64_t questions, cells_flooded;
    struct intern known_ways;     /* pairs of cells that paths_heading was asked about, which outlast the floods */
    ARRAY(int8_t) known_headings; /* the answer for each pair */
    struct bfs *scratch; /* kept between the searches that cache nothing, so that each pays only for what it visits */
};

static bool is_open(const struct paths *paths, struct vec at)
{
    return paths->terrain.ways_in[(unsigned char)grid_at(paths->grid, at)];
}

struct paths *paths_new(const struct grid *grid, struct paths_options options)
{
    struct paths *paths = mem_zeroed(1, sizeof *paths);
    paths->grid = grid;
    paths->terrain = bfs_terrain_with_walls(options.walls, options.wraps);
    paths->diagonals = options.diagonals;
    paths->max_floods = CACHE_CELLS / grid_cells(grid);
    for (int y = 0; options.wraps && y < grid->height; y++)
        paths->wraps_across |= is_open(paths, vec(0, y));
    for (int x = 0; options.wraps && x < grid->width; x++)
        paths->wraps_down |= is_open(paths, vec(x, 0));
    paths->flood_numbers = mem_zeroed((size_t)grid_cells(grid), sizeof *paths->flood_numbers);
    paths->known_ways.size = sizeof(struct vec[2]);
    paths->scratch = mem_zeroed(1, sizeof *paths->scratch);
    return paths;
}

void paths_free(struct paths *paths)
{
    if (!paths)
        return;
    for (int i = 0; i < paths->floods.count; i++)
        bfs_free(&paths->floods.items[i].bfs);
    array_free(&paths->floods);
    free(paths->flood_numbers);
    intern_free(&paths->known_ways);
    array_free(&paths->known_headings);
    bfs_free(paths->scratch);
    free(paths->scratch);
    free(paths);
}

int64_t paths_cells_flooded(const struct paths *paths)
{
    return paths->cells_flooded;
}

int paths_stride(const struct paths *paths)
{
    return paths->diagonals ? 1 : 2;
}

bool paths_step(const struct paths *paths, struct vec *at, int heading)
{
    const struct grid *grid = paths->grid;
    if (heading == NO_HEADING)
        return false;
    struct vec next = vec_add(*at, vec_compass(heading));
    if (paths->terrain.wraps && !grid_contains(grid, next))
        next = vec(int_wrap(next.x, grid->width), int_wrap(next.y, grid->height));
    if (!is_open(paths, next))
        return false;
    *at = next;
    return true;
}

static heading_set allowed_headings(const struct paths *paths)
{
    return paths->diagonals ? HEADINGS_ALL : HEADINGS_SIDES;
}

static struct bfs *clear_scratch(const struct paths *paths)
{
    if (!paths->scratch->grid)
        *paths->scratch = bfs_new(paths->grid, &paths->terrain);
    bfs_reset(paths->scratch);
    return paths->scratch;
}

/* Searches depth first, clockwise from north, for a way of at most `length` steps. It enters no cell from which the
 * rest would be too long even with no walls, and none that it has entered as early before. Returns the first heading,
 * or NO_HEADING if there is no such way or `*steps_left` runs out. */
static int first_heading_within(const struct paths *paths, struct vec from, struct vec to, int length, int *steps_left)
{
    struct bfs *entered = clear_scratch(paths);
    struct way_step {
        struct vec at;
        int heading; /* the one being tried from here */
    } way[2 * GRID_MAX_SIDE + MAX_DETOUR];
    way[0] = (struct way_step){from, 0};
    for (int depth = 0; depth >= 0 && *steps_left > 0;) {
        struct vec next = way[depth].at;
        if (vec_equal(next, to))
            return way[0].heading;
        if (way[depth].heading == COMPASS_POINTS) {
            depth--;
        } else if (paths_step(paths, &next, way[depth].heading) &&
                   depth + 1 + paths_open_distance(paths, next, to) <= length &&
                   depth + 1 < entered->distances[grid_index(paths->grid, next)]) {
            way[++depth] = (struct way_step){next, 0};
            bfs_add(entered, next, depth);
            entered->distances[grid_index(paths->grid, next)] = depth;
            --*steps_left;
        } else {
            way[depth].heading += paths_stride(paths);
        }
    }
    return NO_HEADING;
}

/* A *probe* is a short run of iterative-deepening A*. In open country it finds a long way far sooner than a flood
 * would, and breaks ties alike. Returns the first heading and sets the distance, or returns NO_HEADING if it gives up.
 */
static int probe(struct paths *paths, struct vec from, struct vec to, int *distance)
{
    int least = paths_open_distance(paths, from, to), steps_left = PROBE_STEPS * least, heading = NO_HEADING;
    if (least <= LONG_WAY || !is_open(paths, from) || paths->flood_numbers[grid_index(paths->grid, to)])
        return NO_HEADING;
    for (int length = least; heading == NO_HEADING && length <= least + MAX_DETOUR; length++) {
        heading = first_heading_within(paths, from, to, length, &steps_left);
        *distance = length;
    }
    paths->cells_flooded += (int64_t)PROBE_STEP_COST * (PROBE_STEPS * least - steps_left);
    return heading;
}

/* Returns an empty flood: a new one, or the least recently used if the cache is full. */
static struct flood *spare_flood(struct paths *paths)
{
    if (paths->floods.count < paths->max_floods) {
        array_push(&paths->floods, (struct flood){.bfs = bfs_new(paths->grid, &paths->terrain)});
        return &array_last(&paths->floods);
    }
    struct flood *oldest = paths->floods.items;
    for (int i = 1; i < paths->floods.count; i++)
        if (paths->floods.items[i].last_used < oldest->last_used)
            oldest = &paths->floods.items[i];
    paths->flood_numbers[oldest->target] = 0;
    bfs_reset(&oldest->bfs);
    return oldest;
}

static struct bfs *flood_from(struct paths *paths, struct vec target)
{
    int cell = grid_index(paths->grid, target);
    if (!paths->flood_numbers[cell]) {
        struct flood *flood = spare_flood(paths);
        flood->target = cell;
        bfs_add(&flood->bfs, target, 0);
        paths->flood_numbers[cell] = (int)(flood - paths->floods.items) + 1;
    }
    struct flood *flood = &paths->floods.items[paths->flood_numbers[cell] - 1];
    flood->last_used = ++paths->questions;
    return &flood->bfs;
}

/* Runs a flood on until it has written `*distance`, or has reached all that it can. The loop works on local copies,
 * which the compiler can keep in registers. */
static void flood_until(struct paths *paths, struct bfs *flood, const int *distance)
{
    struct grid grid = *paths->grid;
    struct bfs bfs = *flood;
    heading_set headings = allowed_headings(paths);
    bfs.grid = &grid;
    for (struct bfs_visit visit; *distance == BFS_FAR && bfs_next(&bfs, &visit);)
        bfs_expand(&bfs, visit, headings);
    paths->cells_flooded += bfs.head - flood->head;
    flood->head = bfs.head;
    flood->tail = bfs.tail;
}

void paths_prepare(struct paths *paths, struct vec to)
{
    flood_until(paths, flood_from(paths, to), &(int){BFS_FAR});
}

static int flooded_distance(struct paths *paths, struct vec from, struct vec to)
{
    struct bfs *flood = flood_from(paths, to);
    const int *distance = &flood->distances[grid_index(paths->grid, from)];
    if (*distance == BFS_FAR)
        flood_until(paths, flood, distance);
    return *distance;
}

int paths_distance(struct paths *paths, struct vec from, struct vec to)
{
    int distance;
    if (probe(paths, from, to, &distance) != NO_HEADING)
        return distance;
    return flooded_distance(paths, from, to);
}

int paths_open_distance(const struct paths *paths, struct vec from, struct vec to)
{
    struct vec gap = vec(abs(to.x - from.x), abs(to.y - from.y));
    if (paths->wraps_across)
        gap.x = int_min(gap.x, paths->grid->width - gap.x);
    if (paths->wraps_down)
        gap.y = int_min(gap.y, paths->grid->height - gap.y);
    return paths->diagonals ? vec_span(gap) : gap.x + gap.y;
}

/* Once a flood has reached a cell it has reached all nearer ones, so the neighbours need no more flooding. */
static int flooded_heading(struct paths *paths, struct vec from, struct vec to)
{
    int distance = flooded_distance(paths, from, to);
    const int *distances = flood_from(paths, to)->distances;
    for (int heading = 0; distance != PATHS_FAR && heading < COMPASS_POINTS; heading += paths_stride(paths)) {
        struct vec at = from;
        if (paths_step(paths, &at, heading) && distances[grid_index(paths->grid, at)] < distance)
            return heading;
    }
    return NO_HEADING;
}

int paths_heading(struct paths *paths, struct vec from, struct vec to)
{
    bool keeps_every_flood = paths->max_floods >= grid_cells(paths->grid);
    if (keeps_every_flood)
        return flooded_heading(paths, from, to);
    const struct vec way[2] = {from, to};
    int known = intern_find(&paths->known_ways, way);
    if (known >= 0)
        return paths->known_headings.items[known];
    int distance, heading = probe(paths, from, to, &distance);
    if (heading == NO_HEADING) {
        distance = flooded_distance(paths, from, to);
        heading = flooded_heading(paths, from, to);
    }
    if (distance > SHORT_WAY && paths->known_ways.count < MAX_KNOWN_HEADINGS) {
        intern_add(&paths->known_ways, way);
        array_push(&paths->known_headings, (int8_t)heading);
    }
    return heading;
}

bool paths_are_near(const struct paths *paths, struct vec from, struct vec to, int steps)
{
    struct bfs *bfs = clear_scratch(paths);
    struct bfs_visit visit = {.at = from};
    while (visit.distance < int_min(steps, PATHS_NEAR)) {
        bfs_expand(bfs, visit, allowed_headings(paths));
        if (grid_contains(paths->grid, to) && bfs->distances[grid_index(paths->grid, to)] != BFS_FAR)
            return true;
        if (!bfs_next(bfs, &visit))
            break;
    }
    return false;
}
