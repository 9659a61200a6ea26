/* A lower bound on the moves of a rally, by Lagrangian relaxation of the rule that each *stop* (checkpoint) is taken
 * once. A *loop* is a drive from stop to stop that ends where it began; a whole run counts as a loop through the start.
 *
 * Put a *prize*, counted in moves, on each stop and on the start; these are the Lagrange multipliers. Suppose that no
 * loop earns more in prizes than it costs in moves. The best run is a loop that earns every prize, so it takes at least
 * as many moves as the prizes add up to. This module makes that sum as large as it can. */
#ifndef RACE_PRIZES_H
#define RACE_PRIZES_H

#include "modes/race/solver/bound/loop_search.h"

struct prizes;

struct prizes *prizes_new(struct loop_search *search, int stop_count);
void prizes_free(struct prizes *prizes);

/* Works until `*budget`, in units of work (see sweep.h), is spent. Returns true once the prizes have stopped rising;
 * loop_search_net_costs then gives the costs that go with the final prizes. */
bool prizes_advance(struct prizes *prizes, int64_t *budget);

/* The best bound so far, in whole moves. */
int prizes_bound(const struct prizes *prizes);

#endif
