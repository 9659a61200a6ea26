/* A tour is priced from its last stop backward, a profile at each stop. Two things make that quick. Profiles forget:
 * a few stops before a change they are the same as they were, and the old prices serve. And the same short runs of
 * stops keep coming back, so each (profile, stop before it) is worked out once and then looked up. */
#include "modes/race/solver/anneal.h"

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
    ROUGH_TOLERANCE = 32, /* a change that looks this many eighths of a move worse by distance is not priced */
};

/* The odds of accepting a tour that is one move worse, at the start and the end of a round. */
static const double hot = 0.06, cold = 0.005;

struct tour {
    uint8_t order[MAX_STOPS];
    int profile[MAX_STOPS]; /* at each place, by number */
    uint8_t leg[MAX_STOPS]; /* the moves that each place adds */
    int opening, cost;
};

/* As interned: the stop is part of a profile's identity. */
struct profile {
    uint64_t stop;
    uint8_t behind[LEGS_MAX_WIDTH];
};

struct memo {
    uint32_t question; /* the next profile and the stop, plus one */
    uint32_t answer;   /* the profile and the leg */
};

struct chain {
    const struct legs *legs;
    int count, max_profiles;
    struct rng rng;
    struct intern profiles;
    struct memo *memos;
    struct tour tour;
    uint8_t place[MAX_STOPS]; /* of each stop in the tour */
    uint8_t best[MAX_STOPS];
    int best_cost;
    char own_cache_line[64];
};

struct anneal {
    struct chain chains[PARALLEL_WORKERS];
    int rounds;
    int64_t round_length, round_done, batch;
};

/* Returns the profile at `stop` when the profile numbered `next` follows it. */
static int prepend(struct chain *chain, int stop, int next, uint8_t *leg)
{
    uint32_t question = ((uint32_t)(next + 1) << 8 | (uint32_t)stop) + 1;
    struct memo *memo = &chain->memos[question * 0x9e3779b1U >> (32 - MEMO_BITS)];
    if (memo->question != question) {
        struct profile profile = {.stop = (uint64_t)stop};
        const struct profile *after = next == END ? NULL : intern_get(&chain->profiles, next);
        int moves = after ? legs_prepend(chain->legs, stop, (int)after->stop, after->behind, profile.behind)
                          : legs_close(chain->legs, stop, profile.behind);
        *memo = (struct memo){question, (uint32_t)intern_add(&chain->profiles, &profile) << 8 |
                                            (uint32_t)int_min(moves, UINT8_MAX)};
    }
    *leg = (uint8_t)memo->answer;
    return (int)(memo->answer >> 8);
}

static int opening_cost(const struct chain *chain, const struct tour *tour)
{
    const struct profile *first = intern_get(&chain->profiles, tour->profile[0]);
    return legs_open(chain->legs, tour->order[0], first->behind);
}

static void price_afresh(struct chain *chain)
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

/* Prices a trial whose order differs from the tour's at the places `low` to `high`.
 * Returns the lowest place whose price it wrote. */
