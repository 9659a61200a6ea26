/* What the AI drivers learn about a track before they race on it: a *route*, which is an order for its *targets*
 * (checkpoints, gates and finish), and the solver's table of the moves needed from each state (cost_to_go.h). */
#ifndef RACE_AI_TRACK_ANALYSIS_H
#define RACE_AI_TRACK_ANALYSIS_H

#include "modes/race/solver/solver.h"

/* Drivers count time in parts of a move, so that a preference can cost less than a whole move. */
enum { MOVE_PARTS = 128 };

struct track_analysis {
    const struct track *track;
    struct solver *solver;
    struct car from;   /* the state from which the race is analysed */
    bool varies_route; /* set this before advancing, to get a route other than the best */
    bool is_ready;
    struct cost_to_go *cost_to_go; /* NULL if the solver has none */
    bool is_exact;                 /* the table is exact from every state */
    int cached_stage_count;        /* how many stages (sets of targets taken) the table can cache at once */
    struct distances distances;
    struct route route;
    int time_after[TRACK_MAX_TARGETS]; /* by index on the route: the time to add for the lap's later targets */
    int lap_time;                      /* an overestimate of a whole lap; both are in parts of a move */
};

/* Analyses the race from the car, or from the starts if `from` is NULL. */
struct track_analysis *track_analysis_new(const struct track *track, const struct car *from, uint64_t seed);
void track_analysis_free(struct track_analysis *analysis);

/* Does about as much work as searching `nodes` states, and returns true once the analysis is ready. */
bool track_analysis_advance(struct track_analysis *analysis, int64_t nodes);

/* Estimates the time to the finish, in parts of a move, at a steady speed along the route. The estimate only has to say
 * which of two states is better, and ignores the corners ahead. */
int track_analysis_estimate(struct track_analysis *analysis, const struct car *car);

#endif
