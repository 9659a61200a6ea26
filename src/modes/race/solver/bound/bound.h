/* The lower bound on a rally. First the prizes on its stops give a bound (prizes.h). Then a search for a run of just
 * that many moves either fails, which raises the bound by one, or finds a run that must be par (tour_search.h). */
#ifndef RACE_BOUND_H
#define RACE_BOUND_H

#include "modes/race/solver/distance.h"
#include "modes/race/solver/rally.h"

struct bound_result {
    int moves;      /* no run is shorter */
    bool has_order; /* a run of exactly that many moves takes the stops in `order` */
    uint8_t order[TRACK_MAX_CHECKPOINTS];
    int64_t work;            /* done so far */
    int open_count;          /* the partial tours that the tour search holds in one layer */
    bool is_searching_tours; /* the prizes have stopped rising, and each further move costs many times the last */
    bool is_over;            /* an order has been found, or the bound can rise no further */
};

struct bound;

/* The rally must have been through problem_prepare_rally. Returns NULL if the rally has no stops or is too large, or if
 * its map leaves out some speeds. `distances` is used only during this call. */
struct bound *bound_new(const struct rally *rally, struct distances *distances, size_t memory_limit);
void bound_free(struct bound *bound);

/* Does about `budget` of work, on one core. It writes to nothing but `bound`, so other work may run beside it. */
void bound_advance(struct bound *bound, int64_t budget);

const struct bound_result *bound_result(const struct bound *bound);

#endif
