/* Solver methods (method.h) that quickly find some run to the finish, so that a search stopped early has an answer.
 * Each orders the checkpoints and gates by distance alone (route.h), and drives that order as well as it can. */
#ifndef RACE_FIRST_RUN_H
#define RACE_FIRST_RUN_H

#include "modes/race/solver/method.h"

extern const struct method first_run;

/* On a very large map first_run takes seconds. These cap the speed, which leaves far fewer states to search. */
extern const struct method first_run_at_low_speed, first_run_at_medium_speed;

#endif
