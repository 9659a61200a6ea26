#include "modes/chase/solver_anneal.h"

#include <math.h>

enum { WORK_PER_TRY = 24 };        /* the work of a try, apart from moving stops */
enum { SEGMENT_SIZE_CLASSES = 7 }; /* a moved segment has up to 2^n stops, for a random n below this */

/* These are multiples of the mean distance between consecutive stops of the route. */
static const double start_temperature = 0.7, end_temperature = 0.05;

/* Lists the stops nearest to `stop`, by insertion sort. If there are too few stops, the end stop pads the list. */
static void list_neighbours(const struct stops *stops, int stop, int *nearest)
{
    int count = 0;
    for (int i = 0; i < ANNEAL_NEIGHBOURS; i++)
        nearest[i] = stops_end(stops);
    for (int other = 0; other <= stops_end(stops); other++) {
        if (other == stop)
            continue;
        int slot = count;
        while (slot > 0 && stops_distance(stops, stop, other) < stops_distance(stops, stop, nearest[slot - 1]))
            slot--;
        if (slot == ANNEAL_NEIGHBOURS)
            continue;
        count = int_min(count + 1, ANNEAL_NEIGHBOURS);
        memmove(&nearest[slot + 1], &nearest[slot], (size_t)(count - 1 - slot) * sizeof *nearest);
        nearest[slot] = other;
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
    for (int dot = 1; dot <= stops->dot_count; dot++)
        list_neighbours(stops, dot, annealer.neighbours[dot]);
    return annealer;
}

void annealer_free(struct annealer *annealer)
{
    free(annealer->route);
    free(annealer->indices);
    free(annealer->neighbours);
}

static void set_route_stop(struct annealer *annealer, int index, int stop)
{
    annealer->route[index] = stop;
    annealer->indices[stop] = index;
}

void annealer_start_cooling(struct annealer *annealer, const int *route, int route_steps, int tries_per_dot)
{
    int dot_count = annealer->stops->dot_count, end = stops_end(annealer->stops);
    for (int i = 0; i < end; i++)
        set_route_stop(annealer, i, route[i]);
    set_route_stop(annealer, end, end);
    annealer->tries_left = (int64_t)tries_per_dot * dot_count;
    annealer->temperature = start_temperature * route_steps / dot_count;
    annealer->cooling_factor = pow(end_temperature / start_temperature, 1 / (double)annealer->tries_left);
}

/* Returns the distance between the stops at two indices of the route. */
static int distance(const struct annealer *annealer, int a, int b)
{
    return stops_distance(annealer->stops, annealer->route[a], annealer->route[b]);
}

static void reverse(struct annealer *annealer, int first, int last)
{
    for (; first < last; first++, last--) {
        int stop = annealer->route[first];
        set_route_stop(annealer, first, annealer->route[last]);
        set_route_stop(annealer, last, stop);
    }
}

/* The Metropolis rule: returns whether to accept a change that lengthens the route by this much. */
static bool accept_change(struct annealer *annealer, int added_length)
{
    return added_length <= 0 || rng_real(&annealer->rng) < exp(-added_length / annealer->temperature);
}

static bool holds_only_dots(const struct annealer *annealer, int first, int last)
{
    return first >= 1 && first <= last && last <= annealer->stops->dot_count;
}

/* 2-opt: tries to make the stops at indices `a` and `b` adjacent, by reversing the segment between them. Returns the
 * work done, which is about the number of stops moved. */
static int try_reversal(struct annealer *annealer, int a, int b)
{
    int shift = rng_below(&annealer->rng, 2); /* The segment includes the earlier stop if 0, or the later if 1. */
    int first = int_min(a, b) + shift, last = int_max(a, b) - 1 + shift;
    if (!holds_only_dots(annealer, first, last) ||
        !accept_change(annealer, distance(annealer, first - 1, last) + distance(annealer, first, last + 1) -
                                     distance(annealer, first - 1, first) - distance(annealer, last, last + 1)))
        return 0;
    reverse(annealer, first, last);
    return last - first;
}

/* Or-opt: tries to move a segment with one end at index `a` next to index `b`, in whichever direction gives the shorter
 * route. Short segments are tried most often. Returns the work done, as try_reversal does. */
static int try_segment_move(struct annealer *annealer, int a, int b)
{
    struct rng *rng = &annealer->rng;
    int extra_stops = rng_below(rng, 1 << rng_below(rng, SEGMENT_SIZE_CLASSES));
    int first = rng_below(rng, 2) ? a : a - extra_stops, last = first + extra_stops;
    int before = b - rng_below(rng, 2), after = before + 1; /* the segment goes between these two indices */
    bool touches_segment = after >= first && before <= last;
    if (!holds_only_dots(annealer, first, last) || before < 0 || before > annealer->stops->dot_count || touches_segment)
        return 0;
    int forward_length = distance(annealer, before, first) + distance(annealer, last, after);
    int backward_length = distance(annealer, before, last) + distance(annealer, first, after);
    int removed_length =
        distance(annealer, first - 1, first) + distance(annealer, last, last + 1) + distance(annealer, before, after);
    if (!accept_change(annealer, int_min(forward_length, backward_length) + distance(annealer, first - 1, last + 1) -
                                     removed_length))
        return 0;
    /* Reversing two adjacent segments, each alone and then both together, swaps them. Omitting the first
     * reversal leaves the moved segment backward. */
    if (forward_length < backward_length)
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
    int dot = rng_between(&annealer->rng, 1, annealer->stops->dot_count);
    int neighbour = annealer->neighbours[dot][rng_below(&annealer->rng, ANNEAL_NEIGHBOURS)];
    int a = annealer->indices[dot], b = annealer->indices[neighbour];
    annealer->tries_left--;
    annealer->temperature *= annealer->cooling_factor;
    if (annealer->tries_left % 2) /* The two kinds of change take turns. */
        return WORK_PER_TRY + try_reversal(annealer, a, b);
    return WORK_PER_TRY + try_segment_move(annealer, a, b);
}
