#include "steer/paths.h"

#include "base/mem.h"

enum { CACHE_CELLS = 8 << 20 };

struct field {
    int target;
    int *distances;
};

struct paths {
    const struct grid *grid;
    struct paths_options options;
    bool is_wall[256];
    int slots;
    struct field *fields; /* a target's is at its index modulo `slots` */
};

struct paths *paths_new(const struct grid *grid, struct paths_options options)
{
    struct paths *paths = mem_zeroed(1, sizeof *paths);
    paths->grid = grid;
    paths->options = options;
    for (const char *tile = options.walls; *tile; tile++)
        paths->is_wall[(unsigned char)*tile] = true;
    paths->slots = int_min(grid_cells(grid), CACHE_CELLS / grid_cells(grid) - 1);
    paths->fields = mem_zeroed((size_t)paths->slots, sizeof *paths->fields);
    return paths;
}

void paths_free(struct paths *paths)
{
    if (!paths)
        return;
    for (int i = 0; i < paths->slots; i++)
        free(paths->fields[i].distances);
    free(paths->fields);
    free(paths);
}

int paths_stride(const struct paths *paths)
{
    return paths->options.diagonals ? 1 : 2;
}

bool paths_step(const struct paths *paths, struct vec *at, int heading)
{
    const struct grid *grid = paths->grid;
    if (heading == NO_HEADING)
        return false;
    struct vec next = vec_add(*at, vec_compass(heading));
    if (paths->options.wraps && !grid_contains(grid, next))
        next = vec(int_wrap(next.x, grid->width), int_wrap(next.y, grid->height));
    if (paths->is_wall[(unsigned char)grid_at(grid, next)])
        return false;
    *at = next;
    return true;
}

/* Away from the edges, a neighbour is at a fixed distance in memory, which is several times quicker. */
static int neighbours_of(const struct paths *paths, int cell, int cells[COMPASS_POINTS])
{
    const struct grid *grid = paths->grid;
    struct vec from = grid_point(grid, cell);
    bool inner = from.x > 0 && from.y > 0 && from.x < grid->width - 1 && from.y < grid->height - 1;
    int count = 0;
    for (int heading = 0; heading < COMPASS_POINTS; heading += paths_stride(paths)) {
        struct vec at = from;
        if (inner) {
            cells[count] = cell + grid_index(grid, vec_compass(heading));
            count += !paths->is_wall[(unsigned char)grid->tiles[cells[count]]];
        } else if (paths_step(paths, &at, heading)) {
            cells[count++] = grid_index(grid, at);
        }
    }
    return count;
}

static void flood(const struct paths *paths, int target, int *distances)
{
    int *queue = mem_resize(NULL, (size_t)grid_cells(paths->grid), sizeof *queue), cells[COMPASS_POINTS];
    for (int i = 0; i < grid_cells(paths->grid); i++)
        distances[i] = PATHS_FAR;
    distances[queue[0] = target] = 0;
    for (int head = 0, tail = 1; head < tail; head++)
        for (int i = neighbours_of(paths, queue[head], cells) - 1; i >= 0; i--)
            if (distances[cells[i]] == PATHS_FAR) {
                distances[cells[i]] = distances[queue[head]] + 1;
                queue[tail++] = cells[i];
            }
    free(queue);
}

int paths_distance(struct paths *paths, struct vec from, struct vec to)
{
    int target = grid_index(paths->grid, to);
    struct field *field = &paths->fields[target % paths->slots];
    if (!field->distances || field->target != target) {
        field->target = target;
        field->distances = mem_resize(field->distances, (size_t)grid_cells(paths->grid), sizeof *field->distances);
        flood(paths, target, field->distances);
    }
    return field->distances[grid_index(paths->grid, from)];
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
    enum { SIDE = 2 * PATHS_NEAR + 1 };
    bool seen[SIDE][SIDE] = {{false}};
    struct vec queue[SIDE * SIDE + 1];
    int head = 0, tail = 1;
    queue[0] = from;
    for (int step = 0; step < int_min(steps, PATHS_NEAR); step++)
        for (int last = tail; head < last; head++)
            for (int heading = 0; heading < COMPASS_POINTS; heading += paths_stride(paths)) {
                struct vec at = vec_add(queue[head], vec_compass(heading));
                bool *mark = &seen[at.y - from.y + PATHS_NEAR][at.x - from.x + PATHS_NEAR];
                if (*mark || paths->is_wall[(unsigned char)grid_at(paths->grid, at)])
                    continue;
                if (vec_equal(at, to))
                    return true;
                *mark = true;
                queue[tail++] = at;
            }
    return false;
}
