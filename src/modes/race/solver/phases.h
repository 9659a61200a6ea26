/* The inside of the solver: its state, and the phases that solver.c strings together. */
#ifndef RACE_PHASES_H
#define RACE_PHASES_H

#include "modes/race/solver/anneal.h"
#include "modes/race/solver/breadth.h"
#include "modes/race/solver/car_search.h"
#include "modes/race/solver/cost_to_go.h"
#include "modes/race/solver/estimate.h"
#include "search/solve.h"

enum { LOW_SPEED_PASSES = 2 };

/* An estimate costs more the more targets there are, so a slice also ends after this many distances for each node. */
enum { LOOKUPS_PER_NODE = 40, MIN_LOOKUPS = 20000 };

struct solver;

/* Does about `nodes` of work, and returns true when the phase is over. */
typedef bool phase(struct solver *solver, int64_t nodes);

/* A cost-to-go table, and the run that is being made by following it. */
struct attempt {
    struct cost_to_go *cost_to_go;
    struct sweep_map *map;         /* the table's own map, or NULL if it uses the solver's */
    bool exact;                    /* the table covers every route and speed */
    int origins_tried, least_cost; /* the run starts from the cheapest of those origins */
    car_list run;
};

struct solver {
    struct track track; /* a shallow copy, with --max-speed among its rules */
    struct solve_options options;
    bool is_quick;         /* the effort is SOLVER_QUICK */
    bool is_speed_limited; /* --max-speed rules moves out, so what is proved does not hold for the real track */
    car_list origins;      /* the states that a run may start from */
    struct distances distances;
    struct estimator estimator;

    int origins_estimated, least_estimate; /* for the first bound */
    bool has_looked_for_unreachable;       /* thoroughly, which is slow and would find the same again */
    bool is_planned;                       /* the distances are measured and the phases chosen */

    phase *phases[12];
    int phase_count, phase_at;

    struct solve_report report;
    struct attempt best, candidate;

    struct sweep_map *map;
    int low_speed_passes; /* begun so far */
    struct rally rally;
    struct cost_to_go *home_stretch; /* from the last checkpoint to the finish */
    int closing_costs_found;
    struct subsets *subsets;
    struct legs *legs;
    struct anneal *anneal;
    int annealed_cost; /* of the last tour driven */
    int annealed_rounds, coarse_rounds;
    bool refined; /* the legs are the fine ones */
    struct car_search *search;
    int origins_added; /* to that search */
    struct breadth *breadth;
};

/* Returns the count of distances looked up at which a slice of this many nodes should end. */
static inline int64_t solver_lookup_limit(const struct solver *solver, int64_t nodes)
{
    return solver->distances.lookups + MIN_LOOKUPS + nodes * LOOKUPS_PER_NODE;
}

void attempt_free(struct attempt *attempt);

/* If some target is out of reach, names it in the report and returns true. Unless `thoroughly`, only walls count. */
bool solver_explain_unreachable(struct solver *solver, bool thoroughly);

/* Keeps the candidate if its run is complete and the best so far, and then clears it. */
void solver_submit_candidate(struct solver *solver);

/* Records that no run is shorter than `moves`, or with COST_NO_WAY that there is none. */
void solver_raise_bound(struct solver *solver, int moves);

void solver_note_peak(struct solver *solver, int64_t open);

/* Builds the candidate's table and follows it from the best origin. Other phases end by calling this one. */
phase phase_follow_table;

phase phase_find_clear_moves, phase_exact_table, phase_quick_route, phase_low_speed; /* sweep_phases.c */
phase phase_closing_costs, phase_subsets, phase_follow_subsets, phase_legs, phase_anneal,
    phase_refine;                               /* rally_phases.c */
phase phase_astar, phase_greedy, phase_breadth; /* search_phases.c */

/* Makes the annealer's best tour the candidate, if that tour has improved. */
void solver_take_annealed_tour(struct solver *solver);

#endif
