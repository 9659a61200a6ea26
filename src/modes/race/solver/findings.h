/* The output that all the race solver's methods share: the best *run* (drive to the finish) and lower bound so far. */
#ifndef RACE_FINDINGS_H
#define RACE_FINDINGS_H

#include "modes/race/solver/cost_to_go.h"
#include "modes/race/solver/problem.h"

/* A run, with the cost-to-go table that it was read from, if any. The drivers and coach reuse the best run's table. */
struct candidate {
    car_list run; /* the car at the start and after each move; empty if no run was found */
    struct cost_to_go *table;
    bool is_exact;               /* the table covers every route and speed */
    bool is_optimistic;          /* the table's costs may be too low but never too high, so it may give no run */
    struct sweep_map *owned_map; /* the table's own map, or NULL if it uses the problem's */
    struct subsets *subsets;     /* the source of the table's costs, or NULL */
};

void candidate_free(struct candidate *candidate);

struct findings {
    const struct problem *problem;
    struct solve_report report;
    struct candidate best;
    bool has_tested_by_driving; /* the slow search for a target that cannot be driven to has been made */
};

/* If walls cut a target off, the findings start out as "unsolvable". */
struct findings findings_new(const struct problem *problem);
void findings_free(struct findings *findings);

/* Keeps the candidate if its run is complete and the best so far, and frees it if not. Either way it is left empty. */
void findings_offer(struct findings *findings, struct candidate *candidate);

/* Records that no run is shorter than `moves`, or with COST_NO_WAY that there is none. */
void findings_raise_bound(struct findings *findings, int moves);

/* Records the size of a search's open list. */
void findings_note_open_count(struct findings *findings, int64_t open_count);

void findings_note_memory_limit(struct findings *findings);

#endif
