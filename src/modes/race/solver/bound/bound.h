/* A lower bound on the moves of a rally, a race to take checkpoints (*stops*) in any order. First, Lagrange multipliers
 * on the stops (*prizes*, prizes.h) give a bound. Then a search of the stops' orders (*tours*, tour_search.h) for a run
 * of just that many moves either finds one, which must be optimal, or fails, raises the bound by one and repeats. */
#ifndef RACE_BOUND_H
#define RACE_BOUND_H

#include "modes/race/solver/distance.h"
#include "modes/race/solver/rally.h"

struct bound_result {
    int moves;      /* no run is shorter */
    bool has_order; /* a run of exactly that many moves takes the stops in `order` */
    uint8_t order[TRACK_MAX_CHECKPOINTS];
    int64_t work;            /* done so far, in the unit of bound_advance's `budget` */
    int open_count;          /* the partial tours that the tour search holds at one depth */
    bool is_searching_tours; /* the prizes have stopped rising, so each rise of `moves` takes far more work */
    bool is_over;            /* an order has been found, or the bound can rise no further */
};

struct bound;

/* The rally must have been through problem_prepare_rally. Returns NULL if the rally has no stops or is too large, or if
 * its map leaves out some speeds. `distances` is used only during this call. */
struct bound *bound_new(const struct rally *rally, struct distances *distances, size_t memory_limit);
void bound_free(struct bound *bound);

/* Does about `budget` inner-loop steps, on one core. It writes only to `bound`, so other threads may run beside it. */
void bound_advance(struct bound *bound, int64_t budget);

const struct bound_result *bound_result(const struct bound *bound);

#endif
