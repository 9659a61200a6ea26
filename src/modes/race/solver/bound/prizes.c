/* The prizes rise by projected gradient ascent, with the constraints found as they are needed (cutting planes).
 *
 * A *round* adds the same step to every prize. Then it lowers them again, as little as it can, until none of the loops
 * known so far earns more than it costs, and asks the loop search for another that does. The round is over when there
 * is none. Only such a search gives a bound, so the real arithmetic here cannot make one false. */
#include "modes/race/solver/bound/prizes.h"

#include <math.h>

enum {
    MAX_ROUNDS = 200,
    FEW_LOOPS = 4,   /* after a round that found so few, the step grows */
    MANY_LOOPS = 25, /* and after one that found more than this, it shrinks */
    IDLE_ROUNDS = 4, /* a loop that has lowered no prize for so long is forgotten */
    MARGIN = 2,      /* the units that are taken off each prize, so that a loop which is nearly balanced does not pay */
};

/* All in moves. The prizes have stopped rising when a round adds less than least_gain to their sum. */
static const double first_step = 0.2, longest_step = 2, least_gain = 0.01;

struct known_loop {
    struct loop loop;
    int squares; /* the sum, over its stops, of the square of the visits to each */
    double cut;  /* how much it takes off a stop's prize for each visit */
    int idle_rounds;
};

struct prizes {
    struct loop_search *search;
    int count; /* of the prizes, the start's being the last */
    double values[TRACK_MAX_CHECKPOINTS + 1];
    ARRAY(struct known_loop) loops;
    double step;
    int rounds, loops_this_round;
    bool is_searching;
    int64_t sum, best_sum; /* after the last round and after the best, in PRIZE_UNITs */
};

static void lower_prizes(struct prizes *prizes, const struct loop *loop, double amount)
{
    for (int i = 0; i < loop->stops.count; i++)
        prizes->values[loop->stops.items[i]] -= amount;
}

/* The loops that held the prizes down in the last round will mostly do so again, so each starts with its last cut. */
static void begin_round(struct prizes *prizes, double step)
{
    int kept = 0;
    for (int i = 0; i < prizes->count; i++)
        prizes->values[i] += step;
    for (int i = 0; i < prizes->loops.count; i++) {
        struct known_loop known = prizes->loops.items[i];
        known.cut *= step / prizes->step;
        known.idle_rounds = known.cut > 0 ? 0 : known.idle_rounds + 1;
        lower_prizes(prizes, &known.loop, known.cut);
        if (known.idle_rounds > IDLE_ROUNDS)
            array_free(&known.loop.stops);
        else
            prizes->loops.items[kept++] = known;
    }
    prizes->loops.count = kept;
    prizes->step = step;
    prizes->loops_this_round = 0;
}

/* No leg takes less than a move, so a prize of one move is safe to start from. */
struct prizes *prizes_new(struct loop_search *search, int stops)
{
    struct prizes *prizes = mem_zeroed(1, sizeof *prizes);
    *prizes = (struct prizes){.search = search, .count = stops + 1, .step = first_step};
    for (int stop = 0; stop < stops; stop++)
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
 * in turn changes its cut so that it earns exactly what it costs, but never gives back more than it took. Returns true
 * if nothing changed by enough to matter. */
static bool balance_loops(struct prizes *prizes, int64_t *budget)
{
    double greatest = 0;
    *budget -= prizes->count;
    for (int i = 0; i < prizes->loops.count; i++) {
        struct known_loop *known = &prizes->loops.items[i];
        double profit = -known->loop.moves;
        for (int visit = 0; visit < known->loop.stops.count; visit++)
            profit += prizes->values[known->loop.stops.items[visit]];
        double change = fmax(profit / known->squares, -known->cut);
        if (change != 0)
            lower_prizes(prizes, &known->loop, change);
        known->cut += change;
        greatest = fmax(greatest, fabs(change));
        *budget -= known->loop.stops.count;
    }
    return greatest * PRIZE_UNIT < MARGIN / 2.0;
}

static void begin_search(struct prizes *prizes)
{
    int units[TRACK_MAX_CHECKPOINTS + 1];
    for (int i = 0; i < prizes->count; i++)
        units[i] = (int)floor(prizes->values[i] * PRIZE_UNIT) - MARGIN;
    loop_search_begin(prizes->search, units);
}

static void add_loop(struct prizes *prizes, struct loop loop)
{
    int visits[TRACK_MAX_CHECKPOINTS + 1] = {0}, squares = 0;
    for (int i = 0; i < loop.stops.count; i++)
        visits[loop.stops.items[i]]++;
    for (int stop = 0; stop < prizes->count; stop++)
        squares += visits[stop] * visits[stop];
    array_push(&prizes->loops, (struct known_loop){.loop = loop, .squares = squares});
    prizes->loops_this_round++;
}

/* The start's prize goes up to the most that the search has shown to be safe. Returns true if this round was the last.
 */
static bool end_round(struct prizes *prizes)
{
    const struct net_costs *costs = loop_search_net_costs(prizes->search);
    int start = prizes->count - 1;
    int64_t sum = costs->from_start, before = prizes->sum;
    for (int stop = 0; stop < start; stop++)
        sum += costs->prizes[stop];
    prizes->values[start] = fmax(prizes->values[start], (double)costs->from_start / PRIZE_UNIT);
    prizes->sum = sum;
    if (sum > prizes->best_sum)
        prizes->best_sum = sum;
    if (++prizes->rounds == MAX_ROUNDS || (double)(sum - before) < least_gain * PRIZE_UNIT)
        return true;
    double step = prizes->step;
    if (prizes->loops_this_round <= FEW_LOOPS)
        step = fmin(step * 1.5, longest_step);
    else if (prizes->loops_this_round > MANY_LOOPS)
        step *= 0.7;
    begin_round(prizes, step);
    return false;
}

bool prizes_advance(struct prizes *prizes, int64_t *budget)
{
    while (*budget > 0) {
        if (!prizes->is_searching) {
            prizes->is_searching = balance_loops(prizes, budget);
            if (prizes->is_searching)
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
