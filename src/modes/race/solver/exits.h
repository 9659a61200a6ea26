/* Lists the *exits* of a stage of the race: the moves by which a car can take a target. */
#ifndef RACE_EXITS_H
#define RACE_EXITS_H

#include "modes/race/solver/sweep.h"

/* A move that crosses a gate or the finish from `at`, or one that lands on the checkpoint `at`. */
struct exit {
    int16_t x, y;
    int8_t vx, vy;
    bool lands;
    int cost; /* from the end of the move on */
};

typedef void exit_visitor(void *context, struct exit exit, const struct car *after);

/* Visits each exit through `target`, which must be open, and the car as it then is. */
void exits_visit(const struct sweep_map *map, const struct progress *progress, int target, exit_visitor *visit,
                 void *context);

/* Seeds a sweep with the states that an exit gives a cost to. */
void exits_seed(const struct track *track, struct exit exit, struct sweep *sweep);

#endif
