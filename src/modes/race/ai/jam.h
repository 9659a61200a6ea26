/* Clears traffic jams, which form where the road is narrow because each driver plans only for its own car.
 *
 * The method is priority inheritance, from multi-agent path finding. One stuck car is given the right of way, and plans
 * a path forward. Any car that stands on that path inherits the right of way and plans how to park clear of the path,
 * and so on. The last car in this chain has a free road, so it drives while the cars around it wait; then the car
 * before it in the chain drives. If no chain can be made, the next stuck car gets the right of way. */
#ifndef RACE_AI_JAM_H
#define RACE_AI_JAM_H

#include "modes/race/ai/track_analysis.h"
#include "modes/race/rules/rules.h"

/* All zeros is a race with no jam. */
struct jam {
    int round; /* the round in which the cars' progress was last recorded */
    struct {
        int targets_taken, time_to_go; /* the car's best progress_total and track_analysis_estimate so far */
        int round;                     /* the round in which the car reached them */
    } best_progress[MAX_SEATS];
    int last_moving_round[MAX_SEATS]; /* the round in which each car last had any speed or was missing a turn */

    int chain_length;
    struct chain_link {
        int seat;
        car_list plan;  /* the car's state at the start and after each move; empty until it has stopped and planned */
        int moves_made; /* how many of the plan's moves have been made */
    } chain[MAX_SEATS];
    int deadline_round; /* the chain is abandoned if it makes no progress by this round */
};

void jam_free(struct jam *jam);

/* Call this once for each turn of an AI car. Returns true, and sets `velocity`, if the car has a part in clearing a
 * jam; otherwise the car's own driver decides. */
bool jam_choose_velocity(struct jam *jam, struct track_analysis *analysis, const struct setup *setup,
                         const struct race *race, struct vec *velocity);

#endif
