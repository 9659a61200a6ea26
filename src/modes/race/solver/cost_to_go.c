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
    EXIT_WORK = 60,    /* the work of finding one exit */
    SEEDING_WORK = 30, /* and of seeding a sweep from one, or giving it its cost */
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
    bool is_reset;    /* nothing is left of the stage that it held before */
    int exits_seeded; /* so far */
};

struct option {
    struct car car;
    uint64_t rank;
};

/* The moves that might extend a run, best first. */
struct choice {
    struct option options[MOVE_MAX_CHOICES];
    int count, rejected;
    int cost; /* before the move */
};

struct cost_to_go {
    const struct sweep_map *map;
    const struct subsets *subsets;
    struct route route; /* empty for every route */
    bool keeps_every_arrival;
    struct intern stages;
    int stages_listed;              /* those whose successors are in the table */
    exit_list *exits;               /* by stage; NULL until every stage is listed */
    int building;                   /* the stage at hand; those after it are built */
    int next_target;                /* the first of its targets whose exits have not been looked for */
    struct exit_search exit_search; /* under way if it has a map */
    ARRAY(struct pending) pending;
    int pending_seen, pending_kept; /* by find_exit_costs, if that has paused */
    int pending_stage;              /* the stage whose sweep it is reading */
    struct choice choice;           /* under way if it has options */
    int64_t build_budget;           /* what is left to this call of cost_to_go_build */
    struct cached cache[MAX_CACHE];
    int cache_size;
    int64_t uses, work, peak_frontier;
};

int64_t cost_to_go_count_stages(const struct track *track)
{
    bool numbered = track->rules.order == GATES_NUMBERED;
    int free_targets = numbered ? track->checkpoint_count : track_finish_target(track);
    return ((int64_t)1 << int_min(free_targets, 40)) * (numbered ? track->gate_count + 1 : 1) * track->rules.laps;
}

