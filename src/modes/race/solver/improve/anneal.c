/* Simulated annealing tries a random change to the tour (reorder.h). It keeps the change if the tour is no worse, and
 * sometimes keeps it anyway, less often as the temperature falls. Each core runs a *chain*: a tour of its own.
 *
 * A tour's cost is worked out from its last stop backward, with a *profile* at each stop: the extra moves that the rest
 * of the tour takes from each velocity there. Three things make costing quick. A change's effect on the profiles dies
 * out a few stops before it, and from there the old costs serve. The same short sequences of stops keep coming back, so
 * each step of the calculation is memoised. And a plainly bad change is rejected before its cost is complete. */
#include "modes/race/solver/improve/anneal.h"

#include <math.h>
#include <string.h>

#include "base/parallel.h"
#include "modes/race/solver/improve/reorder.h"
#include "search/intern.h"

enum {
    MAX_STOPS = TRACK_MAX_CHECKPOINTS,
    NO_PROFILE = -1, /* what follows the last stop */
    MAX_MEMO_BITS = 19,
    MAX_PROFILES = 1 << 17,
    FIRST_ROUND_TRIALS_PER_STOP = 600,
    REJECTED = -1,
};

/* A change is rejected early if it adds the allowed moves and a margin more: ROUGH_MARGIN when it is judged by distance
 * alone, or the partial margin part of the way through its exact costing. The rest of a tour seldom wins back so much.
 * The partial margin is one and a half times the average leg, but at least MIN_PARTIAL_MARGIN moves. */
enum { ROUGH_MARGIN = 4, MIN_PARTIAL_MARGIN = 3 };

/* The temperatures, in moves, at the start and the end of a round. The shape of the whole tour freezes between these
 * two, so time spent much hotter or colder is wasted. */
static const double hot_temperature = 0.40, cold_temperature = 0.28;

/* The best tours take long legs at speed. There are far more tours of short legs, so a chain left to itself wanders
 * among those. To offset that, a change is credited with this share of what it adds to the tour by distance alone. */
static const double long_leg_credit = 0.1;

struct tour {
    uint8_t order[MAX_STOPS];
    int profile_ids[MAX_STOPS];   /* for each index in the order: an id in the chain's `profiles` */
    uint8_t leg_moves[MAX_STOPS]; /* the moves that the stop at each index adds to the tour after it */
    int opening_moves;            /* from the start to the first stop */
    int cost;                     /* all the moves */
};

/* A profile and its stop, as they are interned. Only the first leg_table_width() bytes of `extra_moves` are kept. */
struct profile {
    uint64_t stop;
    uint8_t extra_moves[LEG_TABLE_MAX_WIDTH];
};

/* One remembered call of prepend_stop. */
struct memo {
    uint32_t key;   /* made from the next stop's profile and the stop, plus one, since 0 marks an empty memo */
    uint32_t value; /* the profile's id << 8 | the moves of the leg */
};

struct chain {
    const struct leg_table *legs;
    int stop_count, max_profiles;
    struct rng rng;
    struct intern profiles;
    struct memo *memos;
    int memo_bits; /* there are 2 to this power of memos */
    struct tour tour;
    uint8_t index_of[MAX_STOPS]; /* each stop's index in the tour */
    uint8_t best_order[MAX_STOPS];
    int best_cost;
    char padding_against_false_sharing[CACHE_LINE_BYTES];
};

/* A *round* cools from hot to cold. A *trial* is one attempted change, and these counts are per chain. */
struct anneal {
    struct chain chains[PARALLEL_WORKERS];
    int rounds_done;
    int64_t round_trials, trials_done; /* this round's length, and how much of it is done */
    int64_t batch_trials;              /* in this call of anneal_advance */
};

/* Returns the id of the profile at `stop` when the profile `next_id` follows, and sets the moves that the stop adds. */
static int prepend_stop(struct chain *chain, int stop, int next_id, uint8_t *leg_moves)
{
    uint32_t key = ((uint32_t)(next_id - NO_PROFILE) << 8 | (uint32_t)stop) + 1;
    /* The memos are a direct-mapped cache, indexed by Fibonacci hashing. */
    struct memo *memo = &chain->memos[key * 0x9e3779b1U >> (32 - chain->memo_bits)];
    if (memo->key != key) {
        struct profile profile = {.stop = (uint64_t)stop};
        int moves;
        if (next_id == NO_PROFILE) {
            moves = leg_table_end_at(chain->legs, stop, profile.extra_moves);
        } else {
            const struct profile *next = intern_get(&chain->profiles, next_id);
            moves = leg_table_prepend(chain->legs, stop, (int)next->stop, next->extra_moves, profile.extra_moves);
        }
        *memo = (struct memo){key, (uint32_t)intern_add(&chain->profiles, &profile) << 8 |
                                       (uint32_t)int_min(moves, UINT8_MAX)};
    }
    *leg_moves = (uint8_t)memo->value;
    return (int)(memo->value >> 8);
}

