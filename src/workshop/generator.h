/* Makes new levels: lets a mode's generator try until a level passes review. The same recipe gives the same level on
 * every machine. */
#ifndef WORKSHOP_GENERATOR_H
#define WORKSHOP_GENERATOR_H

#include <time.h>

#include "engine/mode.h"
#include "workshop/maker.h"

/* NULL if the recipe does not suit the mode. */
struct level *generator_run(const struct mode *mode, struct generator_options options, struct error *error);

/* The race for the UTC date of `now`. Its seed is the date, as in 20261225. */
struct level *generator_daily(time_t now, struct error *error);

#endif
