/* Which checkpoint a driver goes for in a claim rally. It chooses afresh every turn, as checkpoints go.
 *
 * The choice is greedy with one step of look-ahead: the moves to a checkpoint, plus a part of those from it to the
 * next. A driver that reads its rivals gives up on one that a rival will reach first, and prefers one that it can win
 * narrowly, since that is a point both gained and denied. */
#ifndef RACE_AI_CLAIM_CHOICE_H
#define RACE_AI_CLAIM_CHOICE_H

#include "modes/race/ai/skill.h"
#include "modes/race/rules/rules.h"
#include "modes/race/solver/distance.h"

struct claim_choice {
    int target, next; /* `next` may be NO_TARGET, and so may `target` if there is nothing to go for */
    int leg;          /* roughly how many moves lie between them */
};

/* `last_target` is favoured a little, so that a driver does not dither. Those in `ruled_out` are not chosen. */
struct claim_choice claim_choose(struct distances *distances, const struct race *race, int seat,
                                 const struct skill *skill, uint64_t seed, int last_target,
                                 const struct progress *ruled_out);

#endif
