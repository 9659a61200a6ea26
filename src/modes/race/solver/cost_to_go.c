/* Building the table first lists the stages, and then takes them from the last to the first. For each stage it finds
 * the exits, which are *pending* until a sweep of the later stage that they lead into has given their costs. Any of
 * this can pause when the budget runs out, so the table also holds the position of each loop.
 *
 * Stages are numbered from 0 up, earliest first. With a table of subsets (subsets.h), a car with checkpoints left is in
 * stage -s, where s is the bit set of those checkpoints. Such a stage has no exits: the subsets seed its sweep. */
#include "modes/race/solver/cost_to_go.h"

#include "base/rng.h"
#include "modes/race/solver/exits.h"
#include "search/intern.h"

enum {
    MAX_CACHED_SWEEPS = 32,
    ROUTE_SLACK_MOVES = 3,      /* on a route, an arrival may cost this much more than arriving at rest */
    STAGE_FINISHED = INT32_MAX, /* the stage of a car that has finished the race */
    NO_STAGE = INT32_MAX - 1,   /* the stage of a car that the table does not cover */
    EXIT_WORK = 60,             /* the work of finding one exit */
    SEEDING_WORK = 30,          /* the work of seeding a sweep from one exit, or of giving one exit its cost */
};

/* An exit whose cost is not known yet. */
struct pending_exit {
    struct exit exit;
    struct vec at, velocity; /* after the move */
    int stage;
};

/* The sweep of one stage, in the cache. */
struct cache_entry {
    struct sweep *sweep;
    int stage;
    int64_t last_used; /* the table's cache_use_count at the time */
    bool is_reset;     /* the sweep has been cleared of its previous stage */
    int exits_seeded_count;
};

struct move_option {
    struct car car;
    uint64_t rank; /* options are tried from the lowest rank up */
};

/* The moves that might extend a run, best first. */
struct choice {
    struct move_option options[MOVE_MAX_CHOICES];
    int count, rejected_count;
    int cost; /* the moves needed before the move; a best move leaves one fewer */
};

struct cost_to_go {
    const struct sweep_map *map;
    const struct subsets *subsets;
    struct route route; /* empty if the table covers every route */
    bool keeps_every_arrival;
    struct intern stages;
    int stages_listed_count;        /* how many stages have had their successors added to `stages` */
    ARRAY(struct exit) *exits;      /* by stage; NULL until every stage is listed */
    int current_stage;              /* the stage being built; all the later stages are complete */
    int next_target;                /* the current stage's first target whose exits have not been listed */
    struct exit_search exit_search; /* in progress if its map is not NULL */
    ARRAY(struct pending_exit) pending;
    int pending_seen_count, pending_kept_count; /* where read_exit_costs paused: exits seen, and kept pending */
    int pending_stage;                          /* the stage whose sweep read_exit_costs is reading */
    struct choice choice;                       /* in progress if its count is not 0 */
    int64_t build_budget;                       /* the remaining budget of the current call of cost_to_go_build */
    struct cache_entry cache[MAX_CACHED_SWEEPS];
    int cache_size;
    int64_t cache_use_count, work, peak_frontier;
};

int64_t cost_to_go_count_stages(const struct track *track)
{
    enum { MAX_COUNTED_TARGETS = 40 }; /* so that the count cannot overflow */
    bool are_gates_numbered = track->rules.order == GATES_NUMBERED;
    int free_target_count = are_gates_numbered ? track->checkpoint_count : track_finish_target(track);
    return ((int64_t)1 << int_min(free_target_count, MAX_COUNTED_TARGETS)) *
           (are_gates_numbered ? track->gate_count + 1 : 1) * track->rules.laps;
}

/* Returns the progress that names a car's stage. On a fixed route, targets taken out of turn do not count. */
static struct progress stage_key(const struct cost_to_go *cost_to_go, const struct progress *progress)
{
    if (!cost_to_go->route.count)
        return *progress;
    struct progress prefix = {.laps_completed = progress->laps_completed};
    for (int i = 0, end = route_first_untaken_index(&cost_to_go->route, progress); i < end; i++)
        progress_take(cost_to_go->map->track, &prefix, cost_to_go->route.targets[i]);
    return prefix;
}

