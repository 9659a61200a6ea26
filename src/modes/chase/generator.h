/* Generates a maze: a symmetrical lattice of corridors round a ghost house, of which some are then walled up. It has no
 * dead ends. */
#ifndef CHASE_GENERATOR_H
#define CHASE_GENERATOR_H

#include "workshop/maker.h"

enum { MAZE_MIN_WIDTH = 11, MAZE_MIN_HEIGHT = 9 };

/* Serves as `generate` in a maker_ops, and always returns true. The maze may have no player, in which case the
 * check of the level refuses it and another is generated. */
bool maze_generate(const struct generator_options *options, struct rng *rng, int earlier_try_count,
                   struct level *level);

#endif
