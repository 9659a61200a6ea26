#include "modes/race/solver/cost_to_go.h"

#include <string.h>

#include "base/rng.h"
#include "modes/race/solver/exits.h"
#include "search/intern.h"

enum {
    MAX_CACHE = 32,
    ROUTE_SLACK = 3, /* how many moves dearer than a slow arrival an arrival on a route may be */
    FINISHED = INT32_MAX,
    NO_STAGE = INT32_MAX - 1,
    EXIT_WORK = 60, /* words of a sweep that take as long as finding one exit */
};

/* The exits of one stage. Stages from 0 up are numbered by the intern table, earliest first; stage -s stands for the
 * set s of a table of subsets. */
typedef ARRAY(struct exit) exit_list;

/* An exit whose cost is not known yet. */
struct pending {
    struct exit exit;
    struct vec at, velocity; /* after the move */
    int stage;
};

struct cached {
    struct sweep *sweep;
    int stage;
    int64_t last_used;
};

struct cost_to_go {
    const struct sweep_map *map;
    const struct subsets *subsets;
    struct route route; /* empty for every route */
    struct intern stages;
    exit_list *exits;
    int building; /* the stage at hand; those after it are built */
    ARRAY(struct pending) pending;
    struct cached cache[MAX_CACHE];
    int cache_size;
    int64_t uses, work, peak_frontier;
};

int64_t cost_to_go_count_stages(const struct track *track)
{
    bool numbered = track->rules.order == GATES_NUMBERED;
    int free_targets = numbered ? track->checkpoints : track_finish(track);
    return ((int64_t)1 << int_min(free_targets, 40)) * (numbered ? track->gates + 1 : 1) * track->rules.laps;
}

/* Returns the progress that names a car's stage. On a fixed route, targets taken out of turn do not count. */
static struct progress canonical(const struct cost_to_go *cost_to_go, const struct progress *progress)
{
    if (!cost_to_go->route.count)
        return *progress;
    struct progress prefix = {.laps = progress->laps};
    for (int i = 0, end = route_position(&cost_to_go->route, progress); i < end; i++)
        progress_take(cost_to_go->map->track, &prefix, cost_to_go->route.targets[i]);
    return prefix;
}

static int stage_of(const struct cost_to_go *cost_to_go, const struct progress *progress)
{
    if (progress_is_complete(cost_to_go->map->track, progress))
        return FINISHED;
    if (cost_to_go->subsets && subsets_left(cost_to_go->subsets, progress))
        return -(int)subsets_left(cost_to_go->subsets, progress);
    struct progress key = canonical(cost_to_go, progress);
    int stage = intern_find(&cost_to_go->stages, &key);
    return stage < 0 ? NO_STAGE : stage;
}

static bool is_next_target(const struct cost_to_go *cost_to_go, const struct progress *progress, int target)
{
    if (cost_to_go->route.count)
        return cost_to_go->route.targets[progress->count] == target;
    return progress_is_open(cost_to_go->map->track, progress, target);
}

static void list_stages(struct cost_to_go *cost_to_go, const struct progress *from)
{
    const struct track *track = cost_to_go->map->track;
    struct progress first = canonical(cost_to_go, from);
    if (!progress_is_complete(track, &first))
        intern_add(&cost_to_go->stages, &first);
    for (int stage = 0; stage < cost_to_go->stages.count; stage++)
        for (int target = 0; target < track_targets(track); target++) {
            struct progress next = *(const struct progress *)intern_get(&cost_to_go->stages, stage);
            if (!is_next_target(cost_to_go, &next, target))
                continue;
            progress_take(track, &next, target);
            if (!progress_is_complete(track, &next))
                intern_add(&cost_to_go->stages, &next);
        }
}

struct cost_to_go *cost_to_go_new(const struct sweep_map *map, const struct progress *from, const struct route *route)
{
    struct cost_to_go *cost_to_go = mem_zeroed(1, sizeof *cost_to_go);
    *cost_to_go = (struct cost_to_go){.map = map, .stages = {.size = sizeof(struct progress)}, .cache_size = 1};
    if (route)
        cost_to_go->route = *route;
    list_stages(cost_to_go, from);
    cost_to_go->exits = mem_zeroed((size_t)cost_to_go->stages.count, sizeof *cost_to_go->exits);
    cost_to_go->building = cost_to_go->stages.count;
    return cost_to_go;
}