static int stage_of(const struct cost_to_go *cost_to_go, const struct progress *progress)
{
    if (progress_is_complete(cost_to_go->map->track, progress))
        return STAGE_FINISHED;
    if (cost_to_go->subsets && subsets_remaining_stops(cost_to_go->subsets, progress))
        return -(int)subsets_remaining_stops(cost_to_go->subsets, progress);
    struct progress key = stage_key(cost_to_go, progress);
    int stage = intern_find(&cost_to_go->stages, &key);
    return stage < 0 ? NO_STAGE : stage;
}

/* Returns the first target, from `first_target` on, that leads out of a stage; or NO_TARGET. */
static int find_next_target(const struct cost_to_go *cost_to_go, const struct progress *progress, int first_target)
{
    if (cost_to_go->route.count) {
        int target = cost_to_go->route.targets[progress->taken_count];
        return target >= first_target ? target : NO_TARGET;
    }
    for (int target = first_target; target < track_target_count(cost_to_go->map->track); target++)
        if (progress_can_take(cost_to_go->map->track, progress, target))
            return target;
    return NO_TARGET;
}

/* Continues to list the stages that follow the first, and returns true once they are all listed. */
static bool list_stages(struct cost_to_go *cost_to_go, int64_t *budget)
{
    const struct track *track = cost_to_go->map->track;
    for (; cost_to_go->stages_listed_count < cost_to_go->stages.count; *budget -= EXIT_WORK) {
        if (*budget <= 0)
            return false;
        const struct progress progress =
            *(const struct progress *)intern_get(&cost_to_go->stages, cost_to_go->stages_listed_count++);
        for (int target = find_next_target(cost_to_go, &progress, 0); target != NO_TARGET;
             target = find_next_target(cost_to_go, &progress, target + 1)) {
            struct progress next = progress;
            progress_take(track, &next, target);
            if (!progress_is_complete(track, &next))
                intern_add(&cost_to_go->stages, &next);
        }
    }
    cost_to_go->exits = mem_zeroed((size_t)cost_to_go->stages.count, sizeof *cost_to_go->exits);
    cost_to_go->current_stage = cost_to_go->stages.count - 1;
    return true;
}

struct cost_to_go *cost_to_go_new(const struct sweep_map *map, const struct progress *from, const struct route *route)
{
    struct cost_to_go *cost_to_go = mem_zeroed(1, sizeof *cost_to_go);
    *cost_to_go = (struct cost_to_go){.map = map, .stages = {.record_size = sizeof(struct progress)}, .cache_size = 1};
    if (route)
        cost_to_go->route = *route;
    struct progress first = stage_key(cost_to_go, from);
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
    for (int i = 0; i < MAX_CACHED_SWEEPS; i++)
        sweep_free(cost_to_go->cache[i].sweep);
    intern_free(&cost_to_go->stages);
    exit_search_free(&cost_to_go->exit_search);
    array_free(&cost_to_go->pending);
    free(cost_to_go->exits);
    free(cost_to_go);
}

