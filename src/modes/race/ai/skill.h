/* What sets the drivers apart. They all run the same A*, and are weak as people are: they see only a few moves
 * ahead, and are shy of speed and of walls. */
#ifndef RACE_SKILL_H
#define RACE_SKILL_H

#include "engine/agent.h"

struct skill {
    int sight;        /* moves planned ahead */
    int caution;      /* moves that it wants in hand before it would have to brake */
    int comfort;      /* the speed above which it gets nervous */
    int nerves;       /* parts of a move that it would give to be one slower, above that */
    int wall_shyness; /* and to be a cell further from a wall */
    int courtesy;     /* and to keep out of the squares that another car is about to choose from */
    int spite;        /* and to be on the square that the car behind is heading for */
    bool daring;      /* it does not make sure that it can stop */
    bool contrary;    /* it takes the checkpoints in an order of its own */
    bool knows_line;  /* it has studied the atlas */
};

enum { SKILL_LEVELS = 4, STYLES = 3 };

extern const struct ai_info skill_names[], style_names[];

/* An unknown name, as from a later version's replay, drives like the best. So do hints. */
struct skill skill_named(const char *name);

#endif
