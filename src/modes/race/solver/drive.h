/* Turns a table of the moves still needed from each state (cost_to_go.h) into a run. The car starts where the table is
 * lowest, and always moves to a state from which one move fewer is needed. Most methods end this way. */
#ifndef RACE_DRIVE_H
#define RACE_DRIVE_H

#include "modes/race/solver/findings.h"

/* Set the candidate's table and what goes with it, and leave the rest zero. */
struct drive {
    struct candidate candidate;
    int origins_tried, least_moves; /* the run starts from the best of those origins */
};

/* A drive that takes the targets in this order, at the speeds that `map` holds. */
struct drive drive_route(const struct problem *problem, const struct sweep_map *map, const struct route *route);

static inline bool drive_is_under_way(const struct drive *drive)
{
    return drive->candidate.table != NULL;
}

/* Builds the table and follows it for one slice. At the end it offers the run to the findings, leaves the drive empty
 * and returns true. */
bool drive_advance(struct drive *drive, struct findings *findings, int64_t nodes);

/* Frees what a drive holds. It suits a method whose whole state is one drive. */
void drive_release(void *drive);

#endif
