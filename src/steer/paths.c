#include "steer/paths.h"

#include "base/mem.h"

/* The cache holds about this many distances in all, however large the grid is. */
enum { CACHE_CELLS = 8 << 20 };

/* The distance from every cell to one target cell. */
struct distance_map {
    int target;
    int *distances;
};

struct paths {
    const struct grid *grid;
    struct bfs_terrain terrain;
    bool diagonals;
    int cache_size;
    struct distance_map *cache; /* a target's map is at its cell index modulo `cache_size` */
    struct bfs *nearby;         /* kept between calls of paths_are_near, so that each pays only for what it visits */
};

struct paths *paths_new(const struct grid *grid, struct paths_options options)
{
    struct paths *paths = mem_zeroed(1, sizeof *paths);
    paths->grid = grid;
    paths->terrain = bfs_terrain_with_walls(options.walls, options.wraps);
    paths->diagonals = options.diagonals;
    paths->cache_size = int_min(grid_cells(grid), CACHE_CELLS / grid_cells(grid) - 1);
    paths->cache = mem_zeroed((size_t)paths->cache_size, sizeof *paths->cache);
    paths->nearby = mem_zeroed(1, sizeof *paths->nearby);
    return paths;
}

void paths_free(struct paths *paths)
{
    if (!paths)
        return;
    for (int i = 0; i < paths->cache_size; i++)
        free(paths->cache[i].distances);
    free(paths->cache);
    bfs_free(paths->nearby);
    free(paths->nearby);
    free(paths);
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
    if (!paths->terrain.ways_in[(unsigned char)grid_at(grid, next)])
        return false;
    *at = next;
    return true;
}

static heading_set allowed_headings(const struct paths *paths)
{
    return paths->diagonals ? HEADINGS_ALL : HEADINGS_SIDES;
}

/* Every step can be taken back, so the distances from the target are also the distances to it. */
static int *distances_to(const struct paths *paths, struct vec target)
{
    struct bfs bfs = bfs_new(paths->grid, &paths->terrain);
    heading_set headings = allowed_headings(paths);
    bfs_add(&bfs, target, 0);
    for (struct bfs_visit visit; bfs_next(&bfs, &visit);)
        bfs_expand(&bfs, visit, headings);
    return bfs_keep_distances(&bfs);
}

int paths_distance(struct paths *paths, struct vec from, struct vec to)
{
    int target = grid_index(paths->grid, to);
    struct distance_map *map = &paths->cache[target % paths->cache_size];
    if (!map->distances || map->target != target) {
        free(map->distances);
        *map = (struct distance_map){target, distances_to(paths, to)};
    }
    return map->distances[grid_index(paths->grid, from)];
}

int paths_heading(struct paths *paths, struct vec from, struct vec to)
{
    int distance = paths_distance(paths, from, to);
    for (int heading = 0; distance != PATHS_FAR && heading < COMPASS_POINTS; heading += paths_stride(paths)) {
        struct vec at = from;
        if (paths_step(paths, &at, heading) && paths_distance(paths, at, to) < distance)
            return heading;
    }
    return NO_HEADING;
}

bool paths_are_near(const struct paths *paths, struct vec from, struct vec to, int steps)
{
    struct bfs *bfs = paths->nearby;
    if (!bfs->grid)
        *bfs = bfs_new(paths->grid, &paths->terrain);
    bfs_reset(bfs);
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
