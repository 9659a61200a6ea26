/* Puts several lone runs of a track into one race, so that they can be watched together. */
#ifndef RACE_COMBINE_H
#define RACE_COMBINE_H

#include "engine/game.h"

/* The cars pass through each other, and are named after the files. Returns NULL if the runs do not belong together. */
struct game *race_combine_runs(struct game *const *runs, const char *const *paths, int count, struct error *error);

#endif
