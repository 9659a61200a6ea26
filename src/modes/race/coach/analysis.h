/* Finds a player's mistakes. A cost-to-go table gives the number of moves still needed before and after each of the
 * player's moves. A perfect move lowers that number by one, and any shortfall counts as moves lost. Without a crash,
 * the losses therefore add up to the moves over *par*, the fewest moves in which the race can be finished. */
#ifndef RACE_COACH_ANALYSIS_H
#define RACE_COACH_ANALYSIS_H

#include "modes/race/coach/report.h"

/* The caller frees the list of mistakes. */
struct coach_report coach_analyse(const struct game *game, int seat);

#endif
