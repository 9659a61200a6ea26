/* The input that every method of the solver shares: the race, the options, and the data that is derived from them.
 * A *rally* (rally.h) is a race of checkpoints, its *stops*, in any order. *Closing moves* lead on to the finish. */
#ifndef RACE_PROBLEM_H
#define RACE_PROBLEM_H

#include "modes/race/solver/cost_to_go.h"
#include "modes/race/solver/rally.h"
#include "search/solve.h"

/* The members point at each other, so a problem must not be moved. */
struct problem {
    struct track track; /* a shallow copy, which may have --max-speed among its rules */
    struct solve_options options;
    bool is_quick;         /* a player is waiting, so the work is limited and no proof is needed */
    bool is_speed_limited; /* --max-speed forbids some moves, so a proof does not hold for the real track */
    car_list origins;      /* the states that a run may start from */
    struct distances distances;
    struct sweep_map *map;            /* NULL until problem_make_map */
    struct rally rally;               /* has no stops before problem_make_map, or if the race is not a rally */
    struct cost_to_go *closing_table; /* the source of rally.closing_moves while that is being filled in; or NULL */
    int closings_found;               /* how many entries of rally.closing_moves are filled in */
};

/* Sets up the race from the car `from`, or from every start if that is NULL. */
void problem_init(struct problem *problem, const struct track *track, const struct car *from,
                  const struct solve_options *options, bool is_quick);
void problem_free(struct problem *problem);

/* Puts --max-speed into the track's rules. A bound found before this holds for the real track. */
void problem_limit_speed(struct problem *problem);

/* Makes the bit masks of the track (sweep_map.h), with as many speeds as the memory allows, and sets up `rally`. */
void problem_make_map(struct problem *problem);

/* Works for one slice (method.h) on the map's `clear_moves` and the rally's closing moves, and returns true once both
 * are complete. If the closing moves do not fit in a byte, the rally is left with no stops. */
bool problem_prepare_rally(struct problem *problem, int64_t nodes);

/* Returns the car's progress before its first move, which is the same at every origin. */
static inline const struct progress *problem_progress(const struct problem *problem)
{
    return &problem->origins.items[0].progress;
}

#endif
