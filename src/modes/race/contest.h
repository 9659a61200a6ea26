/* Turns a track into one of the menu's races with rivals: with slipstream, from a staggered grid, and with no dead
 * heats. */
#ifndef RACE_CONTEST_H
#define RACE_CONTEST_H

#include "engine/setup.h"
#include "level/level.h"

/* Changes the level, and gives each seat its start. The grid is in reverse order of the seats' points, so the leader
 * starts at the back; of equals, people start behind AIs. A level that has slipstream or claim on already was made for
 * that, and keeps its own starts. */
void contest_prepare(struct level *level, struct setup *setup);

#endif
