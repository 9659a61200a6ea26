/* The settings that make one driver differ from another. All drivers run the same A*. The weaker drivers have human
 * weaknesses: they see only a few moves ahead, and avoid speed and walls.
 * Costs and bonuses are in parts of a move (MOVE_PARTS, in track_analysis.h). A car leaves a *wake*; a car that lands
 * in it gets a *tow*, and earns a *boost* of extra acceleration (rules/slipstream.h). In a *claim rally* each
 * checkpoint belongs to the first car that lands on it. */
#ifndef RACE_SKILL_H
#define RACE_SKILL_H

#include "engine/agent.h"

struct skill {
    int lookahead;         /* moves planned ahead */
    int braking_margin;    /* moves that the car must be able to coast before braking */
    int comfortable_speed; /* the speed above which speed_cost applies */
    int speed_cost;        /* for each unit of speed above that */
    int wall_cost;         /* for ending a move beside a wall */
    int obstruction_cost;  /* for taking a square that is among another car's next choices */
    int blocking_bonus;    /* saved by taking the square that another car is heading for */
    int verge_cost;        /* for ending a move exactly two cells from a wall */
    int wake_bonus;        /* saved by earning a boost */
    int boost_cost;        /* for spending a boost, so a boost must gain more than this */
    int tow_cost;          /* for leaving a wake where a car behind can land in it */
    int table_percent;     /* the chance of driving to each target perfectly, by the solver's cost-to-go table */
    int misjudgement;      /* in a claim rally, the greatest error in rating a checkpoint, in quarter moves */
    bool saves_boosts;     /* keeps a boost until the last lap */
    bool reads_rivals;     /* in a claim rally, judges who will get to a checkpoint first */
    bool brakes_late;      /* does not always make sure that the car can stop */
    bool varies_route;     /* takes the checkpoints in an order of its own */
};

enum { SKILL_LEVEL_COUNT = 4, STYLE_COUNT = 3 }; /* STYLE_COUNT must match the entries of style_names */

/* The first SKILL_LEVEL_COUNT skill names are the plain drivers, and the rest are the named rivals. */
extern const struct ai_info skill_names[], style_names[];

/* `name` is a skill with an optional style, as in "pro:blocker". The perfect driver's skill is returned for an
 * unknown name, as from a later version's replay, and for "", which is the name when a person asks for a hint. */
struct skill skill_named(const char *name);

#endif
