/* One AI driver. Each turn it plans a few moves ahead with A*, and makes the first move of the plan. */
#ifndef RACE_DRIVER_H
#define RACE_DRIVER_H

#include "modes/race/ai/claim_choice.h"
#include "modes/race/ai/skill.h"
#include "modes/race/ai/track_analysis.h"
#include "modes/race/rules/rules.h"

/* A driver rates a plan either by a rough estimate from distance or by the solver's cost-to-go *table*. In a claim
 * rally, where each checkpoint goes to the first car to take it, the driver plans as far as its chosen checkpoint. */
enum driver_method { DRIVE_BY_ESTIMATE, DRIVE_BY_TABLE, DRIVE_TO_CLAIM };

/* The caller sets the first four fields, sets claim.target to NO_TARGET, and leaves the rest zero. */
struct driver {
    struct track_analysis *analysis;
    struct skill skill;
    int seat;
    uint64_t seed;

    struct race race; /* the position being thought about */
    struct car_search *search;
    enum driver_method method;
    bool has_switched_method; /* the first method found no plan this turn */
    int lookahead;            /* how many moves this turn's plan must have */
    int cost_limit;           /* with the table, a state that is more moves than this from the finish is a dead end */
    int estimate_to_beat;     /* a plan by estimate must end below this, so that a driver cannot go round in circles */
    struct claim_choice claim;
    struct progress ruled_out; /* checkpoints to which the search has found no path */

    car_list plan;           /* starts at the state that the car had when the driver last planned */
    int64_t states_expanded; /* for that plan */
};

void driver_free(struct driver *driver);

/* Searches about `nodes` states. Returns true, and sets `acceleration`, once the driver has decided; otherwise call it
 * again. A call with a different position starts a new search. */
bool driver_think(struct driver *driver, const struct race *race, int64_t nodes, struct vec *acceleration);

#endif
