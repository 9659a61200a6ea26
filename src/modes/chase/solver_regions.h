/* A quick lower bound on the steps needed to eat every dot, from one breadth-first search of the maze.
 *
 * A route joins up all the stops (the start and the dots), so it is no shorter than their minimum spanning tree.
 * Mehlhorn's method finds that tree without measuring every pair. A search from all the stops at once assigns each
 * cell to its nearest stop, which divides the maze into *regions* (a Voronoi diagram). The tree needs only edges
 * between stops whose regions touch. */
#ifndef CHASE_SOLVER_REGIONS_H
#define CHASE_SOLVER_REGIONS_H

#include "modes/chase/solver_stops.h"

/* Returns the length of the minimum spanning tree of the start and the dots. The stops need not be measured. */
int regions_spanning_tree_length(const struct stops *stops);

#endif
