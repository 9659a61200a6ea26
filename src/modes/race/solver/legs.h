/* A table of the moves from one stop of a rally to the next, for each pair of likely velocities.
 *
 * A short sweep back from each (stop, velocity) gives the legs from its nearest neighbours exactly. The rest, which
 * a good tour seldom uses, are estimated from distance. So the table can rank tours, but gives no bound. */
#ifndef RACE_LEGS_H
#define RACE_LEGS_H

#include "modes/race/solver/distance.h"
#include "modes/race/solver/rally.h"

enum { LEGS_MAX_WIDTH = 256, LEGS_NEAR = 20, LEGS_DROPPED = 100 };

struct legs;

/* A fine table has twice the velocities and looks one move further. It takes about five times as long to make. */
struct legs *legs_new(const struct rally *rally, struct distances *distances, bool fine);
void legs_free(struct legs *legs);

size_t legs_bytes(const struct legs *legs);
int legs_width(const struct legs *legs);

/* Does about `budget` words of work, on both cores, and returns how much it did. */
int64_t legs_advance(struct legs *legs, int64_t budget);
bool legs_is_done(const struct legs *legs);

/* The stops nearest to `stop`, nearest first. */
const int *legs_neighbours(const struct legs *legs, int stop, int *count);

/* The moves between two stops from rest to rest, roughly, in eighths. */
int legs_rough_cost(const struct legs *legs, int from, int to);

/* A *profile* is `width` bytes: for each of a stop's velocities, how many more moves the rest of the tour takes than
 * from the best one. Those that are much worse are LEGS_DROPPED, so that profiles often come out the same.
 * Each of these returns the moves that it adds to the tour. The first two write the profile at the new first stop. */
int legs_close(const struct legs *legs, int last, uint8_t *profile);
int legs_prepend(const struct legs *legs, int stop, int next, const uint8_t *next_profile, uint8_t *profile);
int legs_open(const struct legs *legs, int first, const uint8_t *profile);

#endif
