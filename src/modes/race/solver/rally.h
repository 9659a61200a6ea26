/* A race that is a travelling salesman's problem with inertia: checkpoints in any order, then perhaps a finish. */
#ifndef RACE_RALLY_H
#define RACE_RALLY_H

#include "modes/race/solver/sweep_map.h"

struct rally {
    const struct sweep_map *map;
    const car_list *origins;
    int count;                          /* of the checkpoints still to take, its *stops* */
    int targets[TRACK_MAX_CHECKPOINTS]; /* of each stop */
    struct vec cells[TRACK_MAX_CHECKPOINTS];
    uint8_t *closing; /* by stop and velocity number: the moves from there to the finish, if it is the last stop */
};

static inline const uint8_t *rally_closing(const struct rally *rally, int stop)
{
    return &rally->closing[(ptrdiff_t)stop * sweep_map_velocities(rally->map)];
}

#endif
