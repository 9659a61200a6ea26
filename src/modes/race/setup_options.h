/* The options on the race's set-up screen, and the settings that carry over to the next track. */
#ifndef RACE_SETUP_OPTIONS_H
#define RACE_SETUP_OPTIONS_H

#include "engine/game.h"

/* See `setup_options` in engine/mode.h. */
int race_setup_options(const void *world, struct setup_option *options, struct level *level, struct setup *setup);

/* Makes the next race a contest (contest.h) if the last was. A lone player gets a rival for a slipstream lesson. */
void race_carry_over(const struct game *last_game, struct level *next_level, struct setup *setup);

#endif
