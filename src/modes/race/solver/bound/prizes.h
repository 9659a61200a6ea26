/* A lower bound on a rally, by Lagrangian relaxation of the rule that each stop is taken once.
 *
 * Put a *prize*, counted in moves, on each stop and on the start; these are the Lagrange multipliers. Suppose that no
 * loop of legs earns more in prizes than it costs in moves. The best run is such a loop and earns every prize, so it
 * takes at least as many moves as the prizes add up to. This module makes that sum as large as it can. */
#ifndef RACE_PRIZES_H
#define RACE_PRIZES_H

#include "modes/race/solver/bound/loop_search.h"

struct prizes;

struct prizes *prizes_new(struct loop_search *search, int stop_count);
void prizes_free(struct prizes *prizes);

/* Takes its work from `*budget`. Returns true once the prizes have stopped rising; the loop search then holds the net
 * costs that go with them. */
bool prizes_advance(struct prizes *prizes, int64_t *budget);

/* The best bound so far, in whole moves. */
int prizes_bound(const struct prizes *prizes);

#endif
