/* For a distant target that has no flood yet, a *probe*, which is a short iterative-deepening A* search, is tried
 * first. The *open distance* between two cells is their distance if there were no walls. */
#include "steer/paths.h"

#include "base/mem.h"
#include "search/intern.h"

enum {
    MAX_CACHED_DISTANCES = 8 << 20, /* in all the floods together */
    MAX_KNOWN_HEADINGS = 1 << 20,
    SHORT_PATH_STEPS = 8,     /* a path this short is as quick to find again as to look up in `known_pairs` */
    LONG_PATH_STEPS = 32,     /* for a longer path, a probe is tried before a flood is begun */
    MAX_DETOUR_STEPS = 4,     /* how much longer than the open distance a probe's path may be */
    PROBE_BUDGET_FACTOR = 16, /* a probe may try this many steps per step of open distance */
    PROBE_STEP_COST = 3,      /* one step of a probe takes as long as flooding this many cells */
};

/* A flood runs only as far as the queries need. Steps are reversible, so distances from the target are also to it. */
struct flood {
    struct bfs bfs;
    int target_cell;
    int64_t last_used; /* by `use_clock` */
};

struct paths {
    const struct grid *grid;
    struct bfs_terrain terrain;
    bool allows_diagonals;
    bool wraps_across, wraps_down; /* false if the edges do not wrap, or are all wall */
    ARRAY(struct flood) floods;
    int max_floods;
    int *flood_numbers; /* for each cell, one more than the index of the flood from it, or 0 */
    int64_t use_clock;  /* goes up by one whenever a flood is used */
    int64_t cells_flooded;
    struct intern known_pairs;    /* (from, to) pairs given to paths_heading; they outlast the floods */
    ARRAY(int8_t) known_headings; /* the answer for each pair */
    struct bfs *scratch;          /* reused by the uncached searches, so that each pays only for the cells it visits */
};

static bool is_passable(const struct paths *paths, struct vec position)
{
    return paths->terrain.ways_in[(unsigned char)grid_at(paths->grid, position)];
}

struct paths *paths_new(const struct grid *grid, struct paths_options options)
{
    struct paths *paths = mem_zeroed(1, sizeof *paths);
    paths->grid = grid;
    paths->terrain = bfs_terrain_with_walls(options.walls, options.wraps);
    paths->allows_diagonals = options.diagonals;
    paths->max_floods = MAX_CACHED_DISTANCES / grid_cell_count(grid);
    for (int y = 0; options.wraps && y < grid->height; y++)
        paths->wraps_across |= is_passable(paths, vec(0, y));
    for (int x = 0; options.wraps && x < grid->width; x++)
        paths->wraps_down |= is_passable(paths, vec(x, 0));
    paths->flood_numbers = mem_zeroed((size_t)grid_cell_count(grid), sizeof *paths->flood_numbers);
    paths->known_pairs.record_size = sizeof(struct vec[2]);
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
    intern_free(&paths->known_pairs);
    array_free(&paths->known_headings);
    bfs_free(paths->scratch);
    free(paths->scratch);
    free(paths);
}

int64_t paths_cells_flooded(const struct paths *paths)
{
    return paths->cells_flooded;
}

int paths_heading_increment(const struct paths *paths)
{
    return paths->allows_diagonals ? 1 : 2;
}

bool paths_step(const struct paths *paths, struct vec *position, int heading)
{
    const struct grid *grid = paths->grid;
    if (heading == NO_HEADING)
        return false;
    struct vec next = vec_add(*position, vec_compass(heading));
    if (paths->terrain.wraps && !grid_contains(grid, next))
        next = vec(int_wrap(next.x, grid->width), int_wrap(next.y, grid->height));
    if (!is_passable(paths, next))
        return false;
    *position = next;
    return true;
}

static heading_set allowed_headings(const struct paths *paths)
{
    return paths->allows_diagonals ? HEADINGS_ALL : HEADINGS_SIDES;
}

