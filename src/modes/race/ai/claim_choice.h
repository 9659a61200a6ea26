/* Chooses the checkpoint that a driver aims for in a *claim rally*, where each checkpoint belongs to the first car
 * that lands on it. The driver chooses again every turn, because other cars take checkpoints.
 *
 * The choice is greedy with one step of look-ahead: a checkpoint's score is the moves to reach it, plus a fraction of
 * the moves from there to the next checkpoint. A driver with `reads_rivals` avoids a checkpoint that a rival will reach
 * first. It prefers a checkpoint that it can win narrowly, since that both gains a point and denies the rival one. */
#ifndef RACE_AI_CLAIM_CHOICE_H
#define RACE_AI_CLAIM_CHOICE_H

#include "modes/race/ai/skill.h"
#include "modes/race/rules/rules.h"
#include "modes/race/solver/distance.h"

struct claim_choice {
    int target, next_target; /* the chosen checkpoint and the one after it; either may be NO_TARGET */
    int moves_to_next;       /* roughly how many moves lie between the two */
};

/* `last_target` is favoured a little, so that a driver does not keep changing its mind. The checkpoints that are marked
 * in `ruled_out` are never chosen. */
struct claim_choice claim_choose(struct distances *distances, const struct race *race, int seat,
                                 const struct skill *skill, uint64_t seed, int last_target,
                                 const struct progress *ruled_out);

#endif
