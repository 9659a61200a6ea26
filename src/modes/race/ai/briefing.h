/* What the drivers learn about a track before they race on it: a route and, from the solver, an atlas. */
#ifndef RACE_BRIEFING_H
#define RACE_BRIEFING_H

#include "modes/race/solver/solver.h"

/* Drivers count time in parts of a move, which leaves room for their preferences. */
enum { MOVE_PARTS = 128 };

struct briefing {
    const struct track *track;
    struct solver *solver;
    struct car from;
    bool contrary; /* set it before advancing, for a route other than the best */
    bool ready;
    struct atlas *atlas; /* NULL if the solver has none */
    bool exact;          /* the atlas knows par from every state */
    int cached_stages;   /* how many the atlas can have at hand at once */
    struct distances distances;
    struct route route;
    int beyond[TRACK_MAX_TARGETS]; /* a generous guess at the rest of the lap after each place on the route */
    int lap;                       /* and at a whole lap */
};

/* From the car, or from the starts if `from` is NULL. */
struct briefing *briefing_new(const struct track *track, const struct car *from, uint64_t seed);
void briefing_free(struct briefing *briefing);

/* True once it is ready. */
bool briefing_advance(struct briefing *briefing, int64_t nodes);

/* The time to the finish as a driver would judge it by eye, at a steady speed along the route. It only has to say
 * which of two cars is better off; it knows nothing of the corners to come. */
int briefing_guess(struct briefing *briefing, const struct car *car);

#endif
