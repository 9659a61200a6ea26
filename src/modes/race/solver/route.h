/* An order in which to take the targets of a lap. */
#ifndef RACE_ROUTE_H
#define RACE_ROUTE_H

#include "modes/race/solver/distance.h"

/* Every target once, gates in an order that the rules allow, the finish last. */
struct route {
    int count;
    int16_t targets[TRACK_MAX_TARGETS];
};

/* A short route by distance alone, which starts with what the car has already taken. */
struct route route_by_distance(struct distances *distances, const struct car *car);

/* The order in which a run takes the targets of its first lap. */
struct route route_of_run(const struct track *track, const car_list *run);

/* How far down the route the first target not yet taken stands. */
int route_position(const struct route *route, const struct progress *progress);

/* Whether the rules leave any choice of route. */
bool route_is_free(const struct track *track);

#endif