void cost_to_go_free(struct cost_to_go *cost_to_go)
{
    if (!cost_to_go)
        return;
    for (int stage = 0; stage < cost_to_go->stages.count; stage++)
        array_free(&cost_to_go->exits[stage]);
    for (int i = 0; i < MAX_CACHE; i++)
        sweep_free(cost_to_go->cache[i].sweep);
    intern_free(&cost_to_go->stages);
    array_free(&cost_to_go->pending);
    free(cost_to_go->exits);
    free(cost_to_go);
}

int cost_to_go_set_cache(struct cost_to_go *cost_to_go, size_t bytes)
{
    size_t fit = bytes / (sweep_map_plane_words(cost_to_go->map) * sizeof(uint64_t) * SWEEP_COST_PLANES);
    cost_to_go->cache_size = fit > MAX_CACHE ? MAX_CACHE : int_max(1, (int)fit);
    return cost_to_go->cache_size;
}

void cost_to_go_use_subsets(struct cost_to_go *cost_to_go, const struct subsets *subsets)
{
    cost_to_go->subsets = subsets;
}

/* Returns the stage's sweep from the cache, or seeds a new one in place of the least recently used. */
static struct sweep *sweep_for(struct cost_to_go *cost_to_go, int stage)
{
    struct cached *oldest = &cost_to_go->cache[0];
    for (struct cached *entry = cost_to_go->cache; entry < cost_to_go->cache + cost_to_go->cache_size; entry++) {
        if (entry->sweep && entry->stage == stage) {
            entry->last_used = ++cost_to_go->uses;
            return entry->sweep;
        }
        if (entry->last_used < oldest->last_used)
            oldest = entry;
    }
    struct sweep *sweep = oldest->sweep ? oldest->sweep : sweep_new(cost_to_go->map, true);
    *oldest = (struct cached){sweep, stage, ++cost_to_go->uses};
    sweep_reset(sweep);
    if (stage < 0)
        subsets_seed(cost_to_go->subsets, (uint32_t)-stage, sweep);
    for (int i = 0; stage >= 0 && i < cost_to_go->exits[stage].count; i++)
        exits_seed(cost_to_go->map->track, cost_to_go->exits[stage].items[i], sweep);
    return sweep;
}

static bool step(struct cost_to_go *cost_to_go, struct sweep *sweep)
{
    bool more = sweep_step(sweep);
    int64_t frontier = sweep_frontier_size(sweep);
    cost_to_go->work += sweep_take_work(sweep);
    if (frontier > cost_to_go->peak_frontier)
        cost_to_go->peak_frontier = frontier;
    return more;
}

static void note_exit(void *context, struct exit exit, const struct car *after)
{
    struct cost_to_go *cost_to_go = context;
    bool same_stage = exit.lands && cost_to_go->pending.count && array_last(&cost_to_go->pending).exit.lands &&
                      vec_equal(array_last(&cost_to_go->pending).at, after->at);
    int stage = same_stage ? array_last(&cost_to_go->pending).stage : stage_of(cost_to_go, &after->progress);
    cost_to_go->work += EXIT_WORK;
    if (stage == FINISHED)
        array_push(&cost_to_go->exits[cost_to_go->building], exit);
    else if (stage != cost_to_go->building)
        array_push(&cost_to_go->pending, (struct pending){exit, after->at, after->velocity, stage});
}

static void find_exits(struct cost_to_go *cost_to_go)
{
    const struct progress *progress = intern_get(&cost_to_go->stages, cost_to_go->building);
    for (int target = 0; target < track_targets(cost_to_go->map->track); target++)
        if (is_next_target(cost_to_go, progress, target))
            exits_visit(cost_to_go->map, progress, target, note_exit, cost_to_go);
}

static bool has_swept_enough(const struct cost_to_go *cost_to_go, const struct sweep *sweep,
                             const struct pending *pending)
{
    return cost_to_go->route.count && pending->exit.lands &&
           sweep_cost(sweep) >= sweep_cost_of(sweep, pending->at, vec(0, 0)) + ROUTE_SLACK;
}

/* Gives their costs to all the pending exits into one stage together, so that one sweep at a time is enough. */
static void find_exit_costs(struct cost_to_go *cost_to_go, const struct sweep *sweep, int stage)
{
    int kept = 0;
    for (int i = 0; i < cost_to_go->pending.count; i++) {
        struct pending *pending = &cost_to_go->pending.items[i];
        if (pending->stage != stage) {
            cost_to_go->pending.items[kept++] = *pending;
            continue;
        }
        pending->exit.cost = sweep_cost_of(sweep, pending->at, pending->velocity);
        if (pending->exit.cost != SWEEP_UNREACHED)
            array_push(&cost_to_go->exits[cost_to_go->building], pending->exit);
    }
    cost_to_go->pending.count = kept;
}

