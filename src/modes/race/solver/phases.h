/* The inside of the solver: its state, and the phases that solver.c strings together. */
#ifndef RACE_PHASES_H
#define RACE_PHASES_H

#include "modes/race/solver/anneal.h"
#include "modes/race/solver/breadth.h"
#include "modes/race/solver/estimate.h"
#include "modes/race/solver/solver.h"

/* A sweep gets through about this many words while A* expands one state. */
enum { WORDS_PER_NODE = 400 };

enum { SKETCHES = 2 };

/* Does about `nodes` of work, and returns true when the phase is over. */
typedef bool phase(struct solver *solver, int64_t nodes);

/* An atlas on its way to becoming a run. */
struct drive {
    struct cost_to_go *cost_to_go;
    struct sweep_map *map; /* the atlas's, if that is not the solver's */
    bool exact;
    car_list run;
};

struct solver {
    struct track track; /* a shallow copy, with --max-speed among its rules */
    struct solve_options options;
    enum solver_effort effort;
    bool hobbled; /* --max-speed rules moves out, so what is proved does not hold for the real track */
    car_list origins;
    struct distances distances;
    struct estimator estimator;

    phase *phases[12];
    int phase_count, phase_at;

    struct solve_report report;
    struct drive best, is_editor_test;

    struct sweep_map *map;
    int sketches; /* begun so far */
    struct rally rally;
    struct cost_to_go *home_stretch; /* from the last checkpoint to the finish */
    struct subsets *subsets;
    struct legs *legs;
    struct anneal *anneal;
    int annealed_cost; /* of the last tour driven */
    int annealed_rounds, coarse_rounds;
    bool refined; /* the legs are the fine ones */
    struct car_search *search;
    struct breadth *breadth;
};

/* Keeps the trial if its run is complete and the best so far, and clears it. */
void solver_offer_trial(struct solver *solver);

/* Records that no run is shorter than `moves`, or with COST_NO_WAY that there is none. */
void solver_prove(struct solver *solver, int moves);

void solver_note_peak(struct solver *solver, int64_t open);

/* Drives the trial's atlas from the best origin; true when it is over. */
phase phase_drive;

phase phase_chart, phase_exact_atlas, phase_quick_route, phase_sketch;                         /* sweep_phases.c */
phase phase_rally, phase_subsets, phase_drive_subsets, phase_legs, phase_anneal, phase_refine; /* rally_phases.c */
phase phase_astar, phase_greedy, phase_breadth;                                                /* search_phases.c */

/* Starts a trial with the annealer's best tour, if that has improved. */
void phase_anneal_harvest(struct solver *solver);

#endif
