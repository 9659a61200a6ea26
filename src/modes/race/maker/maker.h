/* The race's tools for making levels: the track inspector, the two generators, and the SVG picture. */
#ifndef RACE_MAKER_MAKER_H
#define RACE_MAKER_MAKER_H

#include "workshop/maker.h"

extern const struct maker_ops race_maker;

/* Warns of diagonal gaps in walls, gates and finishes that a car can slip past, and laps that can be cut short. */
void inspect_track(const struct game *game, warning_list *warnings);

/* Each generator makes one attempt, and returns false if it fails. `tries` counts the earlier attempts. */
bool circuit_generate(const struct generator_options *options, struct rng *rng, int tries, struct level *level);
bool rally_generate(const struct generator_options *options, struct rng *rng, struct level *level);

void illustrate_race(struct game *game, struct svg *svg);

#endif
