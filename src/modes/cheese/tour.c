#include "modes/cheese/tour.h"

/* This many distance look-ups, or inner steps of Prim's algorithm, count as one unit of `work_done`. */
enum { LOOK_UPS_PER_CELL = 2, PRIM_STEPS_PER_CELL = 8 };

void tour_free(struct tour *tour)
{
    free(tour->cheese_distances);
    intern_free(&tour->sets);
    array_free(&tour->tree_lengths);
}

static int distance_to_cheese(const struct tour *tour, struct vec from, int cheese)
{
    if (tour->respects_walls)
        return paths_distance(tour->map->paths, from, tour->map->cheeses[cheese]);
    return paths_distance_ignoring_walls(tour->map->paths, from, tour->map->cheeses[cheese]);
}

/* A search of the map is charged in full even if it was cached, so that the work never depends on earlier queries. */
void tour_measure_next_cheese(struct tour *tour)
{
    const struct cheese_map *map = tour->map;
    int count = map->cheese_count, to = tour->measured_count++;
    if (!tour->cheese_distances) {
        tour->sets.record_size = sizeof(struct cheese_set);
        tour->cheese_distances = mem_zeroed((size_t)count * (size_t)count, sizeof *tour->cheese_distances);
    }
    if (tour->respects_walls) {
        paths_flood_fully(map->paths, map->cheeses[to]);
        tour->work_done += grid_cell_count(&map->grid);
    }
    for (int from = 0; from < count; from++)
        tour->cheese_distances[to * count + from] = distance_to_cheese(tour, map->cheeses[from], to);
}

/* Returns the length of a minimum spanning tree, by Prim's algorithm: the cheese nearest to the tree joins the tree,
 * until all have joined. `outside` holds the cheeses yet to join, and `distances` their distances from the tree.
 * The last cheese in `outside` is the next to join. */
static int spanning_tree_length(struct tour *tour, const struct cheese_set *set)
{
    int outside[CHEESE_MAX_CHEESES], distances[CHEESE_MAX_CHEESES], outside_count = 0, total_length = 0;
    for (int cheese = 0; cheese < tour->map->cheese_count; cheese++)
        if (cheese_set_has(set, cheese)) {
            distances[outside_count] = PATHS_FAR;
            outside[outside_count++] = cheese;
        }
    tour->work_done += outside_count * outside_count / 2 / PRIM_STEPS_PER_CELL;
    while (outside_count > 1) {
        int last_joined = outside[--outside_count], nearest_index = 0;
        for (int i = 0; i < outside_count; i++) {
            distances[i] =
                int_min(distances[i], tour->cheese_distances[last_joined * tour->map->cheese_count + outside[i]]);
            if (distances[i] < distances[nearest_index])
                nearest_index = i;
        }
        total_length = int_min(total_length + distances[nearest_index], PATHS_FAR);
        int joining_cheese = outside[nearest_index];
        outside[nearest_index] = outside[outside_count - 1];
        distances[nearest_index] = distances[outside_count - 1];
        outside[outside_count - 1] = joining_cheese;
    }
    return total_length;
}

/* Returns the distance to the nearest cheese of the set, or 0 if it is empty. */
static int distance_to_nearest(struct tour *tour, struct vec from, const struct cheese_set *set)
{
    int nearest_distance = INT32_MAX;
    tour->work_done += tour->map->cheese_count / LOOK_UPS_PER_CELL;
    for (int cheese = 0; cheese < tour->map->cheese_count; cheese++)
        if (cheese_set_has(set, cheese))
            nearest_distance = int_min(nearest_distance, distance_to_cheese(tour, from, cheese));
    return nearest_distance == INT32_MAX ? 0 : nearest_distance;
}

int tour_lower_bound(struct tour *tour, struct vec from, const struct cheese_set *uneaten)
{
    int set_id = intern_add(&tour->sets, uneaten);
    if (set_id == tour->tree_lengths.count) /* the set is new */
        array_push(&tour->tree_lengths, spanning_tree_length(tour, uneaten));
    return distance_to_nearest(tour, from, uneaten) + tour->tree_lengths.items[set_id];
}

int tour_nearest_neighbour_length(struct tour *tour, struct vec from, const struct cheese_set *uneaten)
{
    int cheese_count = tour->map->cheese_count;
    int unvisited[CHEESE_MAX_CHEESES], distances[CHEESE_MAX_CHEESES], unvisited_count = 0, total_length = 0;
    for (int cheese = 0; cheese < cheese_count; cheese++)
        if (cheese_set_has(uneaten, cheese)) {
            distances[unvisited_count] = distance_to_cheese(tour, from, cheese);
            unvisited[unvisited_count++] = cheese;
        }
    tour->work_done += unvisited_count * unvisited_count / PRIM_STEPS_PER_CELL;
    while (unvisited_count) {
        int nearest_index = 0;
        for (int i = 1; i < unvisited_count; i++)
            if (distances[i] < distances[nearest_index])
                nearest_index = i;
        int reached_cheese = unvisited[nearest_index];
        total_length = int_min(total_length + distances[nearest_index], PATHS_FAR);
        unvisited[nearest_index] = unvisited[--unvisited_count];
        for (int i = 0; i < unvisited_count; i++)
            distances[i] = tour->cheese_distances[reached_cheese * cheese_count + unvisited[i]];
    }
    return total_length;
}

int tour_nearest_first_score(struct tour *tour, struct vec from, const struct cheese_set *uneaten)
{
    int uneaten_count = 0;
    for (int word = 0; word < COUNT(uneaten->bits); word++)
        uneaten_count += __builtin_popcountll(uneaten->bits[word]);
    /* Each uneaten cheese weighs as much as the longest distance across an empty map. */
    return uneaten_count * 2 * GRID_MAX_SIDE + distance_to_nearest(tour, from, uneaten);
}
