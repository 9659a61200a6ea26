/* Combines several single-car games on one track into one race, so that they can be watched together. */
#ifndef RACE_COMBINE_H
#define RACE_COMBINE_H

#include "engine/game.h"

/* `runs` are the games, and `paths` the files that they came from, after which the cars are named. The cars pass
 * through each other. Returns NULL if a game has several cars, or if the games differ in map or rules. */
struct game *race_combine_runs(struct game *const *runs, const char *const *paths, int count, struct error *error);

#endif