bool cost_to_go_build(struct cost_to_go *cost_to_go, int64_t budget)
{
    for (int64_t end = cost_to_go->work + budget; cost_to_go->pending.count || cost_to_go->building > 0;) {
        if (cost_to_go->work >= end)
            return false;
        if (!cost_to_go->pending.count) {
            cost_to_go->building--;
            find_exits(cost_to_go);
            continue;
        }
        const struct pending *first = &cost_to_go->pending.items[0];
        struct sweep *sweep = sweep_for(cost_to_go, first->stage);
        if (has_swept_enough(cost_to_go, sweep, first) || !step(cost_to_go, sweep))
            find_exit_costs(cost_to_go, sweep, first->stage);
    }
    return true;
}

bool cost_to_go_prepare(struct cost_to_go *cost_to_go, const struct car *car, int64_t budget)
{
    int stage = stage_of(cost_to_go, &car->progress);
    if (stage == FINISHED || stage == NO_STAGE)
        return true;
    struct sweep *sweep = sweep_for(cost_to_go, stage);
    for (int64_t end = cost_to_go->work + budget; cost_to_go->work < end;)
        if (sweep_has_reached(sweep, car->at, car->velocity) || !step(cost_to_go, sweep))
            return true;
    return false;
}

static int cost_in_stage(struct cost_to_go *cost_to_go, int stage, const struct car *car, int limit)
{
    if (stage == FINISHED)
        return 0;
    if (stage == NO_STAGE || !sweep_map_holds(cost_to_go->map, car->at, car->velocity))
        return COST_NO_WAY;
    struct sweep *sweep = sweep_for(cost_to_go, stage);
    while (!sweep_has_reached(sweep, car->at, car->velocity) && sweep_cost(sweep) < limit && step(cost_to_go, sweep))
        continue;
    int cost = sweep_cost_of(sweep, car->at, car->velocity);
    return cost <= limit ? cost : COST_NO_WAY;
}

int cost_to_go_moves(struct cost_to_go *cost_to_go, const struct car *car, int limit)
{
    return cost_in_stage(cost_to_go, stage_of(cost_to_go, &car->progress), car, limit);
}

struct option {
    struct car car;
    uint64_t rank;
};

static int compare_options(const void *a, const void *b)
{
    uint64_t first = ((const struct option *)a)->rank, second = ((const struct option *)b)->rank;
    return (first > second) - (first < second);
}

/* Moves that stay in the stage are tried first, while its sweep is at hand, and gentle ones before sharp ones. */
bool cost_to_go_extend(struct cost_to_go *cost_to_go, car_list *run, uint64_t seed)
{
    const struct track *track = cost_to_go->map->track;
    const struct car car = array_last(run);
    int cost = cost_to_go_moves(cost_to_go, &car, COST_NO_WAY - 1), count = 0;
    struct vec velocities[MOVE_MAX_CHOICES];
    struct option options[MOVE_MAX_CHOICES];
    for (int i = 0, choices = move_choices(track, &car, velocities); cost != COST_NO_WAY && i < choices; i++) {
        struct option *option = &options[count];
        if (move_crashes(move_make(track, &car, velocities[i], &option->car)))
            continue;
        struct vec change = vec_sub(velocities[i], car.velocity);
        option->rank = (uint64_t)progress_total(track, &option->car.progress) << 40 |
                       (uint64_t)vec_dot(change, change) << 32 | rng_combine(seed, car_pack(&option->car, 0)) >> 32;
        count++;
    }
    qsort(options, (size_t)count, sizeof *options, compare_options);
    for (int i = 0; i < count; i++)
        if (cost_to_go_moves(cost_to_go, &options[i].car, cost - 1) != COST_NO_WAY) {
            array_push(run, options[i].car);
            return true;
        }
    return false;
}

int64_t cost_to_go_take_work(struct cost_to_go *cost_to_go)
{
    int64_t work = cost_to_go->work;
    cost_to_go->work = 0;
    return work;
}

int64_t cost_to_go_peak_frontier(const struct cost_to_go *cost_to_go)
{
    return cost_to_go->peak_frontier;
}
