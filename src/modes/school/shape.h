/* Names a school's shape from how its fish swim, and not from its settings. The same settings can give more than one
 * shape, since the shape also depends on the shape that came before (hysteresis). */
#ifndef SCHOOL_SHAPE_H
#define SCHOOL_SHAPE_H

#include "modes/school/rules.h"

/* A school's `polarization` or `rotation` (rules.h) is low below the first of these, and high above the second. */
#define SHAPE_LOW_THRESHOLD 0.35
#define SHAPE_HIGH_THRESHOLD 0.65

/* Returns "swarm", "torus", "dynamic parallel" or "highly parallel"; "changing" for a school that is between those
 * shapes; "split up" if the fish have separated into groups; or "no fish" if all have been eaten. */
const char *shape_name(const struct school *school);

#endif
