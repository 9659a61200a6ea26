/* The options on the race's set-up screen, and the settings that carry over to the next track. */
#ifndef RACE_SETUP_OPTIONS_H
#define RACE_SETUP_OPTIONS_H

#include "engine/game.h"

/* See `setup_options` in engine/mode.h. */
int race_setup_options(const void *world, struct setup_option *options, struct level *level, struct setup *setup);

/* Makes the next race a contest if the last one was, and gives a lone player a rival for a lesson on slipstream. */
void race_carry_over(const struct game *last_game, struct level *next_level, struct setup *setup);

#endif
