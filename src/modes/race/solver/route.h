/* A *route* is an order in which to take the targets (checkpoints, gates and finish) of a lap. */
#ifndef RACE_ROUTE_H
#define RACE_ROUTE_H

#include "modes/race/solver/distance.h"

/* A route lists every target once, with the gates in an order that the rules allow and the finish last. */
struct route {
    int count;
    int16_t targets[TRACK_MAX_TARGETS];
};

/* Returns a route that is short by distance, ignoring speed. It starts with the targets that the car has taken. */
struct route route_by_distance(struct distances *distances, const struct car *car);

/* Returns the order in which the targets of the first lap are taken in `run`, a car's state after each move. */
struct route route_of_run(const struct track *track, const car_list *run);

/* Returns the index in the route of the first target that has not been taken. */
int route_first_untaken_index(const struct route *route, const struct progress *progress);

/* Whether the rules leave any choice of route. */
bool route_has_choice(const struct track *track);

#endif
