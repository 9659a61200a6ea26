/* The race's coach screen: a graph of the moves that a player lost, and each mistake on the track beside a better
 * path. */
#ifndef RACE_COACH_COACH_H
#define RACE_COACH_COACH_H

#include "modes/common/coach.h"

extern const struct coach_ops race_coach;

#endif
