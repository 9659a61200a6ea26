#include "modes/chase/solver_anneal.h"

#include <math.h>

enum { WORK_PER_TRY = 24, STRETCH_DOUBLINGS = 7 };

/* Temperatures are in mean legs of the route. */
static const double hottest = 0.7, coldest = 0.05;

/* Keeps the nearest stops by insertion sort. Where there are too few, the end fills the list. */
static void list_neighbours(const struct stops *stops, int stop, int *nearest)
{
    int count = 0;
    for (int i = 0; i < ANNEAL_NEIGHBOURS; i++)
        nearest[i] = stops_end(stops);
    for (int other = 0; other <= stops_end(stops); other++) {
        if (other == stop)
            continue;
        int place = count;
        while (place > 0 && stops_distance(stops, stop, other) < stops_distance(stops, stop, nearest[place - 1]))
            place--;
        if (place == ANNEAL_NEIGHBOURS)
            continue;
        count = int_min(count + 1, ANNEAL_NEIGHBOURS);
        memmove(&nearest[place + 1], &nearest[place], (size_t)(count - 1 - place) * sizeof *nearest);
        nearest[place] = other;
    }
}

struct annealer annealer_new(const struct stops *stops, uint64_t seed)
{
    size_t count = (size_t)stops_end(stops) + 1;
    struct annealer annealer = {.stops = stops,
                                .rng = {seed},
                                .route = mem_zeroed(count, sizeof *annealer.route),
                                .indices = mem_zeroed(count, sizeof *annealer.indices),
                                .neighbours = mem_zeroed(count, sizeof *annealer.neighbours)};
    for (int dot = 1; dot <= stops->dots; dot++)
        list_neighbours(stops, dot, annealer.neighbours[dot]);
    return annealer;
}

void annealer_free(struct annealer *annealer)
{
    free(annealer->route);
    free(annealer->indices);
    free(annealer->neighbours);
}

static void put(struct annealer *annealer, int index, int stop)
{
    annealer->route[index] = stop;
    annealer->indices[stop] = index;
}

void annealer_heat(struct annealer *annealer, const int *route, int length, int tries_per_dot)
{
    int dots = annealer->stops->dots, end = stops_end(annealer->stops);
    for (int i = 0; i < end; i++)
        put(annealer, i, route[i]);
    put(annealer, end, end);
    annealer->tries_left = (int64_t)tries_per_dot * dots;
    annealer->temperature = hottest * length / dots;
    annealer->cooling_factor = pow(coldest / hottest, 1 / (double)annealer->tries_left);
}

/* The distance between the stops at two indices of the route. */
static int leg(const struct annealer *annealer, int a, int b)
{
    return stops_distance(annealer->stops, annealer->route[a], annealer->route[b]);
}

static void reverse(struct annealer *annealer, int first, int last)
{
    for (; first < last; first++, last--) {
        int stop = annealer->route[first];
        put(annealer, first, annealer->route[last]);
        put(annealer, last, stop);
    }
}

/* The Metropolis rule. */
static bool accepts(struct annealer *annealer, int growth)
{
    return growth <= 0 || rng_real(&annealer->rng) < exp(-growth / annealer->temperature);
}

static bool holds_only_dots(const struct annealer *annealer, int first, int last)
{
    return first >= 1 && first <= last && last <= annealer->stops->dots;
}

/* Tries to put the stops at two indices side by side, by reversing what lies between. Returns the stops that moved. */
static int try_reversal(struct annealer *annealer, int a, int b)
{
    int shift = rng_below(&annealer->rng, 2);
    int first = int_min(a, b) + shift, last = int_max(a, b) - 1 + shift;
    if (!holds_only_dots(annealer, first, last) ||
        !accepts(annealer, leg(annealer, first - 1, last) + leg(annealer, first, last + 1) -
                               leg(annealer, first - 1, first) - leg(annealer, last, last + 1)))
        return 0;
    reverse(annealer, first, last);
    return last - first;
}

/* Tries to move a stretch that has `a` at one end to beside `b`, whichever way round is shorter. Short stretches are
 * tried most. Returns the stops that moved. */
static int try_shift(struct annealer *annealer, int a, int b)
{
    struct rng *rng = &annealer->rng;
    int extra = rng_below(rng, 1 << rng_below(rng, STRETCH_DOUBLINGS));
    int first = rng_below(rng, 2) ? a : a - extra, last = first + extra;
    int before = b - rng_below(rng, 2), after = before + 1; /* the stretch goes between these two */
    if (!holds_only_dots(annealer, first, last) || before < 0 || before > annealer->stops->dots ||
        (after >= first && before <= last))
        return 0;
    int forward = leg(annealer, before, first) + leg(annealer, last, after);
    int backward = leg(annealer, before, last) + leg(annealer, first, after);
    int removed = leg(annealer, first - 1, first) + leg(annealer, last, last + 1) + leg(annealer, before, after);
    if (!accepts(annealer, int_min(forward, backward) + leg(annealer, first - 1, last + 1) - removed))
        return 0;
    /* Reversing two neighbouring stretches, each alone and then both as one, makes them change places. */
    if (forward < backward)
        reverse(annealer, first, last);
    if (before > last)
        reverse(annealer, last + 1, before);
    else
        reverse(annealer, after, first - 1);
    reverse(annealer, int_min(first, after), int_max(last, before));
    return 2 * (int_max(last, before) - int_min(first, after));
}

int annealer_advance(struct annealer *annealer)
{
    int dot = rng_between(&annealer->rng, 1, annealer->stops->dots);
    int neighbour = annealer->neighbours[dot][rng_below(&annealer->rng, ANNEAL_NEIGHBOURS)];
    int a = annealer->indices[dot], b = annealer->indices[neighbour];
    annealer->tries_left--;
    annealer->temperature *= annealer->cooling_factor;
    return WORK_PER_TRY + (annealer->tries_left % 2 ? try_reversal(annealer, a, b) : try_shift(annealer, a, b));
}