static int opening_moves(const struct chain *chain, const struct tour *tour)
{
    const struct profile *first = intern_get(&chain->profiles, tour->profile_ids[0]);
    return leg_table_start_at(chain->legs, tour->order[0], first->extra_moves);
}

static int profile_after(const struct chain *chain, int index)
{
    return index + 1 < chain->stop_count ? chain->tour.profile_ids[index + 1] : NO_PROFILE;
}

static void evaluate_tour(struct chain *chain)
{
    struct tour *tour = &chain->tour;
    tour->cost = 0;
    for (int i = chain->stop_count - 1; i >= 0; i--) {
        tour->profile_ids[i] = prepend_stop(chain, tour->order[i], profile_after(chain, i), &tour->leg_moves[i]);
        tour->cost += tour->leg_moves[i];
        chain->index_of[tour->order[i]] = (uint8_t)i;
    }
    tour->opening_moves = opening_moves(chain, tour);
    tour->cost += tour->opening_moves;
}

/* Works out the cost of a candidate whose order differs from the tour's only within `changed`. Returns the lowest index
 * at which the candidate's profiles differ, or REJECTED if it adds more than `allowed_moves` to the tour. */
static int evaluate_candidate(struct chain *chain, struct tour *candidate, struct span changed, double allowed_moves)
{
    const struct tour *tour = &chain->tour;
    int next_id = profile_after(chain, changed.high), added_moves = 0, i;
    int partial_margin = int_max(MIN_PARTIAL_MARGIN, int_divide_up(3 * tour->cost, 2 * chain->stop_count));
    for (i = changed.high; i >= 0; i--) {
        int stop = candidate->order[i], old_index = chain->index_of[stop];
        if (next_id != profile_after(chain, old_index)) {
            next_id = prepend_stop(chain, stop, next_id, &candidate->leg_moves[i]);
        } else if (i >= changed.low) {
            next_id = tour->profile_ids[old_index]; /* The same profile follows the stop, so its old costs hold. */
            candidate->leg_moves[i] = tour->leg_moves[old_index];
        } else {
            break; /* From here to the start, the candidate is the same as the tour. */
        }
        candidate->profile_ids[i] = next_id;
        added_moves += candidate->leg_moves[i] - tour->leg_moves[old_index];
        if (added_moves > (int)allowed_moves + partial_margin)
            return REJECTED;
    }
    candidate->opening_moves = i < 0 ? opening_moves(chain, candidate) : tour->opening_moves;
    added_moves += candidate->opening_moves - tour->opening_moves;
    candidate->cost = tour->cost + added_moves;
    return added_moves > allowed_moves ? REJECTED : i + 1;
}

/* Returns the moves that a change adds to the tour, judged by distance alone. */
static double rough_added_moves(const struct chain *chain, const uint8_t *order, struct span changed)
{
    int eighths = 0;
    for (int i = int_max(changed.low, 1); i <= int_min(changed.high + 1, chain->stop_count - 1); i++)
        eighths += leg_table_rough_eighths(chain->legs, order[i - 1], order[i]) -
                   leg_table_rough_eighths(chain->legs, chain->tour.order[i - 1], chain->tour.order[i]);
    return eighths / (double)EIGHTHS_PER_MOVE;
}

static void accept_candidate(struct chain *chain, const struct tour *candidate, struct span differing)
{
    struct tour *tour = &chain->tour;
    for (int i = differing.low; i <= differing.high; i++) {
        tour->order[i] = candidate->order[i];
        tour->profile_ids[i] = candidate->profile_ids[i];
        tour->leg_moves[i] = candidate->leg_moves[i];
        chain->index_of[candidate->order[i]] = (uint8_t)i;
    }
    tour->cost = candidate->cost;
    tour->opening_moves = candidate->opening_moves;
    if (tour->cost <= chain->best_cost) {
        chain->best_cost = tour->cost;
        memcpy(chain->best_order, tour->order, sizeof chain->best_order);
    }
}

/* The Metropolis rule accepts a tour that is n moves worse with a chance of exp(-n / temperature). Here the greatest n
 * to accept is drawn first, which comes to the same and allows an early rejection. */
