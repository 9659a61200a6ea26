/* What the drivers learn about a track before they race on it: a route and, from the solver, an atlas. */
#ifndef RACE_AI_TRACK_ANALYSIS_H
#define RACE_AI_TRACK_ANALYSIS_H

#include "modes/race/solver/solver.h"

/* Drivers count time in parts of a move, which leaves room for their preferences. */
enum { MOVE_PARTS = 128 };

struct track_analysis {
    const struct track *track;
    struct solver *solver;
    struct car from;
    bool contrary; /* set it before advancing, for a route other than the best */
    bool ready;
    struct cost_to_go *cost_to_go; /* NULL if the solver has none */
    bool exact;                    /* the atlas knows par from every state */
    int cached_stages;             /* how many the atlas can have at hand at once */
    struct distances distances;
    struct route route;
    int beyond[TRACK_MAX_TARGETS]; /* a generous guess at the rest of the lap after each place on the route */
    int lap;                       /* and at a whole lap */
};

/* From the car, or from the starts if `from` is NULL. */
struct track_analysis *track_analysis_new(const struct track *track, const struct car *from, uint64_t seed);
void track_analysis_free(struct track_analysis *analysis);

/* True once it is ready. */
bool track_analysis_advance(struct track_analysis *analysis, int64_t nodes);

/* The time to the finish as a driver would judge it by eye, at a steady speed along the route. It only has to say
 * which of two cars is better off; it knows nothing of the corners to come. */
int track_analysis_guess(struct track_analysis *analysis, const struct car *car);

#endif
