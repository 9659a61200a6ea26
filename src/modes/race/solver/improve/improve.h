/* The methods that shorten a rally's run by changing the order of its *stops* (checkpoints). Each makes a table of the
 * moves between stops (leg_table.h), and anneals the best order so far against it in *rounds* of heating and cooling
 * (anneal.h). A better order is then *driven*: turned into the exact moves of a run (drive.h). */
#ifndef RACE_IMPROVE_H
#define RACE_IMPROVE_H

#include "modes/race/solver/method.h"

/* A few rounds with a coarse table, which a player will wait for. */
extern const struct method improve_briefly;

/* Ever longer rounds with a fine table. In practice it runs until it is stopped. */
extern const struct method improve_at_length;

/* Returns roughly the most memory that either method takes. */
size_t improve_max_bytes(const struct problem *problem);

#endif
