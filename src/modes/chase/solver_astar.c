#include "modes/chase/solver_astar.h"

#include "modes/common/puzzle.h"

enum { MAX_DISTANCE_CELLS = 4 << 20, WORK_PER_LOOK_UP = 8 };

/* A key has the number of its set of dots in the high half, and the player's cell in the low half. */
static uint64_t key_of(const struct dots_search *search, int set, struct vec at)
{
    return (uint64_t)set << 32 | (uint64_t)grid_index(&search->stops->maze->grid, at);
}

static int set_of(uint64_t key)
{
    return (int)(key >> 32);
}

struct vec dots_search_locate(const struct dots_search *search, uint64_t key)
{
    return grid_point(&search->stops->maze->grid, (int)(key & UINT32_MAX));
}

static int add_set(struct dots_search *search, const bool *left)
{
    int set = intern_add(&search->sets, left);
    if (set == search->trees.count)
        array_push(&search->trees, -1);
    return set;
}

static int set_after_eating(struct dots_search *search, int set, int dot)
{
    const bool *left = intern_get(&search->sets, set);
    if (!left[dot])
        return set;
    bool *fewer = mem_copy(left, search->sets.size);
    fewer[dot] = false;
    set = add_set(search, fewer);
    free(fewer);
    return set;
}

static void expand(void *context, struct astar *astar, const struct astar_node *node)
{
    struct dots_search *search = context;
    const struct maze *maze = search->stops->maze;
    for (int heading = 0; heading < COMPASS_POINTS; heading += 2) {
        struct vec at = dots_search_locate(search, node->key);
        if (!paths_step(maze->corridors, &at, heading))
            continue;
        int set = set_after_eating(search, set_of(node->key), search->dot_at[grid_index(&maze->grid, at)]);
        astar_add(astar, key_of(search, set, at), 1, heading);
    }
}

static int tree_length(struct dots_search *search, int set)
{
    if (search->trees.items[set] >= 0)
        return search->trees.items[set];
    const bool *left = intern_get(&search->sets, set);
    int *members = mem_zeroed(search->sets.size, sizeof *members), count = 0;
    for (int dot = 1; dot <= search->stops->dots; dot++)
        if (left[dot])
            members[count++] = dot;
    search->trees.items[set] = (int)stops_spanning_tree(search->stops, members, count, NULL, NULL);
    search->work += count * count;
    free(members);
    return search->trees.items[set];
}

static int estimate(void *context, uint64_t key)
{
    struct dots_search *search = context;
    const struct stops *stops = search->stops;
    const bool *left = intern_get(&search->sets, set_of(key));
    struct vec at = dots_search_locate(search, key);
    int nearest = PATHS_FAR, farthest = 0;
    for (int dot = 1; dot <= stops->dots; dot++)
        if (left[dot]) {
            int distance = paths_distance(stops->maze->corridors, at, stops->places[dot]);
            nearest = int_min(nearest, distance);
            farthest = int_max(farthest, distance);
        }
    search->work += WORK_PER_LOOK_UP * stops->dots;
    if (search->estimate == DOTS_FARTHEST || !farthest)
        return farthest;
    return nearest + tree_length(search, set_of(key));
}

static bool is_goal(void *context, const struct astar_node *node)
{
    const struct intern *sets = &((const struct dots_search *)context)->sets;
    return !memchr(intern_get(sets, set_of(node->key)), true, sets->size);
}

static size_t bytes(const void *context)
{
    return intern_bytes(&((const struct dots_search *)context)->sets);
}

bool dots_search_is_affordable(const struct stops *stops)
{
    return stops->dots <= MAX_DISTANCE_CELLS / grid_cells(&stops->maze->grid);
}

struct dots_search *dots_search_new(const struct stops *stops, enum dots_estimate kind,
                                    const struct solve_options *options)
{
    const struct grid *grid = &stops->maze->grid;
    struct dots_search *search = mem_zeroed(1, sizeof *search);
    bool *left = mem_zeroed((size_t)stops_end(stops), sizeof *left);
    *search = (struct dots_search){.stops = stops,
                                   .estimate = kind,
                                   .dot_at = mem_zeroed((size_t)grid_cells(grid), sizeof *search->dot_at),
                                   .sets = {.size = (size_t)stops_end(stops) * sizeof *left}};
    for (int dot = 1; dot <= stops->dots; dot++) {
        search->dot_at[grid_index(grid, stops->places[dot])] = dot;
        left[dot] = true;
    }
    search->astar = puzzle_new_search(
        (struct astar_problem){
            .context = search, .expand = expand, .estimate = estimate, .is_goal = is_goal, .bytes = bytes},
        options);
    astar_add(search->astar, key_of(search, add_set(search, left), stops->places[0]), 0, 0);
    free(left);
    return search;
}

void dots_search_free(struct dots_search *search)
{
    if (!search)
        return;
    astar_free(search->astar);
    intern_free(&search->sets);
    array_free(&search->trees);
    free(search->dot_at);
    free(search);
}
