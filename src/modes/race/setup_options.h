/* The race's set-up screen, and what of it carries over to the next track. */
#ifndef RACE_SETUP_OPTIONS_H
#define RACE_SETUP_OPTIONS_H

#include "engine/game.h"

int race_setup_options(const void *world, struct setup_option *options, struct level *level, struct setup *setup);
void race_carry_over(const struct game *last, struct level *next, struct setup *setup);

#endif
