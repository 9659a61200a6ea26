/* A *drive* turns a table of the moves still needed from each state (cost_to_go.h) into a run to the finish. The car
 * starts at the origin (starting state) that needs fewest moves, and always moves to a state that needs one fewer. */
#ifndef RACE_DRIVE_H
#define RACE_DRIVE_H

#include "modes/race/solver/findings.h"

/* To begin a drive, set `candidate.table` and the candidate's fields that describe that table. The rest is zero. */
struct drive {
    struct candidate candidate;
    int origins_tried, least_moves; /* how many origins have been tried, and the cost of the best of them */
};

/* Returns a drive that takes the targets in the route's order, at the speeds that `map` holds. */
struct drive drive_for_route(const struct problem *problem, const struct sweep_map *map, const struct route *route);

static inline bool drive_is_under_way(const struct drive *drive)
{
    return drive->candidate.table != NULL;
}

/* Builds the table and follows it, for about as long as A* takes to expand `nodes` states. Once the drive is over, it
 * offers the run to the findings, leaves the drive empty and returns true. */
bool drive_advance(struct drive *drive, struct findings *findings, int64_t nodes);

/* Frees what a drive holds. This can be the `release` of a method whose whole state is one drive. */
void drive_release(void *drive);

#endif
