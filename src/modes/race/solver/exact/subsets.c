#include "modes/race/solver/exact/subsets.h"

#include <stdatomic.h>
#include <string.h>

#include "base/parallel.h"

/* Below this much work, starting a thread costs more than it saves. */
enum { WORTH_A_THREAD = 60000 };

/* A worker may go this far over its budget to finish a set, so that only the sweeps of a large map ever pause. */
enum { OVERTIME = 1000000 };

/* With fewer steps than this, so many cut tables lead nowhere that the time saved is lost again. */
enum { STEPS_AFTER = 2 };

struct worker {
    struct sweep *sweep;
    uint32_t set; /* the one at hand, or 0 */
    bool is_seeded, has_reached_origin;
    int lower_bound;
    uint32_t unreached; /* the stops outside the set that its sweep has not come to */
    int steps_after;    /* that it has made since it came to the last of them */
    bool overflowed;
};

struct subsets {
    const struct rally *rally;
    uint8_t *costs; /* by stop, by set of the other stops, by velocity number */
    bool cuts_short;
    int level;
    uint32_t next_set;
    int64_t work_per_set, batch_work, budget;
    ARRAY(uint32_t) batch;
    atomic_int claimed;
    struct worker workers[PARALLEL_WORKERS];
};

size_t subsets_bytes(const struct rally *rally)
{
    if (rally->count > SUBSETS_MAX_STOPS)
        return SIZE_MAX;
    return ((size_t)rally->count << (rally->count - 1)) * (size_t)sweep_map_velocities(rally->map);
}

/* The stop's own bit is squeezed out of the set, which halves the table. */
static uint8_t *costs_from(const struct subsets *subsets, uint32_t set, int stop)
{
    uint32_t below = (1U << stop) - 1, others = (set & below) | (set >> 1 & ~below);
    size_t index = (size_t)stop << (subsets->rally->count - 1) | others;
    return &subsets->costs[index * (size_t)sweep_map_velocities(subsets->rally->map)];
}

struct subsets *subsets_new(const struct rally *rally, bool cuts_short)
{
    struct subsets *subsets = mem_zeroed(1, sizeof *subsets);
    subsets->rally = rally;
    subsets->costs = mem_zeroed(subsets_bytes(rally), 1);
    subsets->cuts_short = cuts_short;
    subsets->level = 1;
    subsets->next_set = 1;
    subsets->work_per_set = sweep_work(rally->map) * 4;
    for (int stop = 0; stop < rally->count; stop++)
        memcpy(costs_from(subsets, 0, stop), rally_closing(rally, stop), (size_t)sweep_map_velocities(rally->map));
    for (int i = 0; i < PARALLEL_WORKERS; i++)
        subsets->workers[i].sweep = sweep_new(rally->map, false);
    return subsets;
}

void subsets_free(struct subsets *subsets)
{
    if (!subsets)
        return;
    for (int i = 0; i < PARALLEL_WORKERS; i++)
        sweep_free(subsets->workers[i].sweep);
    array_free(&subsets->batch);
    free(subsets->costs);
    free(subsets);
}

void subsets_seed(const struct subsets *subsets, uint32_t set, struct sweep *sweep)
{
    for (int stop = 0; stop < subsets->rally->count; stop++)
        if (set >> stop & 1)
            sweep_seed_cell(sweep, subsets->rally->cells[stop], costs_from(subsets, set & ~(1U << stop), stop));
}

static void seed_set(const struct subsets *subsets, struct worker *worker)
{
    const struct rally *rally = subsets->rally;
    for (int stop = 0; stop < rally->count; stop++)
        if (!(worker->set >> stop & 1))
            memset(costs_from(subsets, worker->set, stop), SWEEP_BYTE_UNREACHED,
                   (size_t)sweep_map_velocities(rally->map));
    subsets_seed(subsets, worker->set, worker->sweep);
    worker->is_seeded = true;
    worker->unreached = ~worker->set & ((1U << rally->count) - 1);
    worker->steps_after = 0;
}

/* Copies into the table what the sweep's last step found. */
static void collect_costs(const struct subsets *subsets, struct worker *worker)
{
    const struct rally *rally = subsets->rally;
    if (!worker->has_reached_origin && rally_is_start_reached(rally, worker->sweep)) {
        worker->has_reached_origin = true;
        worker->lower_bound = int_max(worker->lower_bound, sweep_cost(worker->sweep));
    }
    worker->steps_after += !worker->unreached;
    for (int stop = 0; stop < rally->count; stop++)
        if (!(worker->set >> stop & 1) &&
            sweep_collect(worker->sweep, rally->cells[stop], costs_from(subsets, worker->set, stop)))
            worker->unreached &= ~(1U << stop);
}

