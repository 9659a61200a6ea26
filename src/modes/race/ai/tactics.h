/* What a driver weighs up in a slipstream race (skill.h): earning a boost, spending one, and towing the car behind. */
#ifndef RACE_AI_TACTICS_H
#define RACE_AI_TACTICS_H

#include "modes/race/ai/skill.h"
#include "modes/race/rules/rules.h"

/* The cost, in parts of a move (MOVE_PARTS to a move), that choosing this velocity now adds to a driver's plan. */
int tactics_cost(const struct track *track, const struct race *race, int seat, const struct skill *skill,
                 struct vec velocity);

#endif
