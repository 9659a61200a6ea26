/* Estimates, for the solver's A*, of the moves that it takes to visit a set of cheeses.
 *
 * The main estimate is a lower bound: the distance to the nearest cheese, plus a minimum spanning tree of all the
 * cheeses. Any route must first reach one cheese and then join up the rest, so no route is shorter. */
#ifndef CHEESE_TOUR_H
#define CHEESE_TOUR_H

#include "modes/cheese/map.h"
#include "search/intern.h"

struct cheese_set {
    uint64_t bits[CHEESE_MAX_CHEESES / 64];
};

static inline bool cheese_set_has(const struct cheese_set *set, int cheese)
{
    return set->bits[cheese / 64] >> cheese % 64 & 1;
}

/* What the estimates know about one map. Set the first two fields and leave the rest zero. */
struct tour {
    const struct cheese_map *map;
    bool respects_walls;     /* if false, distances ignore the walls */
    int *cheese_distances;   /* a square matrix, with the distance between each pair of cheeses */
    struct intern sets;      /* gives an id to each cheese_set that has been seen */
    ARRAY(int) tree_lengths; /* by set id, the length of the set's spanning tree */
    int measured_count;      /* the number of cheeses whose distances are known */
    int64_t work_done;       /* in units of the time that a breadth-first search takes for one cell */
};

void tour_free(struct tour *tour);

static inline bool tour_is_ready(const struct tour *tour)
{
    return tour->measured_count == tour->map->cheese_count;
}

/* Measures the distances to one more cheese. No estimate may be asked for until the tour is ready. */
void tour_measure_next_cheese(struct tour *tour);

/* Returns the lower bound for a mouse at `from`. The set `uneaten` may be empty. */
int tour_lower_bound(struct tour *tour, struct vec from, const struct cheese_set *uneaten);

/* Returns the length of the tour that always goes on to the nearest uneaten cheese. This can overestimate. */
int tour_nearest_neighbour_length(struct tour *tour, struct vec from, const struct cheese_set *uneaten);

/* Returns a score for greedy search, which is not a bound. The score falls with every cheese eaten, and with every step
 * toward the nearest cheese. */
int tour_nearest_first_score(struct tour *tour, struct vec from, const struct cheese_set *uneaten);

#endif
