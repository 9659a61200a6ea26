#include "modes/race/solver/distance.h"

#include "base/bfs.h"

/* A cell of a target, with the distance that remains from that cell. */
struct source {
    struct vec at;
    int cost;
};

void distances_free(struct distances *distances)
{
    for (int i = 0; i < COUNT(distances->direct_maps); i++)
        free(distances->direct_maps[i]);
    for (int i = 0; i < COUNT(distances->onward_maps); i++)
        free(distances->onward_maps[i]);
}

static int compare_sources(const void *a, const void *b)
{
    return ((const struct source *)a)->cost - ((const struct source *)b)->cost;
}

/* An arrow tile is a one-way finish, so a backward search may not leave one in the direction that it points. */
static heading_set backward_headings(char tile)
{
    struct vec arrow = tile_arrow(tile);
    if (vec_is_zero(arrow))
        return HEADINGS_ALL;
    heading_set headings = 0;
    for (int heading = 0; heading < COMPASS_POINTS; heading++)
        if (vec_dot(arrow, vec_compass(heading)) <= 0)
            headings |= (heading_set)(1U << heading);
    return headings;
}

/* Breadth-first search backward from many sources, sorted by cost. Each joins the queue along with the other cells at
 * its cost, so the queue stays in order of distance, as it would in Dijkstra's algorithm. */
static int *search_backward(const struct grid *grid, const struct source *sources, int count)
{
    struct bfs_terrain terrain = bfs_terrain_with_walls((char[]){TILE_WALL, '\0'}, /* wraps */ false);
    struct bfs bfs = bfs_new(grid, &terrain);
    for (int next_source = 0; next_source < count;) {
        bfs_add(&bfs, sources[next_source].at, sources[next_source].cost);
        next_source++;
        for (struct bfs_visit visit; bfs_next(&bfs, &visit);) {
            for (; next_source < count && sources[next_source].cost <= visit.distance + 1; next_source++)
                bfs_add(&bfs, sources[next_source].at, sources[next_source].cost);
            bfs_expand(&bfs, visit, backward_headings(grid->tiles[visit.cell]));
        }
    }
    int *map = bfs_keep_distances(&bfs);
    for (int cell = 0, cell_count = grid_cell_count(grid); cell < cell_count; cell++)
        map[cell] = int_min(map[cell], DISTANCE_FAR);
    return map;
}

/* Makes the map of distances to a target or, with `is_onward`, through it to the end of the lap. A slanting move
 * visits more cells than its length: velocity (2, 1) visits three (see line_next). A way through a gate's cell can thus
 * measure one more than the car travels, so 1 is subtracted per gate to keep a lower bound. */
static int *make_map(struct distances *distances, int target, bool is_onward)
{
    const struct track *track = distances->track;
    const cell_list *cells = &track->target_cells[target];
    struct source *sources = mem_zeroed((size_t)cells->count, sizeof *sources);
    for (int i = 0; i < cells->count; i++) {
        sources[i].at = cells->items[i];
        if (is_onward && target + 1 < track_target_count(track))
            sources[i].cost = int_max(0, distance_onward(distances, target + 1, cells->items[i]) - 1);
    }
    qsort(sources, (size_t)cells->count, sizeof *sources, compare_sources);
    int *map = search_backward(&track->grid, sources, cells->count);
    distances->bytes += (size_t)grid_cell_count(&track->grid) * sizeof *map;
    free(sources);
    return map;
}

int distance_to(struct distances *distances, int target, struct vec at)
{
    const struct track *track = distances->track;
    distances->lookup_count++;
    if (!track->has_walls && target < track->checkpoint_count)
        return vec_chebyshev(vec_sub(track->target_cells[target].items[0], at));
    if (!distances->direct_maps[target])
        distances->direct_maps[target] = make_map(distances, target, /* is_onward */ false);
    return distances->direct_maps[target][grid_index(&track->grid, at)];
}

int distance_onward(struct distances *distances, int target, struct vec at)
{
    int **map = &distances->onward_maps[target - distances->track->checkpoint_count];
    if (!*map)
        *map = make_map(distances, target, /* is_onward */ true);
    return (*map)[grid_index(&distances->track->grid, at)];
}

int distance_between(struct distances *distances, int from, int to, bool is_onward)
{
    const struct track *track = distances->track;
    int *cached = &distances->between_cache[is_onward][from - track->checkpoint_count][to - track->checkpoint_count];
    if (!*cached) {
        int least_distance = DISTANCE_FAR;
        for (int i = 0; i < track->target_cells[from].count; i++) {
            struct vec at = track->target_cells[from].items[i];
            int distance = is_onward ? distance_onward(distances, to, at) : distance_to(distances, to, at);
            least_distance = int_min(least_distance, distance);
        }
        *cached = least_distance + 1;
    }
    return *cached - 1;
}

/* Asking for any one distance makes its map. The last target comes first, because each onward map is made from the one
 * after it. */
bool distances_prepare(struct distances *distances, int64_t cell_budget)
{
    const struct track *track = distances->track;
    size_t bytes_before = distances->bytes;
    for (int target = track_target_count(track) - 1; target >= 0; target--) {
        if ((int64_t)((distances->bytes - bytes_before) / sizeof(int)) >= cell_budget)
            return false;
        distance_to(distances, target, vec(0, 0));
        if (target >= track->checkpoint_count && track->rules.order == GATES_NUMBERED)
            distance_onward(distances, target, vec(0, 0));
    }
    return true;
}

int64_t distances_lookup_limit(const struct distances *distances, int64_t nodes)
{
    enum { LOOKUPS_PER_NODE = 40, MIN_LOOKUPS = 20000 };
    return distances->lookup_count + MIN_LOOKUPS + nodes * LOOKUPS_PER_NODE;
}

int distance_least_moves(const struct track *track, int distance, int speed)
{
    enum { UNREACHABLE_SPEED = 64 }; /* no map is long enough for a car to go this fast */
    int speed_limit = track->rules.max_speed ? track->rules.max_speed : UNREACHABLE_SPEED, moves = 0;
    for (; distance > 0 && speed < speed_limit; moves++) {
        speed = int_min(speed + track->rules.acceleration, speed_limit);
        distance -= speed;
    }
    return distance > 0 ? moves + int_divide_up(distance, speed) : moves;
}

int distance_moves_to_land(struct distances *distances, const struct car *car, int checkpoint)
{
    const struct track *track = distances->track;
    struct vec offset = vec_sub(track->target_cells[checkpoint].items[0], car->at);
    int turn = int_max(
        1, distance_least_moves(track, distance_to(distances, checkpoint, car->at), vec_chebyshev(car->velocity)));
    enum { MAX_TURN = 200 }; /* by then the car could be on any cell of any map */
    while (turn < MAX_TURN && 2 * vec_chebyshev(vec_sub(offset, vec_scale(car->velocity, turn))) >
                                  track->rules.acceleration * turn * (turn + 1))
        turn++;
    return turn;
}
