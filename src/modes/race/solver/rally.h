/* A *rally* is a race of checkpoints in any order, with no gate, and then perhaps a finish. It is a travelling
 * salesman's problem with inertia. The checkpoints that the car has yet to take are its *stops*. */
#ifndef RACE_RALLY_H
#define RACE_RALLY_H

#include "modes/race/solver/route.h"
#include "modes/race/solver/sweep.h"

struct rally {
    const struct sweep_map *map;
    const car_list *origins;
    int count;                          /* of the stops; 0 if the methods for rallies do not apply */
    int targets[TRACK_MAX_CHECKPOINTS]; /* of each stop */
    struct vec cells[TRACK_MAX_CHECKPOINTS];
    uint8_t *closing; /* by stop and velocity number: the moves from there to the finish, if it is the last stop */
};

/* Leaves `closing` to be filled in, by problem_prepare_rally. */
void rally_init(struct rally *rally, const struct sweep_map *map, const car_list *origins);

static inline const uint8_t *rally_closing(const struct rally *rally, int stop)
{
    return &rally->closing[(ptrdiff_t)stop * sweep_map_velocities(rally->map)];
}

/* What a car has done once it has taken every stop. */
struct progress rally_all_taken(const struct rally *rally);

/* Whether a sweep has come to any state that a run may start from. */
bool rally_is_start_reached(const struct rally *rally, const struct sweep *sweep);

/* These turn an order of the stops into a route of the whole lap, and back. */
struct route rally_route(const struct rally *rally, const uint8_t *order);
void rally_order(const struct rally *rally, const struct route *route, uint8_t *order);

#endif
