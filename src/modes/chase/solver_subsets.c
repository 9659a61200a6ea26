#include "modes/chase/solver_subsets.h"

enum { MAX_DOTS = 22 };

static size_t entries(const struct stops *stops)
{
    return (size_t)stops->dots << stops->dots;
}

bool subset_table_is_affordable(const struct stops *stops, size_t memory_limit)
{
    return stops->dots <= MAX_DOTS && entries(stops) * sizeof(int) <= memory_limit;
}

struct subset_table subset_table_new(const struct stops *stops)
{
    return (struct subset_table){stops, mem_zeroed(entries(stops), sizeof(int)), 1};
}

void subset_table_free(struct subset_table *subsets)
{
    free(subsets->lengths);
}

/* The shortest route through a set and then on to a stop, and the dot from which it takes that last leg. */
struct arrival {
    int length, from;
};

/* `left &= left - 1` drops the lowest dot of a set, which is the one that ctz finds. */
static inline struct arrival best_arrival(const struct subset_table *subsets, unsigned set, int stop)
{
    const struct stops *stops = subsets->stops;
    const int *lengths = &subsets->lengths[(size_t)set * (size_t)stops->dots];
    struct arrival best = {set ? INT32_MAX : stops_distance(stops, stop, 0), 0};
    for (unsigned left = set; left; left &= left - 1) {
        int bit = __builtin_ctz(left), length = lengths[bit] + stops_distance(stops, stop, bit + 1);
        if (length < best.length)
            best = (struct arrival){length, bit + 1};
    }
    return best;
}

int subset_table_advance(struct subset_table *subsets)
{
    unsigned set = subsets->next_set++;
    int *lengths = &subsets->lengths[(size_t)set * (size_t)subsets->stops->dots], count = 0;
    for (unsigned left = set; left; left &= left - 1, count++) {
        int bit = __builtin_ctz(left);
        lengths[bit] = best_arrival(subsets, set ^ 1U << bit, bit + 1).length;
    }
    return count * count;
}

int subset_table_route(const struct subset_table *subsets, int *route)
{
    int end = stops_end(subsets->stops);
    unsigned all = subsets->next_set - 1, set = all;
    route[end] = end;
    for (int i = end - 1; i > 0; i--) {
        route[i] = best_arrival(subsets, set, route[i + 1]).from;
        set &= ~(1U << route[i] >> 1);
    }
    return best_arrival(subsets, all, end).length;
}
