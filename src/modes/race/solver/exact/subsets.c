#include "modes/race/solver/exact/subsets.h"

#include <stdatomic.h>
#include <string.h>

#include "base/parallel.h"

/* Below this much work, starting a thread costs more than it saves. */
enum { MIN_PARALLEL_WORK = 400000 };

/* A worker may go this far over its budget to finish a set, so that only the sweeps of a large map ever pause. */
enum { OVERTIME_WORK = 1000000 };

/* With `ends_sweeps_early`, a sweep takes this many steps after it has reached every stop. With fewer, the costs are
 * too often lower than any real run's, and every sweep must then be done again in full. */
enum { EXTRA_STEPS = 2 };

_Static_assert(PARALLEL_WORKERS == 2, "several functions here read exactly two workers");

/* One thread's share of the work: it solves one set of stops at a time. */
struct worker {
    struct sweep *sweep;      /* allocated on first use, since a small rally needs only one worker */
    uint32_t set;             /* the set being solved, or 0 if the worker is idle */
    bool is_seeded;           /* the sweep has been given the states that it starts from */
    bool has_reached_origin;  /* the sweep has reached a state that a run may start from */
    int lower_bound;          /* this worker's part of subsets_lower_bound */
    uint32_t unreached_stops; /* the stops outside the set that the sweep has not reached */
    int extra_step_count;     /* the steps that the sweep has made since it reached the last of those stops */
    bool has_overflowed;
};

struct subsets {
    const struct rally *rally;
    uint8_t *costs; /* by stop, by set of the other stops, by velocity number */
    bool ends_sweeps_early;
    int set_size;                     /* of the sets being solved now */
    uint32_t next_set;                /* the first set of the next batch */
    int64_t work_per_set, batch_work; /* an estimate from the last batch; the work spent on this batch */
    int64_t budget;                   /* for each worker, in this call of subsets_advance */
    ARRAY(uint32_t) batch;            /* sets of one size, which the workers share out */
    atomic_int claimed_count;         /* how many sets of the batch the workers have taken */
    struct worker workers[PARALLEL_WORKERS];
};

size_t subsets_bytes(const struct rally *rally)
{
    if (rally->stop_count > SUBSETS_MAX_STOPS)
        return SIZE_MAX;
    return ((size_t)rally->stop_count << (rally->stop_count - 1)) * (size_t)sweep_map_velocity_count(rally->map);
}

/* Returns the costs, by velocity number, of taking `set` and finishing from a stop outside the set. The stop's own bit
 * is left out of the index, which halves the table. */
static uint8_t *costs_from(const struct subsets *subsets, uint32_t set, int stop)
{
    uint32_t lower_bits = (1U << stop) - 1, others = (set & lower_bits) | (set >> 1 & ~lower_bits);
    size_t index = (size_t)stop << (subsets->rally->stop_count - 1) | others;
    return &subsets->costs[index * (size_t)sweep_map_velocity_count(subsets->rally->map)];
}

struct subsets *subsets_new(const struct rally *rally, bool ends_sweeps_early)
{
    struct subsets *subsets = mem_zeroed(1, sizeof *subsets);
    subsets->rally = rally;
    subsets->costs = mem_zeroed(subsets_bytes(rally), 1);
    subsets->ends_sweeps_early = ends_sweeps_early;
    subsets->set_size = 1;
    subsets->next_set = 1;
    subsets->work_per_set = sweep_pass_work(rally->map) * 4; /* a first guess: a sweep makes a few passes */
    for (int stop = 0; stop < rally->stop_count; stop++)
        memcpy(costs_from(subsets, 0, stop), rally_closing_moves(rally, stop),
               (size_t)sweep_map_velocity_count(rally->map));
    return subsets;
}

static void free_sweeps(struct subsets *subsets)
{
    for (int i = 0; i < PARALLEL_WORKERS; i++) {
        sweep_free(subsets->workers[i].sweep);
        subsets->workers[i].sweep = NULL;
    }
}

void subsets_free(struct subsets *subsets)
{
    if (!subsets)
        return;
    free_sweeps(subsets);
    array_free(&subsets->batch);
    free(subsets->costs);
    free(subsets);
}

void subsets_seed(const struct subsets *subsets, uint32_t set, struct sweep *sweep)
{
    for (int stop = 0; stop < subsets->rally->stop_count; stop++)
        if (set >> stop & 1)
            sweep_seed_cell(sweep, subsets->rally->cells[stop], costs_from(subsets, set & ~(1U << stop), stop));
}

static void begin_set(const struct subsets *subsets, struct worker *worker)
{
    const struct rally *rally = subsets->rally;
    for (int stop = 0; stop < rally->stop_count; stop++)
        if (!(worker->set >> stop & 1))
            memset(costs_from(subsets, worker->set, stop), SWEEP_BYTE_UNREACHED,
                   (size_t)sweep_map_velocity_count(rally->map));
    subsets_seed(subsets, worker->set, worker->sweep);
    worker->is_seeded = true;
    worker->unreached_stops = ~worker->set & ((1U << rally->stop_count) - 1);
    worker->extra_step_count = 0;
}

static void record_sweep_step(const struct subsets *subsets, struct worker *worker)
{
    const struct rally *rally = subsets->rally;
    if (!worker->has_reached_origin && rally_is_origin_reached(rally, worker->sweep)) {
        worker->has_reached_origin = true;
        worker->lower_bound = int_max(worker->lower_bound, sweep_frontier_cost(worker->sweep));
    }
    if (!worker->unreached_stops)
        worker->extra_step_count++;
    for (int stop = 0; stop < rally->stop_count; stop++)
        if (!(worker->set >> stop & 1) &&
            sweep_collect_costs(worker->sweep, rally->cells[stop], costs_from(subsets, worker->set, stop)))
            worker->unreached_stops &= ~(1U << stop);
}