int cost_to_go_set_cache(struct cost_to_go *cost_to_go, size_t bytes)
{
    size_t fitting_count = bytes / sweep_bytes(cost_to_go->map, /* keeps_costs */ true);
    cost_to_go->cache_size = fitting_count > MAX_CACHED_SWEEPS ? MAX_CACHED_SWEEPS : int_max(1, (int)fitting_count);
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

/* Returns the stage's entry in the cache. If the stage has none, it takes over the least recently used entry. */
static struct cache_entry *claim_cache_entry(struct cost_to_go *cost_to_go, int stage)
{
    struct cache_entry *oldest = &cost_to_go->cache[0];
    for (struct cache_entry *entry = cost_to_go->cache; entry < cost_to_go->cache + cost_to_go->cache_size; entry++) {
        if (entry->sweep && entry->stage == stage) {
            entry->last_used = ++cost_to_go->cache_use_count;
            return entry;
        }
        if (entry->last_used < oldest->last_used)
            oldest = entry;
    }
    struct sweep *sweep = oldest->sweep ? oldest->sweep : sweep_new(cost_to_go->map, /* keeps_costs */ true);
    *oldest = (struct cache_entry){.sweep = sweep, .stage = stage, .last_used = ++cost_to_go->cache_use_count};
    return oldest;
}

static enum sweep_status step_sweep(struct cost_to_go *cost_to_go, struct sweep *sweep, int64_t *budget)
{
    enum sweep_status status = sweep_step_within(sweep, budget);
    int64_t frontier = status == SWEEP_PAUSED ? 0 : sweep_frontier_size(sweep);
    cost_to_go->work += sweep_take_work(sweep);
    if (frontier > cost_to_go->peak_frontier)
        cost_to_go->peak_frontier = frontier;
    return status;
}

/* Returns the stage's sweep, fully seeded and with no step half done; or NULL if the budget ran out first. */
static struct sweep *prepare_sweep(struct cost_to_go *cost_to_go, int stage, int64_t *budget)
{
    struct cache_entry *entry = claim_cache_entry(cost_to_go, stage);
    if (!entry->is_reset) {
        if (!sweep_reset_within(entry->sweep, budget))
            return NULL;
        entry->is_reset = true;
        if (stage < 0)
            subsets_seed(cost_to_go->subsets, (uint32_t)-stage, entry->sweep);
    }
    for (; stage >= 0 && entry->exits_seeded_count < cost_to_go->exits[stage].count; *budget -= SEEDING_WORK) {
        if (*budget <= 0)
            return NULL;
        exit_seed_sweep(cost_to_go->map->track, cost_to_go->exits[stage].items[entry->exits_seeded_count++],
                        entry->sweep);
    }
    if (sweep_is_paused(entry->sweep) && step_sweep(cost_to_go, entry->sweep, budget) == SWEEP_PAUSED)
        return NULL;
    return entry->sweep;
}

/* The exit_visitor (exits.h). Landings on one checkpoint all lead to one stage, which is looked up only once. */
static void note_exit(void *context, struct exit exit, const struct car *after)
{
    struct cost_to_go *cost_to_go = context;
    bool is_same_stage = exit.is_landing && cost_to_go->pending.count &&
                         array_last(&cost_to_go->pending).exit.is_landing &&
                         vec_equal(array_last(&cost_to_go->pending).at, after->at);
    int stage = is_same_stage ? array_last(&cost_to_go->pending).stage : stage_of(cost_to_go, &after->progress);
    cost_to_go->work += EXIT_WORK;
    cost_to_go->build_budget -= EXIT_WORK;
    if (stage == STAGE_FINISHED)
        array_push(&cost_to_go->exits[cost_to_go->current_stage], exit);
    else if (stage != cost_to_go->current_stage)
        array_push(&cost_to_go->pending,
                   (struct pending_exit){.exit = exit, .at = after->at, .velocity = after->velocity, .stage = stage});
}

/* Continues to list the exits of the current stage, and returns true once they are all listed. */
static bool find_exits(struct cost_to_go *cost_to_go, int64_t *budget)
{
    const struct progress *progress = intern_get(&cost_to_go->stages, cost_to_go->current_stage);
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

/* On a route, a sweep may end soon after reaching a car at rest on the checkpoint, dropping costlier exits. */
static bool has_swept_enough(const struct cost_to_go *cost_to_go, const struct sweep *sweep,
                             const struct pending_exit *pending)
{
    return cost_to_go->route.count && !cost_to_go->keeps_every_arrival && pending->exit.is_landing &&
           sweep_frontier_cost(sweep) >= sweep_cost_of(sweep, pending->at, vec(0, 0)) + ROUTE_SLACK_MOVES;
}

/* Reads the costs of all the pending exits that lead into pending_stage, so that only one sweep is needed at a time.
 * Exits into other stages stay pending. */
static void read_exit_costs(struct cost_to_go *cost_to_go, const struct sweep *sweep, int64_t *budget)
{
    for (; cost_to_go->pending_seen_count < cost_to_go->pending.count; *budget -= SEEDING_WORK) {
        if (*budget <= 0)
            return;
        struct pending_exit *pending = &cost_to_go->pending.items[cost_to_go->pending_seen_count++];
        if (pending->stage != cost_to_go->pending_stage) {
            cost_to_go->pending.items[cost_to_go->pending_kept_count++] = *pending;
            continue;
        }
        pending->exit.cost = sweep_cost_of(sweep, pending->at, pending->velocity);
        if (pending->exit.cost != SWEEP_UNREACHED)
            array_push(&cost_to_go->exits[cost_to_go->current_stage], pending->exit);
    }
    cost_to_go->pending.count = cost_to_go->pending_kept_count;
    cost_to_go->pending_seen_count = cost_to_go->pending_kept_count = 0;
}

/* Steps the sweep of the stage that the first pending exit leads into, and reads its costs once it is deep enough. */
static void work_on_pending(struct cost_to_go *cost_to_go, int64_t *budget)
{
    const struct pending_exit *first = &cost_to_go->pending.items[0];
    bool is_reading = cost_to_go->pending_seen_count > 0;
    if (!is_reading)
        cost_to_go->pending_stage = first->stage;
    struct sweep *sweep = prepare_sweep(cost_to_go, cost_to_go->pending_stage, budget);
    if (!sweep)
        return;
    bool is_deep_enough = is_reading || has_swept_enough(cost_to_go, sweep, first);
    if (is_deep_enough || step_sweep(cost_to_go, sweep, budget) == SWEEP_OVER)
        read_exit_costs(cost_to_go, sweep, budget);
}

bool cost_to_go_build(struct cost_to_go *cost_to_go, int64_t budget)
{
    int64_t *remaining_budget = &cost_to_go->build_budget;
    *remaining_budget = budget;
    if (!cost_to_go->exits && !list_stages(cost_to_go, remaining_budget))
        return false;
    while (cost_to_go->current_stage >= 0) {
        if (*remaining_budget <= 0 || !find_exits(cost_to_go, remaining_budget))
            return false;
        if (cost_to_go->pending.count) {
            work_on_pending(cost_to_go, remaining_budget);
        } else {
            cost_to_go->current_stage--;
            cost_to_go->next_target = 0;
            *remaining_budget -= EXIT_WORK;
        }
    }
    return true;
}

int cost_to_go_moves_within(struct cost_to_go *cost_to_go, const struct car *car, int limit, int64_t *budget)
{
    int stage = stage_of(cost_to_go, &car->progress);
    if (stage == STAGE_FINISHED)
        return 0;
    if (stage == NO_STAGE || !sweep_map_holds(cost_to_go->map, car->at, car->velocity))
        return COST_NO_WAY;
    struct sweep *sweep = prepare_sweep(cost_to_go, stage, budget);
    if (!sweep)
        return COST_NOT_YET;
    enum sweep_status status = SWEEP_STEPPED;
    while (status == SWEEP_STEPPED && !sweep_has_reached(sweep, car->at, car->velocity) &&
           sweep_frontier_cost(sweep) < limit)
        status = step_sweep(cost_to_go, sweep, budget);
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
    return cost_to_go_moves_within(cost_to_go, car, COST_NO_LIMIT, &budget) != COST_NOT_YET;
}

static int compare_options(const void *a, const void *b)
{
    uint64_t first = ((const struct move_option *)a)->rank, second = ((const struct move_option *)b)->rank;
    return (first > second) - (first < second);
}

/* Lists the moves that do not crash. Moves that stay in the stage rank first, because that stage's sweep is in the
 * cache. Then gentle moves come before sharp ones, and the seed breaks ties. */
static void list_options(const struct track *track, struct car car, uint64_t seed, struct choice *choice)
{
    struct vec velocities[MOVE_MAX_CHOICES];
    choice->count = choice->rejected_count = 0;
    for (int i = 0, choice_count = move_choices(track, &car, velocities); i < choice_count; i++) {
        struct move_option *option = &choice->options[choice->count];
        if (move_crashes(move_make(track, &car, velocities[i], &option->car)))
            continue;
        struct vec change = vec_sub(velocities[i], car.velocity);
        uint64_t targets_taken = (uint64_t)progress_total(track, &option->car.progress);
        uint64_t sharpness = (uint64_t)vec_dot(change, change);
        uint64_t tie_break = rng_combine(seed, car_pack(&option->car, 0)) >> 32;
        option->rank = targets_taken << 40 | sharpness << 32 | tie_break;
        choice->count++;
    }
    qsort(choice->options, (size_t)choice->count, sizeof *choice->options, compare_options);
}

/* After a pause this resumes at the same option, as querying earlier ones again could evict a half-made sweep. */
enum extension cost_to_go_extend_within(struct cost_to_go *cost_to_go, car_list *run, uint64_t seed, int64_t *budget)
{
    struct choice *choice = &cost_to_go->choice;
    if (!choice->count) {
        choice->cost = cost_to_go_moves_within(cost_to_go, &array_last(run), COST_NO_LIMIT, budget);
        if (choice->cost == COST_NOT_YET)
            return EXTENSION_PAUSED;
        if (choice->cost == COST_NO_WAY)
            return EXTENSION_IMPOSSIBLE;
        list_options(cost_to_go->map->track, array_last(run), seed, choice);
        *budget -= SWEEP_WORK_PER_NODE; /* Listing the moves takes about as long as A* takes to expand a state. */
    }
    for (; choice->rejected_count < choice->count; choice->rejected_count++) {
        const struct car *car = &choice->options[choice->rejected_count].car;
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
