/* Finds a player's mistakes. A cost-to-go table gives the moves still needed before and after each of their moves. A
 * perfect move lowers that by one, and whatever a move falls short of that is lost, so without a crash the losses add
 * up to the moves over par. */
#ifndef RACE_COACH_ANALYSIS_H
#define RACE_COACH_ANALYSIS_H

#include "modes/race/coach/report.h"

/* The caller frees the list of mistakes. */
struct coach_report coach_analyse(const struct game *game, int seat);

#endif
