/* A *rally* is a race of checkpoints in any order, with no gate, and then perhaps a finish. It is a travelling
 * salesman's problem with inertia. The checkpoints that the car has yet to take are its *stops*. */
#ifndef RACE_RALLY_H
#define RACE_RALLY_H

#include "modes/race/solver/route.h"
#include "modes/race/solver/sweep.h"

struct rally {
    const struct sweep_map *map;        /* the track as a table of legal moves, which also numbers the velocities */
    const car_list *origins;            /* the states that a run may start from; all have the same progress */
    int stop_count;                     /* 0 if the race is not a rally, or the methods for rallies cannot be used */
    int targets[TRACK_MAX_CHECKPOINTS]; /* by stop: its target number (map.h) */
    struct vec cells[TRACK_MAX_CHECKPOINTS]; /* by stop */
    uint8_t *closing_moves; /* by stop and velocity number: the moves to the finish, if that stop is the last */
};

/* Leaves `closing_moves` to be filled in, by problem_prepare_rally. */
void rally_init(struct rally *rally, const struct sweep_map *map, const car_list *origins);

/* Returns one stop's closing moves, by velocity number. */
static inline const uint8_t *rally_closing_moves(const struct rally *rally, int stop)
{
    return &rally->closing_moves[(ptrdiff_t)stop * sweep_map_velocity_count(rally->map)];
}

/* Returns the progress of a car that has taken every stop. */
struct progress rally_all_taken(const struct rally *rally);

/* Whether a sweep, a backward search (sweep.h), has reached any of the origins. */
bool rally_is_origin_reached(const struct rally *rally, const struct sweep *sweep);

/* These convert an *order*, which is an array of all the stop numbers, to a route of the whole lap, and back. */
struct route rally_route(const struct rally *rally, const uint8_t *order);
void rally_order_of_route(const struct rally *rally, const struct route *route, uint8_t *order);

#endif
