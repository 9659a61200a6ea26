/* Simulated annealing tries a random change to the tour, keeps it if it is no worse, and sometimes keeps it anyway,
 * less often as the round cools. Each core runs a chain of its own.
 *
 * A tour's cost is worked out from its last stop backward, with a profile (see leg_table.h) at each stop. Two things
 * make that quick. A change stops affecting the profiles a few stops before it, and from there the old costs serve. And
 * the same short runs of stops keep coming back, so each (profile, stop before it) is memoised. */
#include "modes/race/solver/improve/anneal.h"

#include <string.h>

#include "base/parallel.h"
#include "base/rng.h"
#include "search/intern.h"

enum {
    MAX_STOPS = TRACK_MAX_CHECKPOINTS,
    END = -1,
    MEMO_BITS = 19,
    MAX_PROFILES = 1 << 17,
    FIRST_ROUND_PER_STOP = 300,
    ROUGH_TOLERANCE = 32, /* a change that looks this many eighths of a move worse by distance is rejected at once */
};

/* The odds of accepting a tour that is one move worse, at the start and the end of a round. */
static const double hot = 0.06, cold = 0.005;

struct tour {
    uint8_t order[MAX_STOPS];
    int profile[MAX_STOPS]; /* at each place, by number */
    uint8_t leg[MAX_STOPS]; /* the moves that each place adds */
    int opening, cost;
};

/* A profile as it is interned, with the stop that it belongs to. */
struct profile {
    uint64_t stop;
    uint8_t behind[LEG_TABLE_MAX_WIDTH];
};

struct memo {
    uint32_t key;   /* the next profile << 8 | the stop, plus one so that 0 means empty */
    uint32_t value; /* the profile << 8 | the moves of the leg */
};

struct chain {
    const struct leg_table *legs;
    int count, max_profiles;
    struct rng rng;
    struct intern profiles;
    struct memo *memos;
    struct tour tour;
    uint8_t place[MAX_STOPS]; /* of each stop in the tour */
    uint8_t best[MAX_STOPS];
    int best_cost;
    char padding_against_false_sharing[64];
};

struct anneal {
    struct chain chains[PARALLEL_WORKERS];
    int rounds;
    int64_t round_length, round_done, batch;
};

/* Returns the profile at `stop` when the profile numbered `next` follows it. */
static int prepend(struct chain *chain, int stop, int next, uint8_t *leg)
{
    uint32_t key = ((uint32_t)(next + 1) << 8 | (uint32_t)stop) + 1;
    /* The memo is a direct-mapped cache, indexed by Fibonacci hashing. */
    struct memo *memo = &chain->memos[key * 0x9e3779b1U >> (32 - MEMO_BITS)];
    if (memo->key != key) {
        struct profile profile = {.stop = (uint64_t)stop};
        const struct profile *after = next == END ? NULL : intern_get(&chain->profiles, next);
        int moves = after ? leg_table_prepend(chain->legs, stop, (int)after->stop, after->behind, profile.behind)
                          : leg_table_close(chain->legs, stop, profile.behind);
        *memo = (struct memo){key, (uint32_t)intern_add(&chain->profiles, &profile) << 8 |
                                       (uint32_t)int_min(moves, UINT8_MAX)};
    }
    *leg = (uint8_t)memo->value;
    return (int)(memo->value >> 8);
}

static int opening_cost(const struct chain *chain, const struct tour *tour)
{
    const struct profile *first = intern_get(&chain->profiles, tour->profile[0]);
    return leg_table_open(chain->legs, tour->order[0], first->behind);
}

static void evaluate_tour(struct chain *chain)
{
    struct tour *tour = &chain->tour;
    tour->cost = 0;
    for (int k = chain->count - 1, next = END; k >= 0; k--) {
        next = tour->profile[k] = prepend(chain, tour->order[k], next, &tour->leg[k]);
        tour->cost += tour->leg[k];
        chain->place[tour->order[k]] = (uint8_t)k;
    }
    tour->opening = opening_cost(chain, tour);
    tour->cost += tour->opening;
}

/* Works out the cost of a candidate whose order differs from the tour's at the places `low` to `high`. Returns the
 * lowest place that it wrote. */