static int price_change(struct chain *chain, struct tour *is_editor_test, int low, int high)
{
    const struct tour *tour = &chain->tour;
    int next = high + 1 < chain->count ? tour->profile[high + 1] : END;
    is_editor_test->cost = tour->cost;
    is_editor_test->opening = tour->opening;
    for (int k = high; k >= 0; k--) {
        int old = chain->place[is_editor_test->order[k]];
        if (next == (old + 1 < chain->count ? tour->profile[old + 1] : END)) {
            if (k < low)
                return k + 1;
            is_editor_test->profile[k] = tour->profile[old];
            is_editor_test->leg[k] = tour->leg[old];
        } else {
            is_editor_test->profile[k] = prepend(chain, is_editor_test->order[k], next, &is_editor_test->leg[k]);
        }
        is_editor_test->cost += is_editor_test->leg[k] - tour->leg[k];
        next = is_editor_test->profile[k];
    }
    if (next != tour->profile[0])
        is_editor_test->opening = opening_cost(chain, is_editor_test);
    is_editor_test->cost += is_editor_test->opening - tour->opening;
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

/* Changes the order so that the stop at `from` comes beside the one at `to`. Returns the places changed. */
static struct span propose(struct chain *chain, uint8_t *order, int from, int to)
{
    struct rng *rng = &chain->rng;
    int kind = rng_below(rng, 10), side = rng_below(rng, 2);
    if (kind < 3) { /* reverse what lies between */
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
    /* Move a run of stops that has `from` at one end, by swapping it with the run between it and the gap. */
    int extra = kind < 6 ? 0 : rng_below(rng, kind < 8 ? 3 : chain->count / 3 + 1), gap = to + side;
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

/* What a change adds by distance alone, in eighths of a move. */
static int rough_change(const struct chain *chain, const uint8_t *order, struct span changed)
{
    int change = 0;
    for (int k = int_max(changed.low, 1); k <= int_min(changed.high + 1, chain->count - 1); k++)
        change += legs_rough_cost(chain->legs, order[k - 1], order[k]) -
                  legs_rough_cost(chain->legs, chain->tour.order[k - 1], chain->tour.order[k]);
    return change;
}

/* Accepts a tour that is n moves worse with a chance of odds^n. */
static void try_change(struct chain *chain, double odds)
{
    struct tour *tour = &chain->tour, is_editor_test;
    int from = rng_below(&chain->rng, chain->count), near_count;
    const int *near = legs_neighbours(chain->legs, tour->order[from], &near_count);
    int rank = rng_below(&chain->rng, 1 + rng_below(&chain->rng, near_count));
    memcpy(is_editor_test.order, tour->order, sizeof is_editor_test.order);
    struct span changed = propose(chain, is_editor_test.order, from, chain->place[near[rank]]);
    int allowance = 0;
    while (rng_real(&chain->rng) < odds)
        allowance++;
    if (changed.low >= changed.high ||
        rough_change(chain, is_editor_test.order, changed) > ROUGH_TOLERANCE + 8 * allowance)
        return;
    int low = price_change(chain, &is_editor_test, changed.low, changed.high);
    if (is_editor_test.cost > tour->cost + allowance)
        return;
    for (int k = low; k <= changed.high; k++) {
        tour->order[k] = is_editor_test.order[k];
        tour->profile[k] = is_editor_test.profile[k];
        tour->leg[k] = is_editor_test.leg[k];
        chain->place[is_editor_test.order[k]] = (uint8_t)k;
    }
    tour->cost = is_editor_test.cost;
    tour->opening = is_editor_test.opening;
    if (tour->cost <= chain->best_cost) {
        chain->best_cost = tour->cost;
        memcpy(chain->best, tour->order, sizeof chain->best);
    }
}

static void forget_profiles(struct chain *chain)
{
    intern_free(&chain->profiles);
    memset(chain->memos, 0, sizeof *chain->memos << MEMO_BITS);
    price_afresh(chain);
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

struct anneal *anneal_new(const struct legs *legs, const uint8_t *order, int count, uint64_t seed, size_t memory)
{
    struct anneal *anneal = mem_zeroed(1, sizeof *anneal);
    anneal->round_length = (int64_t)count * FIRST_ROUND_PER_STOP;
    for (int i = 0; i < PARALLEL_WORKERS; i++) {
        struct chain *chain = &anneal->chains[i];
        chain->legs = legs;
        chain->count = count;
        chain->rng.state = rng_combine(seed, (uint64_t)i);
        chain->profiles.size = offsetof(struct profile, behind) + (size_t)legs_width(legs);
        size_t fit = memory / PARALLEL_WORKERS / (2 * chain->profiles.size);
        chain->max_profiles = fit > MAX_PROFILES ? MAX_PROFILES : int_max((int)fit, 4 * count);
        chain->memos = mem_zeroed((size_t)1 << MEMO_BITS, sizeof *chain->memos);
        memcpy(chain->tour.order, order, (size_t)count);
        memcpy(chain->best, order, (size_t)count);
        price_afresh(chain);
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
    const struct chain *best = &anneal->chains[anneal->chains[1].best_cost < anneal->chains[0].best_cost];
    memcpy(order, best->best, (size_t)best->count);
    return best->best_cost;
}
