#include "modes/chase/solver_subsets.h"

enum { MAX_DOTS = 22 };

static size_t entry_count(const struct stops *stops)
{
    return (size_t)stops->dot_count << stops->dot_count; /* n * 2^n */
}

bool subset_table_is_affordable(const struct stops *stops, size_t memory_limit)
{
    return stops->dot_count <= MAX_DOTS && entry_count(stops) * sizeof(int) <= memory_limit;
}

struct subset_table subset_table_new(const struct stops *stops)
{
    return (struct subset_table){.stops = stops, .lengths = mem_zeroed(entry_count(stops), sizeof(int)), .next_set = 1};
}

void subset_table_free(struct subset_table *subsets)
{
    free(subsets->lengths);
}

/* The length of the shortest route through a set and then on to a stop, and the last dot before that stop. */
struct arrival {
    int length, previous_stop;
};

/* `remaining &= remaining - 1` removes the lowest bit, which is the bit that __builtin_ctz finds. */
static inline struct arrival best_arrival(const struct subset_table *subsets, unsigned set, int stop)
{
    const struct stops *stops = subsets->stops;
    const int *lengths = &subsets->lengths[(size_t)set * (size_t)stops->dot_count];
    struct arrival best = {.length = set ? INT32_MAX : stops_distance(stops, stop, START_STOP),
                           .previous_stop = START_STOP};
    for (unsigned remaining = set; remaining; remaining &= remaining - 1) {
        int bit = __builtin_ctz(remaining), dot = bit + 1, length = lengths[bit] + stops_distance(stops, stop, dot);
        if (length < best.length)
            best = (struct arrival){length, dot};
    }
    return best;
}

int subset_table_advance(struct subset_table *subsets)
{
    unsigned set = subsets->next_set++;
    int *lengths = &subsets->lengths[(size_t)set * (size_t)subsets->stops->dot_count], set_size = 0;
    for (unsigned remaining = set; remaining; remaining &= remaining - 1, set_size++) {
        int bit = __builtin_ctz(remaining), last_dot = bit + 1;
        lengths[bit] = best_arrival(subsets, set ^ (1U << bit), last_dot).length;
    }
    return set_size * set_size;
}

int subset_table_route(const struct subset_table *subsets, int *route)
{
    int end = stops_end(subsets->stops);
    unsigned full_set = subsets->next_set - 1, set = full_set; /* `set` holds the dots not yet put in the route */
    route[end] = end;
    for (int i = end - 1; i > 0; i--) {
        route[i] = best_arrival(subsets, set, route[i + 1]).previous_stop;
        set &= ~((1U << route[i]) >> 1); /* Stop n has bit n - 1, and the start has none. */
    }
    return best_arrival(subsets, full_set, end).length;
}
