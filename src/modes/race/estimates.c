#include "modes/race/estimates.h"

const struct estimate_info race_estimates[] = {
    {"flat-out", "The moves that the way ahead would take at full throttle, never braking.", .is_admissible = true,
     .algorithm = SOLVE_ASTAR},
    {"greedy", "A leg to the nearest target, then from rest to the next nearest, and so on.",
     .algorithm = SOLVE_GREEDY},
    {0},
};
