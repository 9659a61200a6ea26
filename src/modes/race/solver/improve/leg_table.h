/* A table of the moves from one stop of a rally to the next, for each pair of likely velocities.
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

/* A fine table has twice the velocities and looks further. It takes about five times as long to make. */
struct leg_table *leg_table_new(const struct rally *rally, struct distances *distances, bool is_fine);
void leg_table_free(struct leg_table *legs);

size_t leg_table_bytes(const struct rally *rally, bool is_fine);
int leg_table_width(const struct leg_table *legs);

/* Does about `budget` of work, on both cores, and returns how much it did. */
int64_t leg_table_advance(struct leg_table *legs, int64_t budget);
bool leg_table_is_done(const struct leg_table *legs);

/* The stops nearest to `stop`, nearest first. */
const int *leg_table_neighbours(const struct leg_table *legs, int stop, int *count);

/* The moves between two stops from rest to rest, roughly, in eighths. */
int leg_table_rough_eighths(const struct leg_table *legs, int from, int to);

/* A *profile* is `width` bytes: for each of a stop's velocities, how many more moves the rest of the tour takes than
 * from the best one. Those that are much worse are LEG_TABLE_DROPPED, so that profiles often come out the same.
 * A tour is costed backward with these three, each of which returns the moves that it adds: those after the last stop,
 * those of one more stop at the front, and those from the start. The first two write the profile at the new stop. */
int leg_table_end_at(const struct leg_table *legs, int last, uint8_t *profile);
int leg_table_prepend(const struct leg_table *legs, int stop, int next, const uint8_t *next_profile, uint8_t *profile);
int leg_table_start_at(const struct leg_table *legs, int first, const uint8_t *profile);

#endif
