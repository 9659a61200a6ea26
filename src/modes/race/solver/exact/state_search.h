/* The methods that search forward from the start, one state of the car at a time. They suit any race, given time and
 * memory. */
#ifndef RACE_STATE_SEARCH_H
#define RACE_STATE_SEARCH_H

#include "modes/race/solver/method.h"

/* A* with an admissible estimate. If `problem->is_quick`, it runs only while no run is known, and only briefly. */
extern const struct method search_astar;

/* The same for a rally (rally.h), after making the table of subsets.h to sharpen the estimate. */
extern const struct method search_astar_with_subsets;

/* A* with an estimate that may be too high, which finds a run sooner and proves nothing. */
extern const struct method search_greedy;

extern const struct method search_breadth_first;

#endif
