/* What a driver weighs up in a slipstream race: earning a boost, spending one, and giving a tow to the car behind. */
#ifndef RACE_AI_TACTICS_H
#define RACE_AI_TACTICS_H

#include "modes/race/ai/skill.h"
#include "modes/race/rules/rules.h"

/* What taking this velocity now adds to the cost of a driver's plan, in parts of a move. It is never negative. */
int tactics_cost(const struct track *track, const struct race *race, int seat, const struct skill *skill,
                 struct vec velocity);

#endif
