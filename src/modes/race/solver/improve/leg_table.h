/* A table of the moves that each *leg* of a rally takes, for each pair of likely velocities at its ends. A leg is the
 * drive from one stop (a checkpoint still to take; see rally.h) to another, and a *tour* is an order of all the stops.
 *
 * A short sweep (sweep.h) back from each (stop, velocity) gives the legs from its nearest neighbours exactly. The rest,
 * which a good tour seldom uses, are estimated from distance. So the table can rank tours, but gives no bound. */
#ifndef RACE_LEG_TABLE_H
#define RACE_LEG_TABLE_H

#include "modes/race/solver/distance.h"
#include "modes/race/solver/rally.h"

/* A table's *width* is the number of velocities that it keeps for each stop. */
enum { LEG_TABLE_MAX_WIDTH = 256, LEG_TABLE_MAX_NEIGHBOURS = 20, LEG_TABLE_DROPPED = 100, EIGHTHS_PER_MOVE = 8 };

struct leg_table;

/* A fine table has twice the width and deeper sweeps than a coarse one, and takes about five times as long to make. */
struct leg_table *leg_table_new(const struct rally *rally, struct distances *distances, bool is_fine);
void leg_table_free(struct leg_table *legs);

size_t leg_table_bytes(const struct rally *rally, bool is_fine);
int leg_table_width(const struct leg_table *legs);

/* Goes on filling the table, with about `budget` of work (see sweep.h) on each core. Returns the work of its sweeps. */
int64_t leg_table_advance(struct leg_table *legs, int64_t budget);
bool leg_table_is_done(const struct leg_table *legs);

/* The stops nearest to `stop`, nearest first. */
const int *leg_table_neighbours(const struct leg_table *legs, int stop, int *count);

/* The moves between two stops from rest to rest, roughly, in eighths of a move. */
int leg_table_rough_eighths(const struct leg_table *legs, int from, int to);

/* A *profile* is `width` bytes: for each of a stop's velocities, how many more moves the rest of the tour takes than
 * from the best velocity. Much worse velocities get LEG_TABLE_DROPPED, so that profiles often come out the same.
 * A tour is costed backward, by summing the moves that these return: end_at for its last stop, prepend for each earlier
 * stop, and start_at for the drive to its first. end_at and prepend also write the profile at `last` or `stop`. */
int leg_table_end_at(const struct leg_table *legs, int last, uint8_t *profile);
int leg_table_prepend(const struct leg_table *legs, int stop, int next, const uint8_t *next_profile, uint8_t *profile);
int leg_table_start_at(const struct leg_table *legs, int first, const uint8_t *profile);

#endif
