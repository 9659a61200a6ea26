/* A lower bound on the moves that visit a set of cheeses: the way to the nearest, plus a minimum spanning tree
 * of them all. Any route must first reach one cheese and then join up the rest, so none is shorter. */
#ifndef CHEESE_TOUR_H
#define CHEESE_TOUR_H

#include "modes/cheese/map.h"
#include "search/intern.h"

struct cheese_set {
    uint64_t bits[CHEESE_MAX_PIECES / 64];
};

static inline bool cheese_set_has(const struct cheese_set *set, int cheese)
{
    return set->bits[cheese / 64] >> cheese % 64 & 1;
}

/* Set the first two fields and leave the rest zero. */
struct tour {
    const struct cheese_map *map;
    bool knows_walls; /* otherwise distances are as on an empty board */
    int *between;     /* the distance for each pair of cheeses */
    struct intern sets;
    ARRAY(int) trees; /* the length of the spanning tree for each set in `sets` */
    int prepared;     /* the cheeses whose distances have been measured */
    int64_t work;     /* so far, in units of the time that it takes to flood a cell */
};

void tour_free(struct tour *tour);

static inline bool tour_is_ready(const struct tour *tour)
{
    return tour->prepared == tour->map->cheese_count;
}

/* Measures the distances to one more cheese. The tour gives no bound until it is ready. */
void tour_prepare(struct tour *tour);

/* The bound for a mouse at `from` with the cheeses in `left` still to eat, which may be none. */
int tour_bound(struct tour *tour, struct vec from, const struct cheese_set *left);

/* The length of the tour that always goes on to the nearest cheese left. It can be more than the truth. */
int tour_nearest_neighbour(struct tour *tour, struct vec from, const struct cheese_set *left);

/* No bound, but a guide for greedy search. It falls with every cheese eaten, and on the way to the nearest. */
int tour_nearest_first(struct tour *tour, struct vec from, const struct cheese_set *left);

#endif
