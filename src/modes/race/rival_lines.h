/* What the rivals say to the player, during a season's races and between them. */
#ifndef RACE_RIVAL_LINES_H
#define RACE_RIVAL_LINES_H

#include "modes/race/rivals.h"

/* "Wins" and "loses" are against the player, whatever the other cars did. */
enum occasion {
    RIVAL_GREETS,
    RIVAL_PASSES,
    RIVAL_IS_PASSED,
    RIVAL_WINS_RACE,
    RIVAL_LOSES_RACE,
    RIVAL_WINS_SEASON,
    RIVAL_LOSES_SEASON,
    OCCASIONS
};

/* The lines for passing and being passed are no wider than this, so that they fit in a banner over the track. */
enum { RIVAL_SHOUT_WIDTH = 24 };

/* An occasion's lines are taken in turn: `times` is how often it has come up before. */
const char *rival_line(const struct rival *rival, enum occasion occasion, unsigned times);

#endif
