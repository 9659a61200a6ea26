/* The prizes rise by projected gradient ascent, with the constraints found as they are needed (cutting planes).
 *
 * A *round* adds the same step to every prize. Then it lowers the prizes again, as little as it can, until none of the
 * loops known so far earns more than it costs, and asks the loop search for another loop that does. The round is over
 * when there is none. Only such a search, which works in integers, gives a bound, so rounding errors here cannot make a
 * bound false. */
#include "modes/race/solver/bound/prizes.h"

#include <math.h>

enum {
    MAX_ROUNDS = 200,
    FEW_LOOPS = 4,    /* the step grows after a round that found no more loops than this */
    MANY_LOOPS = 25,  /* the step shrinks after a round that found more loops than this */
    IDLE_ROUNDS = 4,  /* a loop that has lowered no prize for more rounds than this is forgotten */
    MARGIN_UNITS = 2, /* PRIZE_UNITs taken off each prize, so that a nearly balanced loop makes no profit */
};

/* Steps and gains are in moves. The prizes have stopped rising when a round adds less than least_gain to their sum. */
static const double first_step = 0.2, longest_step = 2, least_gain = 0.01;
static const double step_growth_factor = 1.5, step_shrink_factor = 0.7;

struct known_loop {
    struct loop loop;
    int squared_visit_sum;      /* the sum, over its stops, of the square of the visits to each */
    double reduction_per_visit; /* how much the loop has lowered a stop's prize, for each visit to the stop */
    int idle_rounds;
};

struct prizes {
    struct loop_search *search;
    int prize_count;                          /* one for each stop, and then one for the start */
    double values[TRACK_MAX_CHECKPOINTS + 1]; /* in moves */
    ARRAY(struct known_loop) loops;
    double step;
    int round_count, loops_this_round;
    bool is_searching;     /* the loop search is in progress */
    int64_t sum, best_sum; /* after the last round and after the best, in PRIZE_UNITs */
};

static void lower_prizes(struct prizes *prizes, const struct loop *loop, double amount)
{
    for (int i = 0; i < loop->stops.count; i++)
        prizes->values[loop->stops.items[i]] -= amount;
}

/* The loops that held the prizes down last round will mostly do so again, so each starts with its last reduction. */
static void begin_round(struct prizes *prizes, double step)
{
    int kept_count = 0;
    for (int i = 0; i < prizes->prize_count; i++)
        prizes->values[i] += step;
    for (int i = 0; i < prizes->loops.count; i++) {
        struct known_loop known = prizes->loops.items[i];
        known.reduction_per_visit *= step / prizes->step;
        known.idle_rounds = known.reduction_per_visit > 0 ? 0 : known.idle_rounds + 1;
        lower_prizes(prizes, &known.loop, known.reduction_per_visit);
        if (known.idle_rounds > IDLE_ROUNDS)
            array_free(&known.loop.stops);
        else
            prizes->loops.items[kept_count++] = known;
    }
    prizes->loops.count = kept_count;
    prizes->step = step;
    prizes->loops_this_round = 0;
}

/* Reaching a stop takes at least a move, so a prize of one move is safe to start from. */
struct prizes *prizes_new(struct loop_search *search, int stop_count)
{
    struct prizes *prizes = mem_zeroed(1, sizeof *prizes);
    *prizes = (struct prizes){.search = search, .prize_count = stop_count + 1, .step = first_step};
    for (int stop = 0; stop < stop_count; stop++)
        prizes->values[stop] = 1;
    begin_round(prizes, first_step);
    return prizes;
}

void prizes_free(struct prizes *prizes)
{
    if (!prizes)
        return;
    for (int i = 0; i < prizes->loops.count; i++)
        array_free(&prizes->loops.items[i].loop.stops);
    array_free(&prizes->loops);
    free(prizes);
}

