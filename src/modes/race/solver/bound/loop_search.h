/* Looks for a loop of legs that earns more in prizes than it costs in moves. leg_graph.h defines stops (checkpoints),
 * landings and legs. A *prize* is earned at each visit to a stop; prizes.h says how prizes give a lower bound.
 *
 * A run counts as a loop too: from its end it returns to the start for nothing, and the start has a prize like a stop.
 * A loop may miss stops and repeat them, with one exception, known as the ng-route rule (Baldacci, Mingozzi and
 * Roberti). Each stop has a few nearest *neighbours*. A loop may not come back to a stop while every stop that it has
 * passed since has that one as a neighbour. This bars the tight circles that would make the bound weak, and it never
 * bars a real run, which takes each stop once. A path's *memory* is the set of its first stop's neighbours that the
 * rule bars from coming just before the path, with a bit for each neighbour. */
#ifndef RACE_LOOP_SEARCH_H
#define RACE_LOOP_SEARCH_H

#include "modes/race/solver/bound/leg_graph.h"

/* Prizes and net costs are whole numbers, with this many to a move, so that no rounding can make a bound false. */
enum { PRIZE_UNIT = 4096 };

/* More than four neighbours cost time, and hardly raise the bound. */
enum { LOOP_NEIGHBOUR_COUNT = 4, LOOP_MEMORY_COUNT = 1 << LOOP_NEIGHBOUR_COUNT };

struct loop {
    int moves;
    ARRAY(int) stops; /* once for each visit; the start has the number rally.stop_count */
};

enum loop_status { LOOP_PAUSED, LOOP_FOUND, LOOP_NONE };

/* The results of a search that found no loop. A path's *net cost* is its moves less the prizes that it earns. */
struct net_costs {
    int prizes[TRACK_MAX_CHECKPOINTS + 1];                       /* by stop, and then for the start */
    int neighbours[TRACK_MAX_CHECKPOINTS][LOOP_NEIGHBOUR_COUNT]; /* by stop */
    /* By landing and by set of its stop's neighbours: the least net cost of a path from the landing to the end whose
     * memory lies within that set. The landing's own prize is not counted. */
    int (*from_landing)[LOOP_MEMORY_COUNT];
    int from_start; /* the least net cost of any path from the start to the end */
    int ceiling;    /* the cap on from_landing: a path whose net cost reaches this is dropped */
};

struct loop_search;

struct loop_search *loop_search_new(struct leg_graph *graph, struct distances *distances);
void loop_search_free(struct loop_search *search);
size_t loop_search_bytes(const struct loop_search *search);

/* Starts a new search, with a prize for each stop and then one for the start. */
void loop_search_begin(struct loop_search *search, const int *prizes);

/* Continues the search, taking its work from `*budget`. On LOOP_FOUND it fills in `loop`, which starts empty. */
enum loop_status loop_search_advance(struct loop_search *search, struct loop *loop, int64_t *budget);

/* The result is valid from LOOP_NONE until the next loop_search_begin. */
const struct net_costs *loop_search_net_costs(const struct loop_search *search);

#endif
