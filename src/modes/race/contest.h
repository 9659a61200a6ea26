/* Prepares a contest: one of the menu's races against rivals. It has slipstream (a boost for following another car), a
 * staggered starting grid and no dead heats. */
#ifndef RACE_CONTEST_H
#define RACE_CONTEST_H

#include "engine/setup.h"
#include "level/level.h"

/* Changes the level, and gives each seat its start. The seat with the most cup points starts at the back, and on equal
 * points people start behind AIs. A level designed for slipstream keeps its starting cells, which are dealt out in
 * that order. Any other level with checkpoints keeps its cells, and its seats keep their starts whatever their points.
 * A claim rally (rules/claim.h) is not changed at all, and its seats take the starts in order. */
void contest_prepare(struct level *level, struct setup *setup);

#endif