/* Returns the scratch search, emptied. It is allocated on first use. */
static struct bfs *fresh_scratch(const struct paths *paths)
{
    if (!paths->scratch->grid)
        *paths->scratch = bfs_new(paths->grid, &paths->terrain);
    bfs_reset(paths->scratch);
    return paths->scratch;
}

/* Searches depth first, clockwise from north, for a path of at most `max_length` steps. A cell is skipped if the path
 * through it would be too long even with no walls, or if it was already entered at the same depth or less. Returns the
 * first heading, or NO_HEADING if there is no such path or `*steps_remaining` runs out. */
static int first_heading_within(const struct paths *paths, struct vec from, struct vec to, int max_length,
                                int *steps_remaining)
{
    struct bfs *entered = fresh_scratch(paths); /* only a table of the least depth at which each cell was entered */
    struct path_step {
        struct vec at;
        int heading;                              /* the one being tried from here */
    } path[2 * GRID_MAX_SIDE + MAX_DETOUR_STEPS]; /* No open distance exceeds a width plus a height. */
    path[0] = (struct path_step){from, 0};
    for (int depth = 0; depth >= 0 && *steps_remaining > 0;) {
        struct vec next = path[depth].at;
        if (vec_equal(next, to))
            return path[0].heading;
        if (path[depth].heading == COMPASS_POINTS) { /* Every heading has been tried. */
            depth--;
        } else if (paths_step(paths, &next, path[depth].heading) &&
                   depth + 1 + paths_distance_ignoring_walls(paths, next, to) <= max_length &&
                   depth + 1 < entered->distances[grid_index(paths->grid, next)]) {
            path[++depth] = (struct path_step){next, 0};
            bfs_add(entered, next, depth); /* This lists a new cell, for bfs_reset to clear. */
            entered->distances[grid_index(paths->grid, next)] = depth;
            --*steps_remaining;
        } else {
            path[depth].heading += paths_heading_increment(paths);
        }
    }
    return NO_HEADING;
}

/* Iterative-deepening A* with a small budget. Where walls are few, it finds a long path far sooner than a flood would,
 * and breaks ties in the same way. Returns the first heading and sets `*distance`, or gives up with NO_HEADING. It
 * gives up at once if `to` is near or already has a flood. */
static int probe(struct paths *paths, struct vec from, struct vec to, int *distance)
{
    int open_distance = paths_distance_ignoring_walls(paths, from, to),
        step_budget = PROBE_BUDGET_FACTOR * open_distance;
    int steps_remaining = step_budget, heading = NO_HEADING;
    if (open_distance <= LONG_PATH_STEPS || !is_passable(paths, from) ||
        paths->flood_numbers[grid_index(paths->grid, to)])
        return NO_HEADING;
    for (int length = open_distance; heading == NO_HEADING && length <= open_distance + MAX_DETOUR_STEPS; length++) {
        heading = first_heading_within(paths, from, to, length, &steps_remaining);
        *distance = length;
    }
    paths->cells_flooded += (int64_t)PROBE_STEP_COST * (step_budget - steps_remaining);
    return heading;
}

/* Returns an empty flood: a new one, or the least recently used if the cache is full. */
static struct flood *claim_flood(struct paths *paths)
{
    if (paths->floods.count < paths->max_floods) {
        array_push(&paths->floods, (struct flood){.bfs = bfs_new(paths->grid, &paths->terrain)});
        return &array_last(&paths->floods);
    }
    struct flood *oldest = paths->floods.items;
    for (int i = 1; i < paths->floods.count; i++)
        if (paths->floods.items[i].last_used < oldest->last_used)
            oldest = &paths->floods.items[i];
    paths->flood_numbers[oldest->target_cell] = 0;
    bfs_reset(&oldest->bfs);
    return oldest;
}

static struct bfs *find_or_begin_flood(struct paths *paths, struct vec target)
{
    int cell = grid_index(paths->grid, target);
    if (!paths->flood_numbers[cell]) {
        struct flood *flood = claim_flood(paths);
        flood->target_cell = cell;
        bfs_add(&flood->bfs, target, 0);
        paths->flood_numbers[cell] = (int)(flood - paths->floods.items) + 1;
    }
    struct flood *flood = &paths->floods.items[paths->flood_numbers[cell] - 1];
    flood->last_used = ++paths->use_clock;
    return &flood->bfs;
}

