/* Who is ahead: the places at the end of a race, and the order of the cars while it runs. */
#ifndef RACE_RULES_STANDINGS_H
#define RACE_RULES_STANDINGS_H

#include "modes/race/rules/state.h"

/* From 1, or 0 for a car that has not finished. Cars that cannot be told apart share a place. */
int race_place(const struct race *race, int seat);

/* Whether the first two cars finished in the same round, so that only their last moves' lines tell them apart. */
bool standings_is_photo_finish(const struct race *race);

/* The cells from a car to the nearest target that it may take next. */
int standings_distance(const struct track *track, const struct car *car);

/* How far round a car has got, as a number that is greater for the car ahead: first by the targets that it has taken,
 * and then by how near it is to one that it may take next. */
int64_t standings_progress(const struct track *track, const struct car *car);

/* Sorts a list of the seats, the leader first. Cars that are level keep the order that they had. With slipstream this
 * decides who moves first, so it is part of the rules. */
void standings_sort(const struct track *track, const struct race *race, int order[MAX_SEATS]);

#endif
