/* A lower bound on the moves that visit a set of cheeses: the way to the nearest, plus a spanning tree of them all. */
#ifndef CHEESE_TOUR_H
#define CHEESE_TOUR_H

#include "modes/cheese/map.h"
#include "search/intern.h"

struct cheese_set {
    uint64_t bits[PANTRY_MAX_CHEESES / 64];
};

static inline bool cheese_set_has(const struct cheese_set *set, int cheese)
{
    return set->bits[cheese / 64] >> cheese % 64 & 1;
}

/* Set the first two and leave the rest zero. */
struct tour {
    const struct pantry *pantry;
    bool knows_walls; /* otherwise distances are as on an empty board */
    int *between;     /* of each pair of cheeses */
    struct intern sets;
    ARRAY(int) trees; /* of each set */
};

void tour_free(struct tour *tour);

/* `left` may be empty. */
int tour_bound(struct tour *tour, struct vec from, const struct cheese_set *left);

#endif
