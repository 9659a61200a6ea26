#include "modes/cheese/tour.h"

void tour_free(struct tour *tour)
{
    free(tour->between);
    intern_free(&tour->sets);
    array_free(&tour->trees);
}

/* With diagonals a move closes both gaps at once, so their sum would be too much. */
static int distance(const struct tour *tour, struct vec from, int cheese)
{
    const struct pantry *pantry = tour->pantry;
    if (tour->knows_walls)
        return paths_distance(pantry->paths, from, pantry->cheeses[cheese]);
    struct vec gap = vec_sub(pantry->cheeses[cheese], from);
    return pantry->rules.neighbours == EIGHT_NEIGHBOURS ? vec_span(gap) : abs(gap.x) + abs(gap.y);
}

static void measure(struct tour *tour)
{
    int count = tour->pantry->cheese_count;
    tour->sets.size = sizeof(struct cheese_set);
    tour->between = mem_zeroed((size_t)count * (size_t)count, sizeof *tour->between);
    for (int to = 0; to < count; to++)
        for (int from = 0; from < count; from++)
            tour->between[to * count + from] = distance(tour, tour->pantry->cheeses[from], to);
}

/* Prim's algorithm. */
static int spanning_tree(const struct tour *tour, const struct cheese_set *set)
{
    int members[PANTRY_MAX_CHEESES], gaps[PANTRY_MAX_CHEESES], count = 0, total = 0;
    for (int cheese = 0; cheese < tour->pantry->cheese_count; cheese++)
        if (cheese_set_has(set, cheese)) {
            gaps[count] = PATHS_FAR;
            members[count++] = cheese;
        }
    while (count > 1) {
        int joined = members[--count], nearest = 0;
        for (int i = 0; i < count; i++) {
            gaps[i] = int_min(gaps[i], tour->between[joined * tour->pantry->cheese_count + members[i]]);
            nearest = gaps[i] < gaps[nearest] ? i : nearest;
        }
        total = int_min(total + gaps[nearest], PATHS_FAR);
        int next = members[nearest];
        members[nearest] = members[count - 1];
        gaps[nearest] = gaps[count - 1];
        members[count - 1] = next;
    }
    return total;
}

int tour_bound(struct tour *tour, struct vec from, const struct cheese_set *left)
{
    if (!tour->between)
        measure(tour);
    int set = intern_add(&tour->sets, left), nearest = INT32_MAX;
    if (set == tour->trees.count)
        array_push(&tour->trees, spanning_tree(tour, left));
    for (int cheese = 0; cheese < tour->pantry->cheese_count; cheese++)
        if (cheese_set_has(left, cheese))
            nearest = int_min(nearest, distance(tour, from, cheese));
    return nearest == INT32_MAX ? 0 : nearest + tour->trees.items[set];
}
