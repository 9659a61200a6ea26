/* Who is ahead in a race that is still running, and by how much. */
#ifndef RACE_VIEW_STANDINGS_H
#define RACE_VIEW_STANDINGS_H

#include "modes/race/rules/rules.h"
#include "modes/race/solver/distance.h"

/* Sorts a list of the seats, the leader first. Cars that are level keep the order that they had. */
void standings_sort(struct distances *distances, const struct race *race, int order[MAX_SEATS]);

/* The same, starting from the order of the seats. */
void standings_rank(struct distances *distances, const struct race *race, int order[MAX_SEATS]);

/* How far one racing car is behind another, in cells of the way through the gates. */
int standings_gap(struct distances *distances, const struct car *behind, const struct car *ahead);

/* The seat for a spectator's camera: the rear car of the two neighbours in the standings that are closest together, or
 * else the first that is still racing. `favourite` is the seat that the camera is on now. */
int standings_closest_fight(struct distances *distances, const struct race *race, int favourite);

#endif
