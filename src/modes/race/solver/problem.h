/* The input that every method of the solver shares: the race, the options, and what is worked out from them once. */
#ifndef RACE_PROBLEM_H
#define RACE_PROBLEM_H

#include "modes/race/solver/cost_to_go.h"
#include "modes/race/solver/rally.h"
#include "search/solve.h"

/* Its members point at each other, so it must not be moved. */
struct problem {
    struct track track; /* a shallow copy, which may have --max-speed among its rules */
    struct solve_options options;
    bool is_quick;         /* a player is waiting, so the work is limited and no proof is needed */
    bool is_speed_limited; /* --max-speed rules moves out, so what is proved does not hold for the real track */
    car_list origins;      /* the states that a run may start from */
    struct distances distances;
    struct sweep_map *map;           /* NULL until problem_make_map */
    struct rally rally;              /* it has no stops until then, nor if the race is not a rally */
    struct cost_to_go *home_stretch; /* where the rally's closings come from, while they are being filled in */
    int closings_found;
};

/* Poses the race from the car, or from every start if `from` is NULL. */
void problem_init(struct problem *problem, const struct track *track, const struct car *from,
                  const struct solve_options *options, bool is_quick);
void problem_free(struct problem *problem);

/* Puts --max-speed into the track's rules. A bound found before this holds for the real track. */
void problem_limit_speed(struct problem *problem);

/* Lays the track out for sweeps (see sweep.h), with as many speeds as the memory allows. */
void problem_make_map(struct problem *problem);

/* Readies the map and the rally's closings, and returns true once that is done, after as many slices as it takes. If
 * the finish is too far for a byte to count the moves, the rally is left with no stops. */
bool problem_prepare_rally(struct problem *problem, int64_t nodes);

/* What the car has taken before its first move, which is the same from every origin. */
static inline const struct progress *problem_progress(const struct problem *problem)
{
    return &problem->origins.items[0].progress;
}

#endif
