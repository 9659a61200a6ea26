/* Lists *exits* (see cost_to_go.h): the moves by which a car takes a *target*, a checkpoint, gate or finish. */
#ifndef RACE_EXITS_H
#define RACE_EXITS_H

#include "modes/race/solver/sweep.h"

/* A move at velocity (vx, vy). A landing ends on the checkpoint at (x, y). Any other exit starts at (x, y), and crosses
 * a gate or the finish. */
struct exit {
    int16_t x, y;
    int8_t vx, vy;
    bool is_landing;
    int cost; /* the moves still needed after this one; 0 until the visitor sets it */
};

typedef void exit_visitor(void *context, struct exit exit, const struct car *after);

/* A search for the exits through one target, which a car with `progress` must be free to take. Set the members up to
 * `context` and leave the rest zero. The visitor is given each exit, and the car after that move. */
struct exit_search {
    const struct sweep_map *map;
    const struct progress *progress;
    int target;
    exit_visitor *visit;
    void *context;
    int velocities_done, cells_done; /* `cells_done` counts the target's cells, at the current velocity */
    int *last_velocity_tried;        /* by cell: 1 + the index of the last velocity tried from it; 0 if none */
};

/* Continues the search, taking its work from `*budget`. Returns true once every exit has been visited. */
bool exit_search_advance(struct exit_search *search, int64_t *budget);
void exit_search_free(struct exit_search *search);

/* Seeds a sweep with a landing's own state, or with every state from which a car can make a crossing. */
void exit_seed_sweep(const struct track *track, struct exit exit, struct sweep *sweep);

#endif
