/* A claim rally: each checkpoint belongs to the first car that lands on it, and whoever holds the most wins. */
#ifndef RACE_RULES_CLAIM_H
#define RACE_RULES_CLAIM_H

#include "modes/race/rules/state.h"

/* Gives a seat the checkpoint that its car has just landed on, and marks the checkpoint as taken for every car. */
void claim_checkpoint(const struct track *track, struct race *race, int seat);

/* False only if it is proved that no car that is still racing can reach an unclaimed checkpoint. */
bool claim_any_within_reach(const struct track *track, const struct race *race);

/* Ends the rally. Every car that has not resigned counts as finished, and so gets a place. */
void claim_end_race(struct race *race);

#endif
