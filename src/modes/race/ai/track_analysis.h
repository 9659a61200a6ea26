/* What the drivers learn about a track before they race on it: a route and, from the solver, a cost-to-go table. */
#ifndef RACE_AI_TRACK_ANALYSIS_H
#define RACE_AI_TRACK_ANALYSIS_H

#include "modes/race/solver/solver.h"

/* Drivers count time in parts of a move, which leaves room for their preferences. */
enum { MOVE_PARTS = 128 };

struct track_analysis {
    const struct track *track;
    struct solver *solver;
    struct car from;
    bool varies_route; /* set it before advancing, for a route other than the best */
    bool ready;
    struct cost_to_go *cost_to_go; /* NULL if the solver has none */
    bool exact;                    /* the table is exact from every state */
    int cached_stages;             /* how many stages' sweeps the table can cache at once */
    struct distances distances;
    struct route route;
    int time_after[TRACK_MAX_TARGETS]; /* a generous estimate of the rest of the lap after each place on the route */
    int lap_time;                      /* the same for a whole lap */
};

/* Analyses the race from the car, or from the starts if `from` is NULL. */
struct track_analysis *track_analysis_new(const struct track *track, const struct car *from, uint64_t seed);
void track_analysis_free(struct track_analysis *analysis);

/* Does about `nodes` of work, and returns true once the analysis is ready. */
bool track_analysis_advance(struct track_analysis *analysis, int64_t nodes);

/* Estimates the time to the finish, in parts of a move, at a steady speed along the route. It only has to say which
 * of two cars is better off, and knows nothing of the corners to come. */
int track_analysis_estimate(struct track_analysis *analysis, const struct car *car);

#endif
