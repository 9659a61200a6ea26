/* The rules of the chase. A tick is one step of the player's; a command is a turn to make, or nothing. */
#ifndef CHASE_RULES_H
#define CHASE_RULES_H

#include "engine/rules.h"
#include "modes/chase/state.h"

extern const struct rules_ops chase_rules;

bool chase_is_over(const struct maze *maze, const struct chase *chase);

/* After a catch or a cleared maze, puts everyone back on their starting cells, and refills a cleared maze. */
void chase_resume(const struct maze *maze, struct chase *chase);

#endif
