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

    RIVAL_LEADS, /* on points */
    RIVAL_WINS_SEASON,

    /* Only the fastest rival of each class has lines for these occasions. A slower rival is the player's main rival
     * only while it leads on points. */
    RIVAL_GREETS,
    RIVAL_TRAILS,
    RIVAL_LOSES_SEASON,
    OCCASION_COUNT
};

/* The lines for passing and being passed are no wider than this, so that they fit in a banner over the track. */
enum { RIVAL_BANNER_LINE_WIDTH = 24 };

/* Returns what the rival says. The lines for an occasion are used in rotation: `earlier_count` is how often the
 * occasion has come up before. */
const char *rival_line(const struct rival *rival, enum occasion occasion, unsigned earlier_count);

#endif
