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

/* A search for the exits through one target, which must be open. Set the first five members and leave the rest zero.
 * The visitor is given each exit, and the car as it then is. */
struct exit_search {
    const struct sweep_map *map;
    const struct progress *progress;
    int target;
    exit_visitor *visit;
    void *context;
    int velocities_done, cells_done; /* the latter of the target, at the velocity at hand */
    int *tried;                      /* of each cell: the number of the last velocity tried from it, plus one */
};

/* Goes on with the search, taking its work from `*budget`. Returns true once every exit has been visited. */
bool exit_search_advance(struct exit_search *search, int64_t *budget);
void exit_search_free(struct exit_search *search);

/* Seeds a sweep with the states that an exit gives a cost to. */
void exits_seed(const struct track *track, struct exit exit, struct sweep *sweep);

#endif
