/* What a driver weighs up in a slipstream race: earning a boost, spending one, and giving a tow to the car behind. */
#ifndef RACE_AI_TACTICS_H
#define RACE_AI_TACTICS_H

#include "modes/race/ai/skill.h"
#include "modes/race/rules/rules.h"

/* The cost, in parts of a move, that choosing this velocity now adds to a driver's plan. The cost is never negative. */
int tactics_cost(const struct track *track, const struct race *race, int seat, const struct skill *skill,
                 struct vec velocity);

#endif
