#include "modes/race/solver/car_search.h"

struct car car_search_car(const struct car_search *search, uint64_t key)
{
    return car_unpack(key, intern_get(&search->progresses, car_key_progress(key)));
}

static void expand(void *context, struct astar *astar, const struct astar_node *node)
{
    struct car_search *search = context;
    struct car car = car_search_car(search, node->key), after;
    struct vec velocities[CAR_MAX_CHOICES];
    search->most_targets_taken = int_max(search->most_targets_taken, progress_total(search->track, &car.progress));
    int count = node->depth == 0 && search->ops.first_choices
                    ? search->ops.first_choices(search->ops.context, velocities)
                    : move_choices(search->track, &car, velocities);
    for (int i = 0; i < count; i++) {
        struct move move = move_make(search->track, &car, velocities[i], &after);
        if (move_crashes(move))
            continue;
        int cost = search->ops.cost ? search->ops.cost(search->ops.context, &car, &after, node->depth + 1) : 1;
        if (cost == CAR_FORBIDDEN)
            continue;
        int progress_index =
            move.took_target ? intern_add(&search->progresses, &after.progress) : car_key_progress(node->key);
        astar_add(astar, car_pack(&after, progress_index), cost, /* move */ 0);
    }
}

static int estimate(void *context, uint64_t key)
{
    const struct car_search *search = context;
    struct car car = car_search_car(search, key);
    return search->ops.estimate(search->ops.context, &car);
}

static bool is_goal(void *context, const struct astar_node *node)
{
    const struct car_search *search = context;
    struct car car = car_search_car(search, node->key);
    return progress_is_complete(search->track, &car.progress) ||
           (search->ops.is_goal && search->ops.is_goal(search->ops.context, &car, node->depth));
}

static size_t context_bytes(const void *context)
{
    return intern_bytes(&((const struct car_search *)context)->progresses);
}

struct car_search *car_search_new(const struct track *track, const car_list *origins, struct car_search_ops ops,
                                  struct astar_problem tuning)
{
    struct car_search *search = mem_zeroed(1, sizeof *search);
    *search = (struct car_search){.track = track, .ops = ops, .progresses = {.record_size = sizeof(struct progress)}};
    tuning.context = search;
    tuning.expand = expand;
    tuning.estimate = estimate;
    tuning.is_goal = is_goal;
    tuning.bytes = context_bytes;
    search->astar = astar_new(&tuning);
    for (int i = 0; i < origins->count; i++)
        car_search_add_origin(search, &origins->items[i]);
    return search;
}

void car_search_add_origin(struct car_search *search, const struct car *car)
{
    astar_add(search->astar, car_pack(car, intern_add(&search->progresses, &car->progress)), /* cost */ 0,
              /* move */ 0);
}

void car_search_free(struct car_search *search)
{
    if (!search)
        return;
    astar_free(search->astar);
    intern_free(&search->progresses);
    free(search);
}

void car_search_get_path(const struct car_search *search, int node, car_list *path)
{
    int step_count;
    struct astar_node *nodes = astar_path(search->astar, node, &step_count);
    path->count = 0;
    for (int i = 0; i <= step_count; i++)
        array_push(path, car_search_car(search, nodes[i].key));
    free(nodes);
}
