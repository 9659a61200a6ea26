/* Settles whether a rally can be driven in a given number of moves, by searching the orders of its *stops*, the
 * checkpoints left to take. leg_graph.h defines landings and legs, and loop_search.h net costs and neighbours. */
#ifndef RACE_TOUR_SEARCH_H
#define RACE_TOUR_SEARCH_H

#include "modes/race/solver/bound/loop_search.h"

enum { TOUR_SEARCH_MAX_STOPS = 64 };

enum tour_status { TOUR_PAUSED, TOUR_FOUND, TOUR_IMPOSSIBLE, TOUR_TOO_MANY };

struct tour_search;

/* Looks for a run of at most `moves`, which is no more than LEG_MAX_MOVES. */
struct tour_search *tour_search_new(struct leg_graph *graph, const struct net_costs *costs, int moves);
void tour_search_free(struct tour_search *search);
size_t tour_search_bytes(const struct tour_search *search);

/* Continues the search, taking its work from `*budget`. TOUR_TOO_MANY means that it gave up, at over 2^26 partial
 * tours in one *layer* (those with the same number of stops). */
enum tour_status tour_search_advance(struct tour_search *search, int64_t *budget);

/* After TOUR_FOUND, writes the stops in the order of the run. */
void tour_search_order(const struct tour_search *search, uint8_t *order);

/* Returns the number of partial tours in the larger of the two layers that are held. */
int tour_search_width(const struct tour_search *search);

#endif
