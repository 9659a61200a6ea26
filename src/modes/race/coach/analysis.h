/* The coach. An atlas gives the moves still needed before and after each of a player's moves; a perfect move lowers
 * that by one, and whatever it falls short is lost. */
#ifndef RACE_COACH_ANALYSIS_H
#define RACE_COACH_ANALYSIS_H

#include "modes/race/coach/report.h"

/* The caller frees the remarks. */
struct coach_report coach_review(const struct game *game, int seat);

#endif