/* Gives every state that the sweep has not come to the least cost that it could have. */
static void cut_short(const struct subsets *subsets, const struct worker *worker)
{
    const struct rally *rally = subsets->rally;
    uint8_t next_cost = (uint8_t)(sweep_cost(worker->sweep) + 1);
    for (int stop = 0; stop < rally->count; stop++) {
        if (worker->set >> stop & 1)
            continue;
        uint8_t *costs = costs_from(subsets, worker->set, stop);
        for (int i = 0, velocities = sweep_map_velocities(rally->map); i < velocities; i++)
            costs[i] = costs[i] < next_cost ? costs[i] : next_cost;
    }
}

/* Goes on with the worker's set, and returns true once it is solved. */
static bool solve_set(const struct subsets *subsets, struct worker *worker, int64_t *budget)
{
    if (!worker->is_seeded) {
        if (!sweep_reset_within(worker->sweep, budget))
            return false;
        seed_set(subsets, worker);
    }
    enum sweep_status status;
    while ((status = sweep_step_within(worker->sweep, budget)) == SWEEP_STEPPED) {
        int cost = sweep_cost(worker->sweep);
        if (cost >= SWEEP_BYTE_UNREACHED) {
            worker->overflowed = true;
            return true;
        }
        collect_costs(subsets, worker);
        *budget -= subsets->rally->origins->count;
        if (subsets->cuts_short && worker->steps_after >= STEPS_AFTER && cost + 1 < SWEEP_BYTE_UNREACHED) {
            cut_short(subsets, worker);
            return true;
        }
    }
    return status == SWEEP_OVER;
}

static void work_on_batch(void *context, int number)
{
    struct subsets *subsets = context;
    struct worker *worker = &subsets->workers[number];
    int64_t budget = subsets->budget + OVERTIME;
    while (!worker->set || solve_set(subsets, worker, &budget)) {
        int i = atomic_fetch_add(&subsets->claimed, 1);
        worker->set = i < subsets->batch.count ? subsets->batch.items[i] : 0;
        worker->is_seeded = worker->has_reached_origin = false;
        if (!worker->set)
            return;
    }
}

static bool is_paused(const struct subsets *subsets)
{
    return subsets->workers[0].set || subsets->workers[1].set;
}

/* Returns the next greater number with as many bits set (Gosper's hack): the top bit of the lowest run of ones moves
 * up by one, and the rest of that run drops to the bottom. */
static uint32_t next_of_same_size(uint32_t set)
{
    uint32_t carried = set + (set & -set);
    return carried | (set ^ carried) >> (__builtin_ctz(set) + 2);
}

/* Sets of one size need only the smaller ones, so any number of them can be worked out at once. */
static void choose_batch(struct subsets *subsets, int64_t budget)
{
    uint32_t end = 1U << subsets->rally->count;
    subsets->batch.count = 0;
    subsets->claimed = 0;
    subsets->batch_work = 0;
    do {
        array_push(&subsets->batch, subsets->next_set);
        subsets->next_set = next_of_same_size(subsets->next_set);
    } while (subsets->next_set < end && subsets->batch.count * subsets->work_per_set < budget);
}

int64_t subsets_advance(struct subsets *subsets, int64_t budget)
{
    if (subsets_is_done(subsets))
        return 0;
    if (!is_paused(subsets))
        choose_batch(subsets, budget);
    subsets->budget = budget;
    if (subsets->batch.count > 1 && subsets->batch.count * subsets->work_per_set >= WORTH_A_THREAD)
        parallel_run(work_on_batch, subsets);
    else
        work_on_batch(subsets, 0);
    int64_t work = 0;
    for (int i = 0; i < PARALLEL_WORKERS; i++)
        work += sweep_take_work(subsets->workers[i].sweep);
    subsets->batch_work += work;
    if (is_paused(subsets))
        return work;
    if (subsets->next_set >= 1U << subsets->rally->count)
        subsets->next_set = (1U << ++subsets->level) - 1;
    subsets->work_per_set = subsets->batch_work / subsets->batch.count + 1;
    return work;
}

bool subsets_is_done(const struct subsets *subsets)
{
    return subsets->level >= subsets->rally->count || subsets_overflowed(subsets);
}

bool subsets_overflowed(const struct subsets *subsets)
{
    return subsets->workers[0].overflowed || subsets->workers[1].overflowed;
}

int subsets_lower_bound(const struct subsets *subsets)
{
    return int_max(subsets->workers[0].lower_bound, subsets->workers[1].lower_bound);
}

int subsets_level(const struct subsets *subsets)
{
    return subsets->level;
}

uint32_t subsets_left(const struct subsets *subsets, const struct progress *progress)
{
    uint32_t set = 0;
    for (int stop = 0; stop < subsets->rally->count; stop++)
        set |= (uint32_t)!progress_has(progress, subsets->rally->targets[stop]) << stop;
    return set;
}

int subsets_best_from(const struct subsets *subsets, uint32_t set, int stop)
{
    const uint8_t *costs = costs_from(subsets, set & ~(1U << stop), stop);
    int least = SWEEP_BYTE_UNREACHED;
    for (int i = 0; i < sweep_map_velocities(subsets->rally->map); i++)
        least = int_min(least, costs[i]);
    return least;
}
