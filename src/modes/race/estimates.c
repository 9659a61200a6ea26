#include "modes/race/estimates.h"

const struct estimate_info race_estimates[] = {
    {"flat-out", "The moves that the way ahead would take at full throttle, never braking.", .admissible = true,
     .algorithm = SOLVE_ASTAR},
    {"greedy", "A leg to the nearest target, then to the nearest left, each from a standstill.",
     .algorithm = SOLVE_GREEDY},
    {0},
};