static int evaluate_change(struct chain *chain, struct tour *candidate, int low, int high)
{
    const struct tour *tour = &chain->tour;
    int next = high + 1 < chain->count ? tour->profile[high + 1] : END;
    candidate->cost = tour->cost;
    candidate->opening = tour->opening;
    for (int k = high; k >= 0; k--) {
        int old = chain->place[candidate->order[k]];
        if (next == (old + 1 < chain->count ? tour->profile[old + 1] : END)) {
            if (k < low)
                return k + 1;
            candidate->profile[k] = tour->profile[old];
            candidate->leg[k] = tour->leg[old];
        } else {
            candidate->profile[k] = prepend(chain, candidate->order[k], next, &candidate->leg[k]);
        }
        candidate->cost += candidate->leg[k] - tour->leg[k];
        next = candidate->profile[k];
    }
    if (next != tour->profile[0])
        candidate->opening = opening_cost(chain, candidate);
    candidate->cost += candidate->opening - tour->opening;
    return 0;
}

static void reverse(uint8_t *order, int low, int high)
{
    for (; low < high; low++, high--) {
        uint8_t stop = order[low];
        order[low] = order[high];
        order[high] = stop;
    }
}

/* Changes the order so that the stop at `from` comes beside the one at `to`, and returns the places changed. Of ten
 * changes, three are 2-opt, one is a swap and six are or-opt. */
static struct span propose(struct chain *chain, uint8_t *order, int from, int to)
{
    struct rng *rng = &chain->rng;
    int kind = rng_below(rng, 10), side = rng_below(rng, 2);
    if (kind < 3) { /* 2-opt: reverse what lies between */
        struct span span = {int_min(from, to) + side, int_max(from, to) - 1 + side};
        if (rng_below(rng, chain->count) == 0)
            span = side ? (struct span){from, chain->count - 1} : (struct span){0, from};
        reverse(order, span.low, span.high);
        return span;
    }
    if (kind == 3) { /* swap */
        to = int_clamp(to + rng_between(rng, -1, 1), 0, chain->count - 1);
        order[from] = chain->tour.order[to];
        order[to] = chain->tour.order[from];
        return (struct span){int_min(from, to), int_max(from, to)};
    }
    /* Or-opt moves a run of stops that has `from` at one end into the gap beside `to`. Reversing two neighbouring
     * runs and then the whole swaps them. */
    int extra = 0, gap = to + side;
    if (kind >= 8)
        extra = rng_below(rng, chain->count / 3 + 1);
    else if (kind >= 6)
        extra = rng_below(rng, 3);
    bool leads = rng_below(rng, 2);
    struct span run = leads ? (struct span){from, int_min(from + extra, chain->count - 1)}
                            : (struct span){int_max(from - extra, 0), from};
    if (span_has(run, to))
        return SPAN_EMPTY;
    struct span between = gap <= run.low ? (struct span){gap, run.low - 1} : (struct span){run.high + 1, gap - 1};
    struct span whole = {int_min(run.low, gap), int_max(run.high, gap - 1)};
    if (leads == side)
        reverse(order, run.low, run.high);
    reverse(order, between.low, between.high);
    reverse(order, whole.low, whole.high);
    return whole;
}

/* Returns what a change adds to the tour by distance alone, in eighths of a move. */
static int rough_change(const struct chain *chain, const uint8_t *order, struct span changed)
{
    int change = 0;
    for (int k = int_max(changed.low, 1); k <= int_min(changed.high + 1, chain->count - 1); k++)
        change += leg_table_rough_cost(chain->legs, order[k - 1], order[k]) -
                  leg_table_rough_cost(chain->legs, chain->tour.order[k - 1], chain->tour.order[k]);
    return change;
}

