#include "modes/race/solver/improve/reorder.h"

/* A *segment* is some consecutive stops of the order. Reversing one is known as 2-opt, and moving one as or-opt. */
enum change_kind { REVERSE_SEGMENT, SWAP_STOPS, MOVE_STOP, MOVE_SHORT_SEGMENT, MOVE_ANY_SEGMENT };

/* Each kind is chosen as often as it is listed. */
static const enum change_kind change_kinds[] = {
    REVERSE_SEGMENT,    REVERSE_SEGMENT,    REVERSE_SEGMENT,  SWAP_STOPS,       MOVE_STOP,        MOVE_STOP,
    MOVE_SHORT_SEGMENT, MOVE_SHORT_SEGMENT, MOVE_ANY_SEGMENT, MOVE_ANY_SEGMENT, MOVE_ANY_SEGMENT, MOVE_ANY_SEGMENT,
};

enum { SHORT_SEGMENT_REACH = 2 }; /* a short segment ends at most this many stops from where it begins */

/* A change under way. `from` and `to` are indexes in `order`: of a random stop, and of a neighbour to put it beside. */
struct change {
    const struct leg_table *legs;
    uint8_t *order;
    const uint8_t *index_of;
    int stop_count;
    struct rng *rng;
    int from, to;
};

/* Returns the index of a random neighbour of the stop at `index`. Nearer neighbours are likelier. */
static int pick_neighbour(const struct change *change, int index)
{
    int neighbour_count;
    const int *neighbours = leg_table_neighbours(change->legs, change->order[index], &neighbour_count);
    return change->index_of[neighbours[rng_below(change->rng, 1 + rng_below(change->rng, neighbour_count))]];
}

static struct span reverse(uint8_t *order, struct span segment)
{
    for (int low = segment.low, high = segment.high; low < high; low++, high--) {
        uint8_t stop = order[low];
        order[low] = order[high];
        order[high] = stop;
    }
    return segment;
}

/* Reverses the stops between `from` and `to`, along with one of those two, which makes them adjacent. The order is a
 * path and not a loop, so now and then this reverses everything from `from` to one end instead. */
static struct span reverse_segment(const struct change *change)
{
    int last = change->stop_count - 1;
    int earlier = int_min(change->from, change->to), later = int_max(change->from, change->to);
    bool takes_later_stops = rng_below(change->rng, 2);
    struct span segment = takes_later_stops ? (struct span){earlier + 1, later} : (struct span){earlier, later - 1};
    if (rng_below(change->rng, change->stop_count) == 0)
        segment = takes_later_stops ? (struct span){change->from, last} : (struct span){0, change->from};
    return reverse(change->order, segment);
}

/* Swaps the stop at `from` with the stop at `to`, or just before or after `to`. */
static struct span swap_stops(const struct change *change)
{
    int other = int_clamp(change->to + rng_between(change->rng, -1, 1), 0, change->stop_count - 1);
    uint8_t stop = change->order[change->from];
    change->order[change->from] = change->order[other];
    change->order[other] = stop;
    return (struct span){int_min(change->from, other), int_max(change->from, other)};
}

/* Chooses where a segment that begins at `from` ends. Once moved, the segment will lie between `to` and the stop at
 * `beyond_gap`. `from` is already near `to`. A segment of any length is ended at a stop that is near `beyond_gap`, so
 * that the drives into it and out of it are both short. */
static int pick_far_end(const struct change *change, enum change_kind kind, int beyond_gap)
{
    int last = change->stop_count - 1;
    if (kind == MOVE_STOP)
        return change->from;
    if (kind == MOVE_SHORT_SEGMENT)
        return int_clamp(change->from + rng_between(change->rng, -SHORT_SEGMENT_REACH, SHORT_SEGMENT_REACH), 0, last);
    if (beyond_gap < 0 || beyond_gap > last)
        return rng_below(change->rng, change->stop_count);
    return pick_neighbour(change, beyond_gap);
}

/* Moves a segment into the gap just before or after `to`, facing so that `from` touches `to`. */
static struct span move_segment(const struct change *change, enum change_kind kind)
{
    bool goes_after = rng_below(change->rng, 2);
    int gap = change->to + goes_after; /* the index that follows the gap */
    int far_end = pick_far_end(change, kind, goes_after ? change->to + 1 : change->to - 1);
    struct span segment = {int_min(change->from, far_end), int_max(change->from, far_end)};
    if (span_has(segment, change->to))
        return SPAN_EMPTY;
    struct span passed = {segment.high + 1, gap - 1}; /* the stops between the segment and the gap */
    if (gap <= segment.low)
        passed = (struct span){gap, segment.low - 1};
    /* Reversing two adjacent segments, and then both as one, swaps them. Leaving out the first reversal also turns the
     * moved segment round. */
    bool keeps_direction = goes_after == (change->from == segment.low);
    if (keeps_direction)
        reverse(change->order, segment);
    reverse(change->order, passed);
    return reverse(change->order, (struct span){int_min(segment.low, gap), int_max(segment.high, gap - 1)});
}

struct span reorder_randomly(const struct leg_table *legs, uint8_t *order, const uint8_t *index_of, int stop_count,
                             struct rng *rng)
{
    struct change change = {legs, order, index_of, stop_count, rng, .from = rng_below(rng, stop_count)};
    change.to = pick_neighbour(&change, change.from);
    enum change_kind kind = change_kinds[rng_below(rng, COUNT(change_kinds))];
    if (kind == REVERSE_SEGMENT)
        return reverse_segment(&change);
    if (kind == SWAP_STOPS)
        return swap_stops(&change);
    return move_segment(&change, kind);
}