/* Gives every state that the sweep has not reached the least cost that it could have. */
static void bound_unreached_costs(const struct subsets *subsets, const struct worker *worker)
{
    const struct rally *rally = subsets->rally;
    uint8_t next_cost = (uint8_t)(sweep_frontier_cost(worker->sweep) + 1);
    for (int stop = 0; stop < rally->stop_count; stop++) {
        if (worker->set >> stop & 1)
            continue;
        uint8_t *costs = costs_from(subsets, worker->set, stop);
        for (int i = 0, velocity_count = sweep_map_velocity_count(rally->map); i < velocity_count; i++)
            costs[i] = costs[i] < next_cost ? costs[i] : next_cost;
    }
}

/* Continues to solve the worker's set. Returns false if the budget ran out first. */
static bool solve_set(const struct subsets *subsets, struct worker *worker, int64_t *budget)
{
    if (!worker->sweep)
        worker->sweep = sweep_new(subsets->rally->map, /* keeps_costs */ false);
    if (!worker->is_seeded) {
        if (!sweep_reset_within(worker->sweep, budget))
            return false;
        begin_set(subsets, worker);
    }
    enum sweep_status status;
    while ((status = sweep_step_within(worker->sweep, budget)) == SWEEP_STEPPED) {
        int cost = sweep_frontier_cost(worker->sweep);
        if (cost >= SWEEP_BYTE_UNREACHED) {
            worker->has_overflowed = true;
            return true;
        }
        record_sweep_step(subsets, worker);
        *budget -= subsets->rally->origins->count; /* the work of checking each origin */
        if (subsets->ends_sweeps_early && worker->extra_step_count >= EXTRA_STEPS && cost + 1 < SWEEP_BYTE_UNREACHED) {
            bound_unreached_costs(subsets, worker);
            return true;
        }
    }
    return status == SWEEP_OVER;
}

static void work_on_batch(void *context, int worker_index)
{
    struct subsets *subsets = context;
    struct worker *worker = &subsets->workers[worker_index];
    int64_t budget = subsets->budget + OVERTIME_WORK;
    while (!worker->set || solve_set(subsets, worker, &budget)) {
        int i = atomic_fetch_add(&subsets->claimed_count, 1);
        worker->set = i < subsets->batch.count ? subsets->batch.items[i] : 0;
        worker->is_seeded = worker->has_reached_origin = false;
        if (!worker->set)
            return;
    }
}

static bool is_batch_unfinished(const struct subsets *subsets)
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

/* A set depends only on smaller sets, so sets of one size can be solved in parallel. */
static void choose_batch(struct subsets *subsets, int64_t budget)
{
    uint32_t set_count = 1U << subsets->rally->stop_count;
    subsets->batch.count = 0;
    subsets->claimed_count = 0;
    subsets->batch_work = 0;
    do {
        array_push(&subsets->batch, subsets->next_set);
        subsets->next_set = next_of_same_size(subsets->next_set);
    } while (subsets->next_set < set_count && subsets->batch.count * subsets->work_per_set < budget);
}

int64_t subsets_advance(struct subsets *subsets, int64_t budget)
{
    if (subsets_is_done(subsets))
        return 0;
    if (!is_batch_unfinished(subsets))
        choose_batch(subsets, budget);
    subsets->budget = budget;
    if (subsets->batch.count > 1 && subsets->batch.count * subsets->work_per_set >= MIN_PARALLEL_WORK)
        parallel_run(work_on_batch, subsets);
    else
        work_on_batch(subsets, 0);
    int64_t work = 0;
    for (int i = 0; i < PARALLEL_WORKERS; i++)
        if (subsets->workers[i].sweep)
            work += sweep_take_work(subsets->workers[i].sweep);
    subsets->batch_work += work;
    if (is_batch_unfinished(subsets))
        return work;
    if (subsets->next_set >= 1U << subsets->rally->stop_count)
        subsets->next_set = (1U << ++subsets->set_size) - 1; /* the first set of the next size */
    subsets->work_per_set = subsets->batch_work / subsets->batch.count + 1;
    if (subsets_is_done(subsets))
        free_sweeps(subsets);
    return work;
}

bool subsets_is_done(const struct subsets *subsets)
{
    return subsets->set_size >= subsets->rally->stop_count || subsets_overflowed(subsets);
}

bool subsets_overflowed(const struct subsets *subsets)
{
    return subsets->workers[0].has_overflowed || subsets->workers[1].has_overflowed;
}

int subsets_lower_bound(const struct subsets *subsets)
{
    return int_max(subsets->workers[0].lower_bound, subsets->workers[1].lower_bound);
}

int subsets_set_size(const struct subsets *subsets)
{
    return subsets->set_size;
}

uint32_t subsets_remaining_stops(const struct subsets *subsets, const struct progress *progress)
{
    uint32_t set = 0;
    for (int stop = 0; stop < subsets->rally->stop_count; stop++)
        set |= (uint32_t)!progress_has(progress, subsets->rally->targets[stop]) << stop;
    return set;
}

int subsets_least_cost_from(const struct subsets *subsets, uint32_t set, int stop)
{
    const uint8_t *costs = costs_from(subsets, set & ~(1U << stop), stop);
    int least = SWEEP_BYTE_UNREACHED;
    for (int i = 0; i < sweep_map_velocity_count(subsets->rally->map); i++)
        least = int_min(least, costs[i]);
    return least;
}
