#include "modes/chase/solver_astar.h"

#include "modes/common/puzzle.h"

enum { MAX_CACHED_DISTANCES = 4 << 20 }; /* the estimates need a distance for each pair of a dot and a cell */
enum { WORK_PER_DISTANCE_LOOK_UP = 8, NOT_COMPUTED = -1 };

/* A state's key has the id of its set of uneaten dots in the high 32 bits, and the player's cell in the low 32. */
static uint64_t make_key(const struct dots_search *search, int set_id, struct vec position)
{
    return (uint64_t)set_id << 32 | (uint64_t)grid_index(&search->stops->maze->grid, position);
}

static int set_id_of_key(uint64_t key)
{
    return (int)(key >> 32);
}

struct vec dots_search_locate(const struct dots_search *search, uint64_t key)
{
    return grid_point(&search->stops->maze->grid, (int)(key & UINT32_MAX));
}

/* Returns the id of a set of uneaten dots, and adds the set if it is new. */
static int find_or_add_set(struct dots_search *search, const bool *is_uneaten)
{
    int set_id = intern_add(&search->dot_sets, is_uneaten);
    if (set_id == search->tree_lengths.count)
        array_push(&search->tree_lengths, NOT_COMPUTED);
    return set_id;
}

/* Returns the id of the set without `dot`. A `dot` of 0 means no dot, and is in no set. */
static int set_after_eating(struct dots_search *search, int set_id, int dot)
{
    const bool *is_uneaten = intern_get(&search->dot_sets, set_id);
    if (!is_uneaten[dot])
        return set_id;
    bool *is_uneaten_after = mem_duplicate(is_uneaten, search->dot_sets.record_size);
    is_uneaten_after[dot] = false;
    set_id = find_or_add_set(search, is_uneaten_after);
    free(is_uneaten_after);
    return set_id;
}

static void expand(void *context, struct astar *astar, const struct astar_node *node)
{
    struct dots_search *search = context;
    const struct maze *maze = search->stops->maze;
    for (int heading = 0; heading < COMPASS_POINTS; heading += COMPASS_RIGHT_ANGLE) {
        struct vec next = dots_search_locate(search, node->key);
        if (!paths_step(maze->corridors, &next, heading))
            continue;
        int set_id =
            set_after_eating(search, set_id_of_key(node->key), search->dot_by_cell[grid_index(&maze->grid, next)]);
        astar_add(astar, make_key(search, set_id, next), /* cost */ 1, heading);
    }
}

static int spanning_tree_length(struct dots_search *search, int set_id)
{
    if (search->tree_lengths.items[set_id] != NOT_COMPUTED)
        return search->tree_lengths.items[set_id];
    const bool *is_uneaten = intern_get(&search->dot_sets, set_id);
    int *uneaten_dots = mem_zeroed(search->dot_sets.record_size, sizeof *uneaten_dots), count = 0;
    for (int dot = 1; dot <= search->stops->dot_count; dot++)
        if (is_uneaten[dot])
            uneaten_dots[count++] = dot;
    search->tree_lengths.items[set_id] =
        (int)stops_spanning_tree_length(search->stops, uneaten_dots, count, /* penalties */ NULL, /* degrees */ NULL);
    search->work_done += count * count;
    free(uneaten_dots);
    return search->tree_lengths.items[set_id];
}

static int estimate_steps_left(void *context, uint64_t key)
{
    struct dots_search *search = context;
    const struct stops *stops = search->stops;
    const bool *is_uneaten = intern_get(&search->dot_sets, set_id_of_key(key));
    struct vec position = dots_search_locate(search, key);
    int nearest_distance = PATHS_FAR, farthest_distance = 0;
    for (int dot = 1; dot <= stops->dot_count; dot++)
        if (is_uneaten[dot]) {
            int distance = paths_distance(stops->maze->corridors, position, stops->positions[dot]);
            nearest_distance = int_min(nearest_distance, distance);
            farthest_distance = int_max(farthest_distance, distance);
        }
    search->work_done += WORK_PER_DISTANCE_LOOK_UP * stops->dot_count;
    if (search->estimate_kind == DOTS_ESTIMATE_FARTHEST || farthest_distance == 0 /* no dot is left */)
        return farthest_distance;
    return nearest_distance + spanning_tree_length(search, set_id_of_key(key));
}

static bool is_goal(void *context, const struct astar_node *node)
{
    const struct intern *dot_sets = &((const struct dots_search *)context)->dot_sets;
    const bool *is_uneaten = intern_get(dot_sets, set_id_of_key(node->key));
    return memchr(is_uneaten, true, dot_sets->record_size) == NULL;
}

static size_t bytes_used(const void *context)
{
    return intern_bytes(&((const struct dots_search *)context)->dot_sets);
}

bool dots_search_is_affordable(const struct stops *stops)
{
    return stops->dot_count <= MAX_CACHED_DISTANCES / grid_cell_count(&stops->maze->grid);
}

struct dots_search *dots_search_new(const struct stops *stops, enum dots_estimate kind,
                                    const struct solve_options *options)
{
    const struct grid *grid = &stops->maze->grid;
    struct dots_search *search = mem_zeroed(1, sizeof *search);
    bool *is_uneaten = mem_zeroed((size_t)stops_end(stops), sizeof *is_uneaten);
    *search =
        (struct dots_search){.stops = stops,
                             .estimate_kind = kind,
                             .dot_by_cell = mem_zeroed((size_t)grid_cell_count(grid), sizeof *search->dot_by_cell),
                             .dot_sets = {.record_size = (size_t)stops_end(stops) * sizeof *is_uneaten}};
    for (int dot = 1; dot <= stops->dot_count; dot++) {
        search->dot_by_cell[grid_index(grid, stops->positions[dot])] = dot;
        is_uneaten[dot] = true;
    }
    search->astar = puzzle_new_search((struct astar_problem){.context = search,
                                                             .expand = expand,
                                                             .estimate = estimate_steps_left,
                                                             .is_goal = is_goal,
                                                             .bytes = bytes_used},
                                      options);
    uint64_t start_key = make_key(search, find_or_add_set(search, is_uneaten), stops->positions[START_STOP]);
    astar_add(search->astar, start_key, /* cost */ 0, /* move */ 0);
    free(is_uneaten);
    return search;
}

void dots_search_free(struct dots_search *search)
{
    if (!search)
        return;
    astar_free(search->astar);
    intern_free(&search->dot_sets);
    array_free(&search->tree_lengths);
    free(search->dot_by_cell);
    free(search);
}
