#include "modes/cheese/tour.h"

/* Flooding one cell takes about as long as this many distance look-ups, or this many steps of Prim's algorithm. */
enum { LOOK_UPS_PER_CELL = 2, PRIM_STEPS_PER_CELL = 8 };

void tour_free(struct tour *tour)
{
    free(tour->between);
    intern_free(&tour->sets);
    array_free(&tour->trees);
}

static int distance(const struct tour *tour, struct vec from, int cheese)
{
    const struct cheese_map *map = tour->map;
    if (tour->knows_walls)
        return paths_distance(map->paths, from, map->cheeses[cheese]);
    return paths_open_distance(map->paths, from, map->cheeses[cheese]);
}

/* A flood is charged in full even if it was cached, so that the work never depends on what was asked before. */
void tour_prepare(struct tour *tour)
{
    const struct cheese_map *map = tour->map;
    int count = map->cheese_count, to = tour->prepared++;
    if (!tour->between) {
        tour->sets.size = sizeof(struct cheese_set);
        tour->between = mem_zeroed((size_t)count * (size_t)count, sizeof *tour->between);
    }
    if (tour->knows_walls) {
        paths_prepare(map->paths, map->cheeses[to]);
        tour->work += grid_cells(&map->grid);
    }
    for (int from = 0; from < count; from++)
        tour->between[to * count + from] = distance(tour, map->cheeses[from], to);
}

/* The length of a minimum spanning tree, by Prim's algorithm: the cheese nearest to the tree joins it, until all have.
 * `members` holds those still outside, and `gaps` their distances from the tree. The last member is the next to join.
 */
static int spanning_tree(struct tour *tour, const struct cheese_set *set)
{
    int members[CHEESE_MAX_PIECES], gaps[CHEESE_MAX_PIECES], count = 0, total = 0;
    for (int cheese = 0; cheese < tour->map->cheese_count; cheese++)
        if (cheese_set_has(set, cheese)) {
            gaps[count] = PATHS_FAR;
            members[count++] = cheese;
        }
    tour->work += count * count / 2 / PRIM_STEPS_PER_CELL;
    while (count > 1) {
        int joined = members[--count], nearest = 0;
        for (int i = 0; i < count; i++) {
            gaps[i] = int_min(gaps[i], tour->between[joined * tour->map->cheese_count + members[i]]);
            if (gaps[i] < gaps[nearest])
                nearest = i;
        }
        total = int_min(total + gaps[nearest], PATHS_FAR);
        int next = members[nearest];
        members[nearest] = members[count - 1];
        gaps[nearest] = gaps[count - 1];
        members[count - 1] = next;
    }
    return total;
}

/* Returns the distance to the nearest cheese of the set, or 0 if it is empty. */
static int to_nearest(struct tour *tour, struct vec from, const struct cheese_set *set)
{
    int least = INT32_MAX;
    tour->work += tour->map->cheese_count / LOOK_UPS_PER_CELL;
    for (int cheese = 0; cheese < tour->map->cheese_count; cheese++)
        if (cheese_set_has(set, cheese))
            least = int_min(least, distance(tour, from, cheese));
    return least == INT32_MAX ? 0 : least;
}

int tour_bound(struct tour *tour, struct vec from, const struct cheese_set *left)
{
    int set = intern_add(&tour->sets, left);
    if (set == tour->trees.count)
        array_push(&tour->trees, spanning_tree(tour, left));
    return to_nearest(tour, from, left) + tour->trees.items[set];
}

int tour_nearest_neighbour(struct tour *tour, struct vec from, const struct cheese_set *left)
{
    int cheeses = tour->map->cheese_count, members[CHEESE_MAX_PIECES], gaps[CHEESE_MAX_PIECES], count = 0, total = 0;
    for (int cheese = 0; cheese < cheeses; cheese++)
        if (cheese_set_has(left, cheese)) {
            gaps[count] = distance(tour, from, cheese);
            members[count++] = cheese;
        }
    tour->work += count * count / PRIM_STEPS_PER_CELL;
    while (count) {
        int nearest = 0;
        for (int i = 1; i < count; i++)
            if (gaps[i] < gaps[nearest])
                nearest = i;
        int reached = members[nearest];
        total = int_min(total + gaps[nearest], PATHS_FAR);
        members[nearest] = members[--count];
        for (int i = 0; i < count; i++)
            gaps[i] = tour->between[reached * cheeses + members[i]];
    }
    return total;
}

int tour_nearest_first(struct tour *tour, struct vec from, const struct cheese_set *left)
{
    int count = 0;
    for (int word = 0; word < COUNT(left->bits); word++)
        count += __builtin_popcountll(left->bits[word]);
    return count * 2 * GRID_MAX_SIDE + to_nearest(tour, from, left);
}
