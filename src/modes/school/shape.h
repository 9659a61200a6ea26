/* Names what a school is doing, from how its fish swim and not from its settings. The same settings can give more than
 * one shape, since a school remembers the shape that it had. */
#ifndef SCHOOL_SHAPE_H
#define SCHOOL_SHAPE_H

#include "modes/school/rules.h"

/* Polarization or rotation counts as low below the first of these, and as high above the second. */
#define SHAPE_LOW 0.35
#define SHAPE_HIGH 0.65

/* Returns "swarm", "torus", "dynamic parallel" or "highly parallel"; "changing" for a school that is between them; or
 * "split up" for one that is no longer one school. */
const char *shape_name(const struct school *school);

#endif