static void try_change(struct chain *chain, double temperature)
{
    struct tour candidate;
    memcpy(candidate.order, chain->tour.order, sizeof candidate.order);
    struct span changed =
        reorder_randomly(chain->legs, candidate.order, chain->index_of, chain->stop_count, &chain->rng);
    if (changed.low >= changed.high)
        return;
    double allowed_moves = -temperature * log(1 - rng_real(&chain->rng));
    double rough_moves = rough_added_moves(chain, candidate.order, changed);
    if (rough_moves > floor(allowed_moves) + ROUGH_MARGIN)
        return;
    int lowest_differing =
        evaluate_candidate(chain, &candidate, changed, allowed_moves + long_leg_credit * rough_moves);
    if (lowest_differing != REJECTED)
        accept_candidate(chain, &candidate, (struct span){lowest_differing, changed.high});
}

/* Makes room by dropping every profile and memo but those of the current tour. */
static void rebuild_profiles(struct chain *chain)
{
    intern_free(&chain->profiles);
    memset(chain->memos, 0, sizeof *chain->memos << chain->memo_bits);
    evaluate_tour(chain);
}

static void run_batch(void *context, int worker)
{
    struct anneal *anneal = context;
    struct chain *chain = &anneal->chains[worker];
    for (int64_t i = anneal->trials_done; i < anneal->trials_done + anneal->batch_trials; i++) {
        if (chain->profiles.count + chain->stop_count > chain->max_profiles)
            rebuild_profiles(chain);
        try_change(chain,
                   hot_temperature + (cold_temperature - hot_temperature) * (double)i / (double)anneal->round_trials);
    }
}

struct anneal *anneal_new(const struct leg_table *legs, const uint8_t *order, int stop_count, uint64_t seed,
                          size_t memory_limit)
{
    struct anneal *anneal = mem_zeroed(1, sizeof *anneal);
    anneal->round_trials = (int64_t)stop_count * FIRST_ROUND_TRIALS_PER_STOP;
    for (int i = 0; i < PARALLEL_WORKERS; i++) {
        struct chain *chain = &anneal->chains[i];
        chain->legs = legs;
        chain->stop_count = stop_count;
        chain->rng.state = rng_combine(seed, (uint64_t)i);
        chain->profiles.record_size = offsetof(struct profile, extra_moves) + (size_t)leg_table_width(legs);
        /* The memos take at most half of a chain's memory, and the profiles the rest. */
        size_t half_share = memory_limit / PARALLEL_WORKERS / 2;
        chain->memo_bits = MAX_MEMO_BITS;
        while (chain->memo_bits > 1 && sizeof *chain->memos << chain->memo_bits > half_share)
            chain->memo_bits--;
        /* The intern table grows by doubling, so it may hold twice the room that its profiles need. */
        size_t affordable_count = half_share / (2 * chain->profiles.record_size);
        int min_count = 4 * stop_count; /* enough for the tour and a few candidates */
        chain->max_profiles =
            affordable_count > MAX_PROFILES ? MAX_PROFILES : int_max((int)affordable_count, min_count);
        chain->memos = mem_zeroed((size_t)1 << chain->memo_bits, sizeof *chain->memos);
        memcpy(chain->tour.order, order, (size_t)stop_count);
        memcpy(chain->best_order, order, (size_t)stop_count);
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

void anneal_advance(struct anneal *anneal, int64_t trial_count)
{
    int64_t remaining = anneal->round_trials - anneal->trials_done;
    int64_t trials_per_chain = trial_count / PARALLEL_WORKERS + 1;
    anneal->batch_trials = trials_per_chain < remaining ? trials_per_chain : remaining;
    parallel_run(run_batch, anneal);
    anneal->trials_done += anneal->batch_trials;
    if (anneal->trials_done < anneal->round_trials)
        return;
    anneal->rounds_done++;
    anneal->trials_done = 0;
    anneal->round_trials += anneal->round_trials / 3;
}

int anneal_rounds_done(const struct anneal *anneal)
{
    return anneal->rounds_done;
}

int anneal_best(const struct anneal *anneal, uint8_t *order)
{
    const struct chain *best = &anneal->chains[0];
    for (int i = 1; i < PARALLEL_WORKERS; i++)
        if (anneal->chains[i].best_cost < best->best_cost)
            best = &anneal->chains[i];
    memcpy(order, best->best_order, (size_t)best->stop_count);
    return best->best_cost;
}
