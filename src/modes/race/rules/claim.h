/* A claim rally: each checkpoint belongs to the first car that lands on it, and whoever holds the most wins. */
#ifndef RACE_RULES_CLAIM_H
#define RACE_RULES_CLAIM_H

#include "modes/race/rules/state.h"

/* Gives a seat the checkpoint that it has just landed on, and takes it off every other car's list. */
void claim_checkpoint(const struct track *track, struct race *race, int seat);

/* Whether any car that is still racing can reach a checkpoint that is left. */
bool claim_any_within_reach(const struct track *track, const struct race *race);

/* However a claim rally ends, every car is placed. */
void claim_end_race(struct race *race);

#endif
