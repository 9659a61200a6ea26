/* Makes new levels by generate and test: a mode's generator tries until a level passes the level check. The same
 * options give the same level on every machine. */
#ifndef WORKSHOP_GENERATOR_H
#define WORKSHOP_GENERATOR_H

#include "engine/mode.h"
#include "workshop/maker.h"

/* Returns NULL if the options do not suit the mode, or if no try gives a good level. */
struct level *generator_run(const struct mode *mode, struct generator_options options, struct error *error);

#endif