/* Accepts a tour that is n moves worse with a chance of odds^n. */
static void try_change(struct chain *chain, double odds)
{
    struct tour *tour = &chain->tour, candidate;
    int from = rng_below(&chain->rng, chain->count), near_count;
    const int *near = leg_table_neighbours(chain->legs, tour->order[from], &near_count);
    int rank = rng_below(&chain->rng, 1 + rng_below(&chain->rng, near_count));
    memcpy(candidate.order, tour->order, sizeof candidate.order);
    struct span changed = propose(chain, candidate.order, from, chain->place[near[rank]]);
    int allowance = 0;
    while (rng_real(&chain->rng) < odds)
        allowance++;
    if (changed.low >= changed.high || rough_change(chain, candidate.order, changed) > ROUGH_TOLERANCE + 8 * allowance)
        return;
    int low = evaluate_change(chain, &candidate, changed.low, changed.high);
    if (candidate.cost > tour->cost + allowance)
        return;
    for (int k = low; k <= changed.high; k++) {
        tour->order[k] = candidate.order[k];
        tour->profile[k] = candidate.profile[k];
        tour->leg[k] = candidate.leg[k];
        chain->place[candidate.order[k]] = (uint8_t)k;
    }
    tour->cost = candidate.cost;
    tour->opening = candidate.opening;
    if (tour->cost <= chain->best_cost) {
        chain->best_cost = tour->cost;
        memcpy(chain->best, tour->order, sizeof chain->best);
    }
}

static void forget_profiles(struct chain *chain)
{
    intern_free(&chain->profiles);
    memset(chain->memos, 0, sizeof *chain->memos << MEMO_BITS);
    evaluate_tour(chain);
}

static void run_chain(void *context, int worker)
{
    struct anneal *anneal = context;
    struct chain *chain = &anneal->chains[worker];
    for (int64_t i = anneal->round_done; i < anneal->round_done + anneal->batch; i++) {
        if (chain->profiles.count + chain->count > chain->max_profiles)
            forget_profiles(chain);
        double cooled = (double)i / (double)anneal->round_length;
        try_change(chain, hot + (cold - hot) * cooled);
    }
}

struct anneal *anneal_new(const struct leg_table *legs, const uint8_t *order, int count, uint64_t seed, size_t memory)
{
    struct anneal *anneal = mem_zeroed(1, sizeof *anneal);
    anneal->round_length = (int64_t)count * FIRST_ROUND_PER_STOP;
    for (int i = 0; i < PARALLEL_WORKERS; i++) {
        struct chain *chain = &anneal->chains[i];
        chain->legs = legs;
        chain->count = count;
        chain->rng.state = rng_combine(seed, (uint64_t)i);
        chain->profiles.record_size = offsetof(struct profile, behind) + (size_t)leg_table_width(legs);
        size_t fit = memory / PARALLEL_WORKERS / (2 * chain->profiles.record_size);
        chain->max_profiles = fit > MAX_PROFILES ? MAX_PROFILES : int_max((int)fit, 4 * count);
        chain->memos = mem_zeroed((size_t)1 << MEMO_BITS, sizeof *chain->memos);
        memcpy(chain->tour.order, order, (size_t)count);
        memcpy(chain->best, order, (size_t)count);
        evaluate_tour(chain);
        chain->best_cost = chain->tour.cost;
    }
    return anneal;
}

void anneal_free(struct anneal *anneal)
{
    if (!anneal)
        return;
    for (int i = 0; i < PARALLEL_WORKERS; i++) {
        intern_free(&anneal->chains[i].profiles);
        free(anneal->chains[i].memos);
    }
    free(anneal);
}

void anneal_advance(struct anneal *anneal, int64_t trials)
{
    int64_t left = anneal->round_length - anneal->round_done;
    anneal->batch = trials / PARALLEL_WORKERS + 1 < left ? trials / PARALLEL_WORKERS + 1 : left;
    parallel_run(run_chain, anneal);
    anneal->round_done += anneal->batch;
    if (anneal->round_done < anneal->round_length)
        return;
    anneal->rounds++;
    anneal->round_done = 0;
    anneal->round_length += anneal->round_length / 3;
}

int anneal_rounds(const struct anneal *anneal)
{
    return anneal->rounds;
}

int anneal_best(const struct anneal *anneal, uint8_t *order)
{
    const struct chain *best = &anneal->chains[0];
    if (anneal->chains[1].best_cost < best->best_cost)
        best = &anneal->chains[1];
    memcpy(order, best->best, (size_t)best->count);
    return best->best_cost;
}
