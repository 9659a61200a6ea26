/* What the rivals say to the player, during a race and between races. */
#ifndef RACE_RIVAL_LINES_H
#define RACE_RIVAL_LINES_H

#include "modes/race/rivals.h"

enum occasion {
    /* These four compare the rival with the player only, whatever the other cars do. */
    RIVAL_PASSES,
    RIVAL_IS_PASSED,
    RIVAL_WINS_RACE,
    RIVAL_LOSES_RACE,

    RIVAL_LEADS, /* a season, on points */
    RIVAL_WINS_SEASON,

    /* Only the fastest rival of each league (series/season.h) has lines for these occasions, since a slower rival
     * speaks on the season's page only while it leads on points. */
    RIVAL_GREETS, /* before a season's first race */
    RIVAL_TRAILS, /* it is not first on points */
    RIVAL_LOSES_SEASON,
    OCCASION_COUNT
};

/* The lines for passing and being passed are no wider than this, so that they fit in a banner over the track. */
enum { RIVAL_BANNER_LINE_WIDTH = 24 };

/* Returns what the rival says, or NULL if it has no line for the occasion. Successive values of `variant` go through
 * the occasion's lines in rotation. */
const char *rival_line(const struct rival *rival, enum occasion occasion, unsigned variant);

#endif
