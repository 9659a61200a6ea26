/* Prepares a contest: one of the menu's races against rivals, with slipstream, a staggered starting grid and no dead
 * heats. */
#ifndef RACE_CONTEST_H
#define RACE_CONTEST_H

#include "engine/setup.h"
#include "level/level.h"

/* Changes the level, and gives each seat its start. The grid is in reverse order of the seats' points, so the leader
 * starts at the back. On equal points, people start behind AIs. A level that already has slipstream or claim on was
 * designed for that rule, and keeps its own starts. */
void contest_prepare(struct level *level, struct setup *setup);

#endif
