#include "modes/race/solver/atlas.h"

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

/* Stages from 0 are numbered by the intern table, earliest first. Stage -s is the subset s. */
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

struct atlas {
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

int64_t atlas_count_stages(const struct track *track)
{
    bool numbered = track->rules.order == GATES_NUMBERED;
    int free_targets = numbered ? track->checkpoints : track_finish(track);
    return ((int64_t)1 << int_min(free_targets, 40)) * (numbered ? track->gates + 1 : 1) * track->rules.laps;
}

/* On a route, what was taken out of turn is forgotten. */
static struct progress canonical(const struct atlas *atlas, const struct progress *progress)
{
    if (!atlas->route.count)
        return *progress;
    struct progress prefix = {.laps = progress->laps};
    for (int i = 0, end = route_position(&atlas->route, progress); i < end; i++)
        progress_take(atlas->map->track, &prefix, atlas->route.targets[i]);
    return prefix;
}

static int stage_of(const struct atlas *atlas, const struct progress *progress)
{
    if (progress_is_complete(atlas->map->track, progress))
        return FINISHED;
    if (atlas->subsets && subsets_left(atlas->subsets, progress))
        return -(int)subsets_left(atlas->subsets, progress);
    struct progress key = canonical(atlas, progress);
    int stage = intern_find(&atlas->stages, &key);
    return stage < 0 ? NO_STAGE : stage;
}

static bool leads_on(const struct atlas *atlas, const struct progress *progress, int target)
{
    if (atlas->route.count)
        return atlas->route.targets[progress->count] == target;
    return progress_is_open(atlas->map->track, progress, target);
}

static void list_stages(struct atlas *atlas, const struct progress *from)
{
    const struct track *track = atlas->map->track;
    struct progress first = canonical(atlas, from);
    if (!progress_is_complete(track, &first))
        intern_add(&atlas->stages, &first);
    for (int stage = 0; stage < atlas->stages.count; stage++)
        for (int target = 0; target < track_targets(track); target++) {
            struct progress next = *(const struct progress *)intern_get(&atlas->stages, stage);
            if (!leads_on(atlas, &next, target))
                continue;
            progress_take(track, &next, target);
            if (!progress_is_complete(track, &next))
                intern_add(&atlas->stages, &next);
        }
}

struct atlas *atlas_new(const struct sweep_map *map, const struct progress *from, const struct route *route)
{
    struct atlas *atlas = mem_zeroed(1, sizeof *atlas);
    *atlas = (struct atlas){.map = map, .stages = {.size = sizeof(struct progress)}, .cache_size = 1};
    if (route)
        atlas->route = *route;
    list_stages(atlas, from);
    atlas->exits = mem_zeroed((size_t)atlas->stages.count, sizeof *atlas->exits);
    atlas->building = atlas->stages.count;
    return atlas;
}

void atlas_free(struct atlas *atlas)
{
    if (!atlas)
        return;
    for (int stage = 0; stage < atlas->stages.count; stage++)
        array_free(&atlas->exits[stage]);
    for (int i = 0; i < MAX_CACHE; i++)
        sweep_free(atlas->cache[i].sweep);
    intern_free(&atlas->stages);
    array_free(&atlas->pending);
    free(atlas->exits);
    free(atlas);
}

int atlas_set_cache(struct atlas *atlas, size_t bytes)
{
    size_t fit = bytes / (sweep_map_plane_words(atlas->map) * sizeof(uint64_t) * SWEEP_COST_PLANES);
    atlas->cache_size = fit > MAX_CACHE ? MAX_CACHE : int_max(1, (int)fit);
    return atlas->cache_size;
}

void atlas_use_subsets(struct atlas *atlas, const struct subsets *subsets)
{
    atlas->subsets = subsets;
}

static struct sweep *sweep_for(struct atlas *atlas, int stage)
{
    struct cached *oldest = &atlas->cache[0];
    for (struct cached *entry = atlas->cache; entry < atlas->cache + atlas->cache_size; entry++) {
        if (entry->sweep && entry->stage == stage) {
            entry->last_used = ++atlas->uses;
            return entry->sweep;
        }
        if (entry->last_used < oldest->last_used)
            oldest = entry;
    }
    struct sweep *sweep = oldest->sweep ? oldest->sweep : sweep_new(atlas->map, true);
    *oldest = (struct cached){sweep, stage, ++atlas->uses};
    sweep_reset(sweep);
    if (stage < 0)
        subsets_seed(atlas->subsets, (uint32_t)-stage, sweep);
    for (int i = 0; stage >= 0 && i < atlas->exits[stage].count; i++)
        exits_seed(atlas->map->track, atlas->exits[stage].items[i], sweep);
    return sweep;
}

static bool step(struct atlas *atlas, struct sweep *sweep)
{
    bool more = sweep_step(sweep);
    int64_t frontier = sweep_frontier_size(sweep);
    atlas->work += sweep_take_work(sweep);
    if (frontier > atlas->peak_frontier)
        atlas->peak_frontier = frontier;
    return more;
}

static void note_exit(void *context, struct exit exit, const struct car *after)
{
    struct atlas *atlas = context;
    bool same_stage = exit.lands && atlas->pending.count && array_last(&atlas->pending).exit.lands &&
                      vec_equal(array_last(&atlas->pending).at, after->at);
    int stage = same_stage ? array_last(&atlas->pending).stage : stage_of(atlas, &after->progress);
    atlas->work += EXIT_WORK;
    if (stage == FINISHED)
        array_push(&atlas->exits[atlas->building], exit);
    else if (stage != atlas->building)
        array_push(&atlas->pending, (struct pending){exit, after->at, after->velocity, stage});
}

static void find_exits(struct atlas *atlas)
{
    const struct progress *progress = intern_get(&atlas->stages, atlas->building);
    for (int target = 0; target < track_targets(atlas->map->track); target++)
        if (leads_on(atlas, progress, target))
            exits_visit(atlas->map, progress, target, note_exit, atlas);
}

static bool has_swept_enough(const struct atlas *atlas, const struct sweep *sweep, const struct pending *pending)
{
    return atlas->route.count && pending->exit.lands &&
           sweep_cost(sweep) >= sweep_cost_of(sweep, pending->at, vec(0, 0)) + ROUTE_SLACK;
}

/* Prices all the pending exits into one stage together, so that one sweep at a time is enough. */
static void price_exits(struct atlas *atlas, const struct sweep *sweep, int stage)
{
    int kept = 0;
    for (int i = 0; i < atlas->pending.count; i++) {
        struct pending *pending = &atlas->pending.items[i];
        if (pending->stage != stage) {
            atlas->pending.items[kept++] = *pending;
            continue;
        }
        pending->exit.cost = sweep_cost_of(sweep, pending->at, pending->velocity);
        if (pending->exit.cost != SWEEP_UNREACHED)
            array_push(&atlas->exits[atlas->building], pending->exit);
    }
    atlas->pending.count = kept;
}

bool atlas_build(struct atlas *atlas, int64_t budget)
{
    for (int64_t end = atlas->work + budget; atlas->pending.count || atlas->building > 0;) {
        if (atlas->work >= end)
            return false;
        if (!atlas->pending.count) {
            atlas->building--;
            find_exits(atlas);
            continue;
        }
        const struct pending *first = &atlas->pending.items[0];
        struct sweep *sweep = sweep_for(atlas, first->stage);
        if (has_swept_enough(atlas, sweep, first) || !step(atlas, sweep))
            price_exits(atlas, sweep, first->stage);
    }
    return true;
}

bool atlas_warm(struct atlas *atlas, const struct car *car, int64_t budget)
{
    int stage = stage_of(atlas, &car->progress);
    if (stage == FINISHED || stage == NO_STAGE)
        return true;
    struct sweep *sweep = sweep_for(atlas, stage);
    for (int64_t end = atlas->work + budget; atlas->work < end;)
        if (sweep_has_reached(sweep, car->at, car->velocity) || !step(atlas, sweep))
            return true;
    return false;
}

static int cost_in_stage(struct atlas *atlas, int stage, const struct car *car, int limit)
{
    if (stage == FINISHED)
        return 0;
    if (stage == NO_STAGE || !sweep_map_holds(atlas->map, car->at, car->velocity))
        return ATLAS_NO_WAY;
    struct sweep *sweep = sweep_for(atlas, stage);
    while (!sweep_has_reached(sweep, car->at, car->velocity) && sweep_cost(sweep) < limit && step(atlas, sweep))
        continue;
    int cost = sweep_cost_of(sweep, car->at, car->velocity);
    return cost <= limit ? cost : ATLAS_NO_WAY;
}

int atlas_cost(struct atlas *atlas, const struct car *car, int limit)
{
    return cost_in_stage(atlas, stage_of(atlas, &car->progress), car, limit);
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
bool atlas_extend(struct atlas *atlas, car_list *run, uint64_t seed)
{
    const struct track *track = atlas->map->track;
    const struct car car = array_last(run);
    int cost = atlas_cost(atlas, &car, ATLAS_NO_WAY - 1), count = 0;
    struct vec velocities[MOVE_MAX_CHOICES];
    struct option options[MOVE_MAX_CHOICES];
    for (int i = 0, choices = move_choices(track, &car, velocities); cost != ATLAS_NO_WAY && i < choices; i++) {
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
        if (atlas_cost(atlas, &options[i].car, cost - 1) != ATLAS_NO_WAY) {
            array_push(run, options[i].car);
            return true;
        }
    return false;
}

int64_t atlas_take_work(struct atlas *atlas)
{
    int64_t work = atlas->work;
    atlas->work = 0;
    return work;
}

int64_t atlas_peak_frontier(const struct atlas *atlas)
{
    return atlas->peak_frontier;
}
