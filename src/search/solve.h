/* The options and the report that all solvers share. A *run* is a sequence of moves that solves a level. */
#ifndef SEARCH_SOLVE_H
#define SEARCH_SOLVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "search/astar.h"

enum solve_algorithm { SOLVE_AUTO, SOLVE_ASTAR, SOLVE_BFS, SOLVE_GREEDY, SOLVE_ANYTIME, SOLVE_ALGORITHM_COUNT };

struct solve_options {
    enum solve_algorithm algorithm;
    double weight;         /* on A*'s estimate */
    int max_speed;         /* 0 for no limit */
    const char *heuristic; /* NULL for the mode's best */
    size_t memory_limit;   /* in bytes */
    uint64_t seed;
    bool y_down;                /* --y-down: a solution file counts y downward */
    bool is_watched;            /* a person is watching the search, so start at once, with no precomputed tables */
    bool only_whether_solvable; /* no run is wanted, so the solver may skip repetition, such as further laps */
};

#define SOLVE_DEFAULTS ((struct solve_options){.weight = 1, .memory_limit = 2048 * MIB})

enum { SOLVE_NO_RUN = -1, SOLVE_GREEDY_WEIGHT = 1000 };

/* A solver keeps its report up to date, so that the search can be stopped at any moment. */
struct solve_report {
    bool is_done;                      /* more work would change nothing */
    bool is_unsolvable;                /* proved to have no solution */
    bool cannot_prove;                 /* the method cannot prove its run the shortest, whatever `lower_bound` says */
    int moves;                         /* of the best run so far, or SOLVE_NO_RUN */
    int lower_bound;                   /* no run is shorter */
    int64_t expanded, peak_open, open; /* nodes expanded (or work done on tables), open at most, and open now */
    int goals_taken, goal_count;       /* the most goals (checkpoints, dots) that any state has taken, and the total */
    char note[160];                    /* why there is no solution, or which limit was met; may be empty */
};

/* Updates a report from an A* whose moves cost 1. Earlier searches expanded `expanded_before` nodes. The lower bound
 * is raised only if `is_admissible`, which means that the estimate never overestimates. */
void solve_update_report(struct solve_report *report, const struct astar *search, int64_t expanded_before,
                         bool is_admissible);

/* The weight on the estimate that makes A* act as the chosen algorithm: 0 for BFS, a huge one for greedy search. */
double solve_weight(const struct solve_options *options);

static inline bool solve_is_optimal(const struct solve_report *report)
{
    return !report->cannot_prove && report->moves != SOLVE_NO_RUN && report->moves <= report->lower_bound;
}

#endif