/* Makes one pass of Hildreth's method, which converges on the nearest prizes that satisfy every known loop. Each loop
 * in turn changes its reduction so that it earns exactly what it costs, but never gives back more than it took. Returns
 * true if nothing changed by enough to matter. */
static bool balance_loops(struct prizes *prizes, int64_t *budget)
{
    double greatest_change = 0;
    *budget -= prizes->prize_count;
    for (int i = 0; i < prizes->loops.count; i++) {
        struct known_loop *known = &prizes->loops.items[i];
        double profit = -known->loop.moves;
        for (int visit = 0; visit < known->loop.stops.count; visit++)
            profit += prizes->values[known->loop.stops.items[visit]];
        double change = fmax(profit / known->squared_visit_sum, -known->reduction_per_visit);
        if (change != 0)
            lower_prizes(prizes, &known->loop, change);
        known->reduction_per_visit += change;
        greatest_change = fmax(greatest_change, fabs(change));
        *budget -= known->loop.stops.count;
    }
    return greatest_change * PRIZE_UNIT < MARGIN_UNITS / 2.0;
}

static void begin_search(struct prizes *prizes)
{
    int prize_units[TRACK_MAX_CHECKPOINTS + 1];
    for (int i = 0; i < prizes->prize_count; i++)
        prize_units[i] = (int)floor(prizes->values[i] * PRIZE_UNIT) - MARGIN_UNITS;
    loop_search_begin(prizes->search, prize_units);
    prizes->is_searching = true;
}

static void add_loop(struct prizes *prizes, struct loop loop)
{
    int visits[TRACK_MAX_CHECKPOINTS + 1] = {0}, squared_visit_sum = 0;
    for (int i = 0; i < loop.stops.count; i++)
        visits[loop.stops.items[i]]++;
    for (int stop = 0; stop < prizes->prize_count; stop++)
        squared_visit_sum += visits[stop] * visits[stop];
    array_push(&prizes->loops, (struct known_loop){.loop = loop, .squared_visit_sum = squared_visit_sum});
    prizes->loops_this_round++;
}

/* Raises the start's prize to the least net cost of a run, which is the most that keeps every run unprofitable. Returns
 * true if this round was the last, and otherwise begins the next. */
static bool end_round(struct prizes *prizes)
{
    const struct net_costs *costs = loop_search_net_costs(prizes->search);
    int start_index = prizes->prize_count - 1;
    int64_t sum = costs->from_start, previous_sum = prizes->sum;
    for (int stop = 0; stop < start_index; stop++)
        sum += costs->prizes[stop];
    prizes->values[start_index] = fmax(prizes->values[start_index], (double)costs->from_start / PRIZE_UNIT);
    prizes->sum = sum;
    if (sum > prizes->best_sum)
        prizes->best_sum = sum;
    if (++prizes->round_count == MAX_ROUNDS || (double)(sum - previous_sum) < least_gain * PRIZE_UNIT)
        return true;
    double step = prizes->step;
    if (prizes->loops_this_round <= FEW_LOOPS)
        step = fmin(step * step_growth_factor, longest_step);
    else if (prizes->loops_this_round > MANY_LOOPS)
        step *= step_shrink_factor;
    begin_round(prizes, step);
    return false;
}

bool prizes_advance(struct prizes *prizes, int64_t *budget)
{
    while (*budget > 0) {
        if (!prizes->is_searching) {
            bool is_balanced = balance_loops(prizes, budget);
            if (is_balanced)
                begin_search(prizes);
            continue;
        }
        struct loop loop = {0};
        enum loop_status status = loop_search_advance(prizes->search, &loop, budget);
        prizes->is_searching = status == LOOP_PAUSED;
        if (status == LOOP_FOUND)
            add_loop(prizes, loop);
        if (status == LOOP_NONE && end_round(prizes))
            return true;
    }
    return false;
}

int prizes_bound(const struct prizes *prizes)
{
    return (int)((prizes->best_sum + PRIZE_UNIT - 1) / PRIZE_UNIT);
}
