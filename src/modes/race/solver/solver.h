/* The race's solver finds *par*, the fewest moves in which a lone car can finish. A *run* is one way to finish, as a
 * list of the car's states. The solver schedules the methods (method.h) that suit the level, and keeps the best run and
 * the best lower bound. docs/solvers.md explains each method. They are of three kinds:
 *
 *   exact/    searches that find par outright, where that is affordable
 *   improve/  ways to get a run, and to shorten it
 *   bound/    proofs that no run is shorter than some number of moves
 *
 * The other files in this folder are shared by the methods. Most depend on the sweep (sweep.h), a fast search of the
 * driving between one target and the next. */
#ifndef RACE_SOLVER_H
#define RACE_SOLVER_H

#include "modes/race/solver/car_search.h"
#include "modes/race/solver/cost_to_go.h"
#include "search/solve.h"

/* How hard the solver tries when it chooses its own methods. */
enum solver_effort {
    SOLVER_THOROUGH, /* until it has a proof, or is stopped */
    SOLVER_QUICK,    /* a fixed amount of work, small enough for a player to wait for */
};

struct solver;

/* Solves from the car, or from the best start if `from` is NULL. */
struct solver *solver_new(const struct track *track, const struct car *from, const struct solve_options *options,
                          enum solver_effort effort);
void solver_free(struct solver *solver);

/* Works for about as long as A* takes to expand `nodes` states. Returns true when the solve is over. */
bool solver_advance(struct solver *solver, int64_t nodes);

/* Call this before abandoning a solve. If an order of checkpoints is still being improved, and can be driven quickly,
 * it is turned into a run. */
void solver_wind_up(struct solver *solver);

const struct solve_report *solver_report(const struct solver *solver);

/* The best run so far; empty if there is none. */
const car_list *solver_best_run(const struct solver *solver);

/* The table of moves to go that gave the best run, or NULL. `*is_exact` says if it covers every route and speed. */
struct cost_to_go *solver_cost_to_go(const struct solver *solver, bool *is_exact);

/* Returns the A* that is running, for the search viewer; or NULL. */
const struct car_search *solver_search(const struct solver *solver);

#endif
