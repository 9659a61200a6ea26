/* What each fish sees in its three zones. Nearly every pair of fish is within sight, so there is nothing to gain by
 * sorting them into cells; instead sixteen fish look at each other fish at once, in single precision, on both cores.
 * Each still adds up its neighbours in their order, so the sums are the same on any machine. */
#ifndef SCHOOL_ZONES_H
#define SCHOOL_ZONES_H

#include <stdint.h>

#include "base/real.h"

struct fish {
    struct vec3 at, heading;
    int64_t number; /* it keeps this when others are eaten */
};

/* The outer radius of each zone, and the cosine of half the field of view. */
struct zones {
    double repulsion, orientation, attraction, sight;
};

struct sensed {
    struct vec3 away;     /* the sum of unit vectors from fish that are too close */
    struct vec3 headings; /* of those in the orientation zone */
    struct vec3 toward;   /* unit vectors to those in the attraction zone */
};

void zones_sense(const struct fish *fish, int count, struct zones zones, struct sensed *sensed);

#endif
