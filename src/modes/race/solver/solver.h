/* The race's solver finds the fewest moves for a lone car. It schedules the methods (method.h) that suit the level,
 * and keeps the best run and the best lower bound. docs/solvers.md explains each method. They are of three kinds:
 *
 *   exact/    searches that find par outright, where that is affordable
 *   improve/  ways to get a run, and to shorten it
 *   bound/    proofs that no run is shorter than some number of moves
 *
 * The files beside this one are what they share. Most rest on the sweep (sweep.h), a fast search of the driving between
 * one target and the next. */
#ifndef RACE_SOLVER_H
#define RACE_SOLVER_H

#include "modes/race/solver/car_search.h"
#include "modes/race/solver/cost_to_go.h"
#include "search/solve.h"

/* How hard `auto` tries. */
enum solver_effort {
    SOLVER_THOROUGH, /* until it has a proof, or is stopped */
    SOLVER_QUICK,    /* a fixed amount of work, small enough for a player to wait for */
};

struct solver;

/* Solves from the car, or from the best start if `from` is NULL. */
struct solver *solver_new(const struct track *track, const struct car *from, const struct solve_options *options,
                          enum solver_effort effort);
void solver_free(struct solver *solver);

/* Does about as much work as expanding `nodes` states one at a time would be. Returns true when it is done. */
bool solver_advance(struct solver *solver, int64_t nodes);

/* Turns an order of checkpoints that is still being improved into a run, if that is quickly done. Call it before
 * giving up on a search. */
void solver_wind_up(struct solver *solver);

const struct solve_report *solver_report(const struct solver *solver);

/* The best run so far; empty if there is none. */
const car_list *solver_run(const struct solver *solver);

/* Returns the table that the best run came from, or NULL. `*exact` says whether it covers every route and speed. */
struct cost_to_go *solver_cost_to_go(const struct solver *solver, bool *exact);

/* The A* that is running, for those who want to watch it; or NULL. */
const struct car_search *solver_search(const struct solver *solver);

#endif
