/* Who is ahead: the places at the end of a race, and the order of the cars while it runs. */
#ifndef RACE_RULES_STANDINGS_H
#define RACE_RULES_STANDINGS_H

#include "modes/race/rules/state.h"

/* A car's final place, from 1, or 0 if the car has not finished. Cars that tie share a place. */
int standings_final_place(const struct race *race, int seat);

/* Whether the first two cars finished in the same round, so that only the fraction of the last move separates them. */
bool standings_is_photo_finish(const struct race *race);

/* The distance in cells from a car to the nearest *target* (checkpoint, gate or finish) that it may take next. */
int standings_distance(const struct track *track, const struct car *car);

/* A score that is greater for the car that is further ahead. The score compares first the number of targets taken, and
 * then the distance to the next target. */
int64_t standings_progress(const struct track *track, const struct car *car);

/* Sorts the seats in `order`, the leader first. The sort is stable. Under the slipstream rule the cars move in this
 * order, so changing the sort changes the rules. */
void standings_sort(const struct track *track, const struct race *race, int order[MAX_SEATS]);

#endif
