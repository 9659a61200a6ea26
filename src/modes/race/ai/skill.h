/* The settings that make one driver differ from another. They all run the same A*, and are weak as people are: they
 * see only a few moves ahead, and are shy of speed and of walls. Costs are in parts of a move (MOVE_PARTS). */
#ifndef RACE_SKILL_H
#define RACE_SKILL_H

#include "engine/agent.h"

struct skill {
    int lookahead;         /* moves planned ahead */
    int braking_margin;    /* moves that it must be able to coast before braking */
    int comfortable_speed; /* the speed above which speed_cost applies */
    int speed_cost;        /* for each unit of speed above that */
    int wall_cost;         /* for ending a move beside a wall */
    int obstruction_cost;  /* for taking a square that another car is about to choose from */
    int blocking_bonus;    /* saved by taking the square that another car is heading for */
    int verge_cost;        /* for ending a move within two cells of a wall */
    int wake_bonus;        /* saved by earning a boost */
    int boost_cost;        /* for spending one, so a boost must gain more than this */
    int tow_cost;          /* for leaving a wake where a car behind can land in it */
    int table_percent;     /* of the stretches between targets, how many it drives by the cost-to-go table */
    int misjudgement;      /* in a claim rally, the quarters of a move by which it may misjudge a checkpoint */
    bool saves_boosts;     /* it keeps a boost in hand until the last lap */
    bool reads_rivals;     /* in a claim rally, it judges who will get to a checkpoint first */
    bool brakes_late;      /* it does not always make sure that it can stop */
    bool varies_route;     /* it takes the checkpoints in an order of its own */
};

enum { SKILL_LEVELS = 4, STYLES = 3 };

/* The first SKILL_LEVELS names are the plain drivers, and the rest are the named rivals. */
extern const struct ai_info skill_names[], style_names[];

/* An unknown name, as from a later version's replay, drives like the best. So do hints. */
struct skill skill_named(const char *name);

#endif
