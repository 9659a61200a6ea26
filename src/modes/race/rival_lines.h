/* What the rivals say to the player, during a race and between races. */
#ifndef RACE_RIVAL_LINES_H
#define RACE_RIVAL_LINES_H

#include "modes/race/rivals.h"

enum occasion {
    /* These four are against the player, whatever the other cars do. */
    RIVAL_PASSES,
    RIVAL_IS_PASSED,
    RIVAL_WINS_RACE,
    RIVAL_LOSES_RACE,

    RIVAL_LEADS, /* on points */
    RIVAL_WINS_SEASON,

    /* Only the fastest of each class has lines for these. Any other is the player's rival only while it leads. */
    RIVAL_GREETS,
    RIVAL_TRAILS,
    RIVAL_LOSES_SEASON,
    OCCASIONS
};

/* The lines for passing and being passed are no wider than this, so that they fit in a banner over the track. */
enum { RIVAL_SHOUT_WIDTH = 24 };

/* An occasion's lines are taken in turn: `times` is how often it has come up before. */
const char *rival_line(const struct rival *rival, enum occasion occasion, unsigned times);

#endif