/* Continues a flood until it sets `*awaited_distance`, an entry of its `distances`, or has reached all that it can. The
 * loop works on local copies, which the compiler can keep in registers. */
static void flood_until(struct paths *paths, struct bfs *flood, const int *awaited_distance)
{
    struct grid grid = *paths->grid;
    struct bfs bfs = *flood;
    heading_set headings = allowed_headings(paths);
    bfs.grid = &grid;
    for (struct bfs_visit visit; *awaited_distance == BFS_FAR && bfs_next(&bfs, &visit);)
        bfs_expand(&bfs, visit, headings);
    paths->cells_flooded += bfs.head - flood->head;
    flood->head = bfs.head;
    flood->tail = bfs.tail;
}

void paths_flood_fully(struct paths *paths, struct vec to)
{
    /* The flood never writes this distance, and so runs to its end. */
    flood_until(paths, find_or_begin_flood(paths, to), &(int){BFS_FAR});
}

static int flooded_distance(struct paths *paths, struct vec from, struct vec to)
{
    struct bfs *flood = find_or_begin_flood(paths, to);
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

int paths_distance_ignoring_walls(const struct paths *paths, struct vec from, struct vec to)
{
    struct vec gap = vec(abs(to.x - from.x), abs(to.y - from.y));
    if (paths->wraps_across)
        gap.x = int_min(gap.x, paths->grid->width - gap.x);
    if (paths->wraps_down)
        gap.y = int_min(gap.y, paths->grid->height - gap.y);
    return paths->allows_diagonals ? vec_chebyshev(gap) : gap.x + gap.y;
}

/* Once a flood has reached a cell it has reached all nearer ones, so the neighbours need no more flooding. */
static int flooded_heading(struct paths *paths, struct vec from, struct vec to)
{
    int distance = flooded_distance(paths, from, to);
    const int *distances = find_or_begin_flood(paths, to)->distances;
    for (int heading = 0; distance != PATHS_FAR && heading < COMPASS_POINTS;
         heading += paths_heading_increment(paths)) {
        struct vec neighbour = from;
        if (paths_step(paths, &neighbour, heading) && distances[grid_index(paths->grid, neighbour)] < distance)
            return heading;
    }
    return NO_HEADING;
}

int paths_heading(struct paths *paths, struct vec from, struct vec to)
{
    bool keeps_every_flood = paths->max_floods >= grid_cell_count(paths->grid);
    if (keeps_every_flood) /* No flood is ever evicted, so remembering headings would save nothing. */
        return flooded_heading(paths, from, to);
    const struct vec pair[2] = {from, to};
    int pair_index = intern_find(&paths->known_pairs, pair);
    if (pair_index >= 0)
        return paths->known_headings.items[pair_index];
    int distance, heading = probe(paths, from, to, &distance);
    if (heading == NO_HEADING) {
        distance = flooded_distance(paths, from, to);
        heading = flooded_heading(paths, from, to);
    }
    if (distance > SHORT_PATH_STEPS && paths->known_pairs.count < MAX_KNOWN_HEADINGS) {
        intern_add(&paths->known_pairs, pair);
        array_push(&paths->known_headings, (int8_t)heading);
    }
    return heading;
}

bool paths_are_near(const struct paths *paths, struct vec from, struct vec to, int max_steps)
{
    struct bfs *bfs = fresh_scratch(paths);
    struct bfs_visit visit = {.at = from};
    while (visit.distance < int_min(max_steps, PATHS_NEAR)) {
        bfs_expand(bfs, visit, allowed_headings(paths));
        if (grid_contains(paths->grid, to) && bfs->distances[grid_index(paths->grid, to)] != BFS_FAR)
            return true;
        if (!bfs_next(bfs, &visit))
            break;
    }
    return false;
}
