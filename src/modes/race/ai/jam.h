/* Clears traffic jams, which drivers who each mind only their own car can get into where the road is narrow.
 *
 * The method is priority inheritance, from multi-agent path finding. One stuck car is given the right of way, and plans
 * how to get on. Any car that stands where that plan lands inherits the right of way, and plans how to park clear of
 * it, and so on. The last car in this chain has a free road, so it drives while the cars around it wait; then the one
 * before it does. If a chain cannot be made, the next stuck car gets its turn. */
#ifndef RACE_AI_JAM_H
#define RACE_AI_JAM_H

#include "modes/race/ai/track_analysis.h"
#include "modes/race/rules/rules.h"

/* All zeros is a race with no jam. */
struct jam {
    int round; /* when the cars were last looked at */
    struct {
        int targets, estimate; /* the furthest that the car has got */
        int round;             /* when it got there */
    } best[MAX_SEATS];
    int last_moving[MAX_SEATS]; /* the round in which each car last had any speed */

    int length;
    struct chain_link {
        int seat;
        car_list plan; /* empty until the car has stopped and planned */
        int driven;    /* how many of the plan's moves have been made */
    } chain[MAX_SEATS];
    int deadline; /* the round by which the chain must have moved on */
};

void jam_free(struct jam *jam);

/* Call it once for each turn of an AI car. Returns true, with the velocity to take, if the car has a part in clearing a
 * jam; otherwise its driver decides. */
bool jam_direct(struct jam *jam, struct track_analysis *analysis, const struct setup *setup, const struct race *race,
                struct vec *velocity);

#endif
