/* The rules of the chase, in which the player eats a maze's dots and flees its ghosts. A *pellet* frightens the ghosts,
 * which can then be eaten. A *tick* is one step of the player's. A command is a direction to turn to, or nothing. */
#ifndef CHASE_RULES_H
#define CHASE_RULES_H

#include "engine/rules.h"
#include "modes/chase/state.h"

extern const struct rules_ops chase_rules_ops;

/* After a catch or a cleared maze, puts everyone back on their starting cells, and refills a cleared maze. */
void chase_resume(const struct maze *maze, struct chase *chase);

#endif