/* Returns the progress that names a car's stage. On a fixed route, targets taken out of turn do not count. */
static struct progress canonical(const struct cost_to_go *cost_to_go, const struct progress *progress)
{
    if (!cost_to_go->route.count)
        return *progress;
    struct progress prefix = {.laps_completed = progress->laps_completed};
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

/* Returns the first target, from number `from` on, that leads out of a stage; or NO_TARGET. */
static int find_next_target(const struct cost_to_go *cost_to_go, const struct progress *progress, int from)
{
    if (cost_to_go->route.count) {
        int target = cost_to_go->route.targets[progress->taken_count];
        return target >= from ? target : NO_TARGET;
    }
    for (int target = from; target < track_target_count(cost_to_go->map->track); target++)
        if (progress_is_open(cost_to_go->map->track, progress, target))
            return target;
    return NO_TARGET;
}

/* Goes on listing the stages that follow the first, and returns true once they are all listed. */
static bool list_stages(struct cost_to_go *cost_to_go, int64_t *budget)
{
    const struct track *track = cost_to_go->map->track;
    for (; cost_to_go->stages_listed < cost_to_go->stages.count; *budget -= EXIT_WORK) {
        if (*budget <= 0)
            return false;
        const struct progress progress =
            *(const struct progress *)intern_get(&cost_to_go->stages, cost_to_go->stages_listed++);
        for (int target = find_next_target(cost_to_go, &progress, 0); target != NO_TARGET;
             target = find_next_target(cost_to_go, &progress, target + 1)) {
            struct progress next = progress;
            progress_take(track, &next, target);
            if (!progress_is_complete(track, &next))
                intern_add(&cost_to_go->stages, &next);
        }
    }
    cost_to_go->exits = mem_zeroed((size_t)cost_to_go->stages.count, sizeof *cost_to_go->exits);
    cost_to_go->building = cost_to_go->stages.count - 1;
    return true;
}

struct cost_to_go *cost_to_go_new(const struct sweep_map *map, const struct progress *from, const struct route *route)
{
    struct cost_to_go *cost_to_go = mem_zeroed(1, sizeof *cost_to_go);
    *cost_to_go = (struct cost_to_go){.map = map, .stages = {.record_size = sizeof(struct progress)}, .cache_size = 1};
    if (route)
        cost_to_go->route = *route;
    struct progress first = canonical(cost_to_go, from);
    if (!progress_is_complete(map->track, &first))
        intern_add(&cost_to_go->stages, &first);
    return cost_to_go;
}

void cost_to_go_free(struct cost_to_go *cost_to_go)
{
    if (!cost_to_go)
        return;
    for (int stage = 0; cost_to_go->exits && stage < cost_to_go->stages.count; stage++)
        array_free(&cost_to_go->exits[stage]);
    for (int i = 0; i < MAX_CACHE; i++)
        sweep_free(cost_to_go->cache[i].sweep);
    intern_free(&cost_to_go->stages);
    exit_search_free(&cost_to_go->exit_search);
    array_free(&cost_to_go->pending);
    free(cost_to_go->exits);
    free(cost_to_go);
}

int cost_to_go_set_cache(struct cost_to_go *cost_to_go, size_t bytes)
{
    size_t fit = bytes / sweep_bytes(cost_to_go->map, true);
    cost_to_go->cache_size = fit > MAX_CACHE ? MAX_CACHE : int_max(1, (int)fit);
    return cost_to_go->cache_size;
}

void cost_to_go_keep_every_arrival(struct cost_to_go *cost_to_go)
{
    cost_to_go->keeps_every_arrival = true;
}

void cost_to_go_use_subsets(struct cost_to_go *cost_to_go, const struct subsets *subsets)
{
    cost_to_go->subsets = subsets;
}

/* Returns the stage's entry in the cache, or gives it the least recently used one. */
static struct cached *cache_entry(struct cost_to_go *cost_to_go, int stage)
{
    struct cached *oldest = &cost_to_go->cache[0];
    for (struct cached *entry = cost_to_go->cache; entry < cost_to_go->cache + cost_to_go->cache_size; entry++) {
        if (entry->sweep && entry->stage == stage) {
            entry->last_used = ++cost_to_go->uses;
            return entry;
        }
        if (entry->last_used < oldest->last_used)
            oldest = entry;
    }
    struct sweep *sweep = oldest->sweep ? oldest->sweep : sweep_new(cost_to_go->map, true);
    *oldest = (struct cached){.sweep = sweep, .stage = stage, .last_used = ++cost_to_go->uses};
    return oldest;
}

static enum sweep_status step(struct cost_to_go *cost_to_go, struct sweep *sweep, int64_t *budget)
{
    enum sweep_status status = sweep_step_within(sweep, budget);
    int64_t frontier = status == SWEEP_PAUSED ? 0 : sweep_frontier_size(sweep);
    cost_to_go->work += sweep_take_work(sweep);
    if (frontier > cost_to_go->peak_frontier)
        cost_to_go->peak_frontier = frontier;
    return status;
}

/* Returns the stage's sweep, seeded and between steps; or NULL if the budget ran out before it was. */
static struct sweep *sweep_for(struct cost_to_go *cost_to_go, int stage, int64_t *budget)
{
    struct cached *entry = cache_entry(cost_to_go, stage);
    if (!entry->is_reset) {
        if (!sweep_reset_within(entry->sweep, budget))
            return NULL;
        entry->is_reset = true;
        if (stage < 0)
            subsets_seed(cost_to_go->subsets, (uint32_t)-stage, entry->sweep);
    }
    for (; stage >= 0 && entry->exits_seeded < cost_to_go->exits[stage].count; *budget -= SEEDING_WORK) {
        if (*budget <= 0)
            return NULL;
        exits_seed(cost_to_go->map->track, cost_to_go->exits[stage].items[entry->exits_seeded++], entry->sweep);
    }
    if (sweep_is_paused(entry->sweep) && step(cost_to_go, entry->sweep, budget) == SWEEP_PAUSED)
        return NULL;
    return entry->sweep;
}

static void note_exit(void *context, struct exit exit, const struct car *after)
{
    struct cost_to_go *cost_to_go = context;
    bool same_stage = exit.lands && cost_to_go->pending.count && array_last(&cost_to_go->pending).exit.lands &&
                      vec_equal(array_last(&cost_to_go->pending).at, after->at);
    int stage = same_stage ? array_last(&cost_to_go->pending).stage : stage_of(cost_to_go, &after->progress);
    cost_to_go->work += EXIT_WORK;
    cost_to_go->build_budget -= EXIT_WORK;
    if (stage == FINISHED)
        array_push(&cost_to_go->exits[cost_to_go->building], exit);
    else if (stage != cost_to_go->building)
        array_push(&cost_to_go->pending, (struct pending){exit, after->at, after->velocity, stage});
}

/* Goes on listing the exits of the stage at hand, and returns true once they are all listed. */
static bool find_exits(struct cost_to_go *cost_to_go, int64_t *budget)
{
    const struct progress *progress = intern_get(&cost_to_go->stages, cost_to_go->building);
    struct exit_search *search = &cost_to_go->exit_search;
    for (int target; (target = find_next_target(cost_to_go, progress, cost_to_go->next_target)) != NO_TARGET;) {
        if (!search->map)
            *search = (struct exit_search){.map = cost_to_go->map,
                                           .progress = progress,
                                           .target = target,
                                           .visit = note_exit,
                                           .context = cost_to_go};
        if (!exit_search_advance(search, budget))
            return false;
        exit_search_free(search);
        cost_to_go->next_target = target + 1;
    }
    return true;
}

static bool has_swept_enough(const struct cost_to_go *cost_to_go, const struct sweep *sweep,
                             const struct pending *pending)
{
    return cost_to_go->route.count && !cost_to_go->keeps_every_arrival && pending->exit.lands &&
           sweep_cost(sweep) >= sweep_cost_of(sweep, pending->at, vec(0, 0)) + ROUTE_SLACK;
}

/* Gives their costs to all the pending exits into one stage together, so that one sweep at a time is enough. */
static void find_exit_costs(struct cost_to_go *cost_to_go, const struct sweep *sweep, int64_t *budget)
{
    for (; cost_to_go->pending_seen < cost_to_go->pending.count; *budget -= SEEDING_WORK) {
        if (*budget <= 0)
            return;
        struct pending *pending = &cost_to_go->pending.items[cost_to_go->pending_seen++];
        if (pending->stage != cost_to_go->pending_stage) {
            cost_to_go->pending.items[cost_to_go->pending_kept++] = *pending;
            continue;
        }
        pending->exit.cost = sweep_cost_of(sweep, pending->at, pending->velocity);
        if (pending->exit.cost != SWEEP_UNREACHED)
            array_push(&cost_to_go->exits[cost_to_go->building], pending->exit);
    }
    cost_to_go->pending.count = cost_to_go->pending_kept;
    cost_to_go->pending_seen = cost_to_go->pending_kept = 0;
}

/* Steps the sweep that the first pending exit leads into or, once that has gone far enough, reads costs from it. */
static void work_on_pending(struct cost_to_go *cost_to_go, int64_t *budget)
{
    const struct pending *first = &cost_to_go->pending.items[0];
    bool is_reading = cost_to_go->pending_seen > 0;
    if (!is_reading)
        cost_to_go->pending_stage = first->stage;
    struct sweep *sweep = sweep_for(cost_to_go, cost_to_go->pending_stage, budget);
    if (!sweep)
        return;
    if (is_reading || has_swept_enough(cost_to_go, sweep, first) || step(cost_to_go, sweep, budget) == SWEEP_OVER)
        find_exit_costs(cost_to_go, sweep, budget);
}

bool cost_to_go_build(struct cost_to_go *cost_to_go, int64_t budget)
{
    int64_t *left = &cost_to_go->build_budget;
    *left = budget;
    if (!cost_to_go->exits && !list_stages(cost_to_go, left))
        return false;
    while (cost_to_go->building >= 0) {
        if (*left <= 0 || !find_exits(cost_to_go, left))
            return false;
        if (cost_to_go->pending.count) {
            work_on_pending(cost_to_go, left);
        } else {
            cost_to_go->building--;
            cost_to_go->next_target = 0;
            *left -= EXIT_WORK;
        }
    }
    return true;
}

int cost_to_go_moves_within(struct cost_to_go *cost_to_go, const struct car *car, int limit, int64_t *budget)
{
    int stage = stage_of(cost_to_go, &car->progress);
    if (stage == FINISHED)
        return 0;
    if (stage == NO_STAGE || !sweep_map_holds(cost_to_go->map, car->at, car->velocity))
        return COST_NO_WAY;
    struct sweep *sweep = sweep_for(cost_to_go, stage, budget);
    if (!sweep)
        return COST_NOT_YET;
    enum sweep_status status = SWEEP_STEPPED;
    while (status == SWEEP_STEPPED && !sweep_has_reached(sweep, car->at, car->velocity) && sweep_cost(sweep) < limit)
        status = step(cost_to_go, sweep, budget);
    if (status == SWEEP_PAUSED)
        return COST_NOT_YET;
    int cost = sweep_cost_of(sweep, car->at, car->velocity);
    return cost <= limit ? cost : COST_NO_WAY;
}

int cost_to_go_moves(struct cost_to_go *cost_to_go, const struct car *car, int limit)
{
    return cost_to_go_moves_within(cost_to_go, car, limit, &(int64_t){INT64_MAX});
}

bool cost_to_go_prepare(struct cost_to_go *cost_to_go, const struct car *car, int64_t budget)
{
    return cost_to_go_moves_within(cost_to_go, car, COST_NO_WAY - 1, &budget) != COST_NOT_YET;
}

static int compare_options(const void *a, const void *b)
{
    uint64_t first = ((const struct option *)a)->rank, second = ((const struct option *)b)->rank;
    return (first > second) - (first < second);
}

/* Moves that stay in the stage are tried first, while its sweep is at hand, and gentle ones before sharp ones. */
static void list_options(const struct track *track, struct car car, uint64_t seed, struct choice *choice)
{
    struct vec velocities[MOVE_MAX_CHOICES];
    choice->count = choice->rejected = 0;
    for (int i = 0, choices = move_choices(track, &car, velocities); i < choices; i++) {
        struct option *option = &choice->options[choice->count];
        if (move_crashes(move_make(track, &car, velocities[i], &option->car)))
            continue;
        struct vec change = vec_sub(velocities[i], car.velocity);
        option->rank = (uint64_t)progress_total(track, &option->car.progress) << 40 |
                       (uint64_t)vec_dot(change, change) << 32 | rng_combine(seed, car_pack(&option->car, 0)) >> 32;
        choice->count++;
    }
    qsort(choice->options, (size_t)choice->count, sizeof *choice->options, compare_options);
}

/* A pause keeps its place among the options. To ask about the earlier ones again could evict a half-made sweep. */
enum extension cost_to_go_extend_within(struct cost_to_go *cost_to_go, car_list *run, uint64_t seed, int64_t *budget)
{
    struct choice *choice = &cost_to_go->choice;
    if (!choice->count) {
        choice->cost = cost_to_go_moves_within(cost_to_go, &array_last(run), COST_NO_WAY - 1, budget);
        if (choice->cost == COST_NOT_YET)
            return EXTENSION_PAUSED;
        if (choice->cost == COST_NO_WAY)
            return EXTENSION_IMPOSSIBLE;
        list_options(cost_to_go->map->track, array_last(run), seed, choice);
        *budget -= WORDS_PER_NODE;
    }
    for (; choice->rejected < choice->count; choice->rejected++) {
        const struct car *car = &choice->options[choice->rejected].car;
        int cost = cost_to_go_moves_within(cost_to_go, car, choice->cost - 1, budget);
        if (cost == COST_NOT_YET)
            return EXTENSION_PAUSED;
        *budget -= cost_to_go->route.count; /* finding a car's stage walks the route */
        if (cost != COST_NO_WAY) {
            array_push(run, *car);
            choice->count = 0;
            return EXTENSION_MADE;
        }
    }
    choice->count = 0;
    return EXTENSION_IMPOSSIBLE;
}

bool cost_to_go_extend(struct cost_to_go *cost_to_go, car_list *run, uint64_t seed)
{
    return cost_to_go_extend_within(cost_to_go, run, seed, &(int64_t){INT64_MAX}) == EXTENSION_MADE;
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
